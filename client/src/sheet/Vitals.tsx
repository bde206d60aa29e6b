import {
  abilityModifier,
  armorOf,
  defenseSum,
  heroSheetOf,
  hitDiceLeft,
  hitPointSum,
  initiativeSum,
  isFighting,
  passiveCheck,
  proficiencyOf,
  signed,
  speedSum,
  totalOf,
} from '@setpiece/shared';
import type { ReactElement } from 'react';
import { direct } from '../hud/actions/action.ts';
import { bonusOf } from '../hud/aim/odds.ts';
import { describeSum, describeTerms, Line, type SheetProps } from './parts.tsx';

export function Vitals({ acting }: SheetProps): ReactElement {
  const { actor: who } = acting;
  const { level, hitDie } = heroSheetOf(who);
  const { hp, tempHp, armorDamaged } = who.now;
  const [defense, hitPoints, speed, initiative] = [
    defenseSum(who),
    hitPointSum(who),
    speedSum(who),
    initiativeSum(who),
  ];
  const armor = armorOf(who);
  const heal = direct(acting, 'Hit Die', isFighting(who) ? { do: 'second-wind', hitDice: 1 } : { do: 'spend-hit-die' });
  const tiles = [
    {
      name: 'Hit points',
      figure: `${hp}${tempHp ? `+${tempHp}` : ''} / ${totalOf(hitPoints)}`,
      sum: describeTerms(hitPoints),
    },
    { name: 'Defense', figure: totalOf(defense), sum: describeTerms(defense) },
    {
      name: 'Armor Value',
      figure: armor?.av ?? '–',
      sum: `${armor?.name ?? 'No armor'}${armorDamaged ? ', damaged' : ''}`,
    },
    { name: 'Speed', figure: `${totalOf(speed)} ft`, sum: describeTerms(speed) },
    {
      name: 'Initiative',
      figure: bonusOf(initiative),
      sum: describeSum(initiative),
      action: direct(acting, 'Initiative', { do: 'roll-initiative' }),
    },
    {
      name: 'Hit Dice',
      figure: `${hitDiceLeft(who)} / ${level}`,
      sum: `d${hitDie}, Constitution ${signed(abilityModifier(who, 'con'))}. ${isFighting(who) ? 'Second Wind' : 'In a short rest'}`,
      action: heal,
    },
    { name: 'Proficiency', figure: signed(proficiencyOf(who)), sum: `At level ${level}` },
    { name: 'Passive Perception', figure: passiveCheck(who, 'perception'), sum: '10 + Perception' },
  ];
  return (
    <div className="sheet-vitals">
      {tiles.map((tile) => (
        <Line key={tile.name} className="sheet-tile" {...tile} />
      ))}
    </div>
  );
}
