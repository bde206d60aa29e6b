import {
  ABILITIES,
  ABILITY_NAMES,
  abilityModifier,
  armorOf,
  attackSums,
  builtTerms,
  claimsFor,
  controls,
  defenseSum,
  describeDamage,
  describeItem,
  heroSheetOf,
  hitDiceLeft,
  hitPointSum,
  type Id,
  initiativeSum,
  isFighting,
  passiveCheck,
  proficiencyOf,
  rocketFor,
  SKILLS,
  signed,
  speedSum,
  type Term,
  type Trial,
  termsOf,
  titleOf,
  totalOf,
  trialModifiers,
} from '@setpiece/shared';
import { type ReactElement, useState } from 'react';
import { select } from '../battle/store.ts';
import { armsOf } from '../battle/tools/shots.ts';
import { attackWith, direct } from '../hud/bar/actions.ts';
import { Claims } from '../hud/prompts/Claims.tsx';
import { openSheet } from './index.tsx';
import { bonusOf, describeSum, describeTerms, Line, Section, type SheetProps } from './parts.tsx';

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

const CHECKS = [
  ...ABILITIES.map((ability) => ({ is: 'check', ability }) as const),
  ...SKILLS.map((skill) => ({ is: 'check', skill }) as const),
];

/** Abilities, saves and skills. A ticked feature counts in the next check that it bears on. */
export function Trials({ acting }: SheetProps): ReactElement {
  const { actor: who } = acting;
  const { scores, skills, saves, expertise } = heroSheetOf(who);
  const built = builtTerms(who);
  const [ticked, setTicked] = useState<Id[]>([]);
  const claims = new Map(CHECKS.flatMap((trial) => claimsFor(who, trial)).map((claim) => [claim.id, claim]));
  function line(
    name: string,
    trial: Exclude<Trial, { is: 'luck' }>,
    isTrained = false,
    basis: Term[] = [],
  ): ReactElement {
    const using = claimsFor(who, trial).flatMap(({ id }) => (ticked.includes(id) ? id : []));
    const modifiers = trialModifiers(who, { trial }, { using });
    const roll = direct(
      acting,
      name,
      trial.is === 'save'
        ? { do: 'save', ability: trial.ability }
        : { do: 'check', ability: trial.ability, skill: trial.skill, using },
    );
    function perform(): void {
      roll.perform();
      setTicked(ticked.filter((id) => !using.includes(id)));
    }
    return (
      <Line
        key={name}
        className={isTrained ? 'sheet-line sheet-trained' : 'sheet-line'}
        name={name}
        figure={bonusOf(modifiers)}
        sum={describeSum(modifiers) + (basis.length > 1 ? ` · Score: ${describeTerms(basis)}` : '')}
        action={{ ...roll, perform }}
      />
    );
  }
  return (
    <>
      <Section title="Abilities">
        <div className="sheet-pairs">
          {ABILITIES.flatMap((ability) => [
            line(
              `${ABILITY_NAMES[ability]} ${scores[ability]}`,
              { is: 'check', ability },
              false,
              built?.scores[ability],
            ),
            line(`${ABILITY_NAMES[ability]} save`, { is: 'save', ability }, saves.includes(ability)),
          ])}
        </div>
      </Section>
      <Section title="Skills">
        <Claims claims={[...claims.values()]} ticked={ticked} onChange={setTicked} />
        <div className="sheet-pairs">
          {SKILLS.map((skill) =>
            line(titleOf(skill), { is: 'check', skill }, [...skills, ...expertise].includes(skill)),
          )}
        </div>
      </Section>
    </>
  );
}

/** A click puts the sheet away and takes aim. */
export function Attacks({ acting }: SheetProps): ReactElement {
  const { actor: who, seat } = acting;
  return (
    <Section title="Attacks">
      {armsOf(who).map((weapon) => {
        const { gear, item } = weapon;
        const { toHit, damage, pv } = attackSums(who, weapon);
        const aim = attackWith(acting, weapon);
        const dice = rocketFor(who, item)?.item.damage ?? describeDamage(damage);
        const figures = describeItem({ ...item, damage: dice, pv: pv.length > 0 ? totalOf(termsOf(pv)) : undefined });
        const lots = damage.lots.map((lot) => `${lot.source ?? 'Weapon'} ${lot.dice}`);
        const sums = [
          `To hit: ${describeSum(toHit)}`,
          lots.length > 0 && `Damage: ${[...lots, describeTerms(damage.terms)].filter(Boolean).join(', ')}`,
          pv.length > 1 && `PV: ${describeSum(pv)}`,
        ];
        function perform(): void {
          openSheet(undefined);
          select(who.id);
          aim.perform();
        }
        return (
          <Line
            key={gear.id}
            name={`${item.name} · ${figures}`}
            figure={bonusOf(toHit)}
            sum={sums.filter(Boolean).join(' · ')}
            action={{
              ...aim,
              perform,
              refusal: controls(seat, who.id) ? aim.refusal : `${who.name} is not yours to play.`,
            }}
          />
        );
      })}
      <p className="small soft">Trained in: {heroSheetOf(who).equipment.map(titleOf).join(', ') || 'no'} equipment.</p>
    </Section>
  );
}
