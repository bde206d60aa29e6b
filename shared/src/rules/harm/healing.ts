import { sum } from '../../engine/dice.ts';
import type { Feature } from '../../engine/features/feature.ts';
import { collect, defineFeature, forbidding, knacksOf } from '../../engine/features/hooks.ts';
import { termsOf, totalOf } from '../../engine/modifiers.ts';
import { show, tell, tellFigures, words } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import { type Combatant, isHero, isOfParty } from '../../engine/world.ts';
import { counted, signed, type Term } from '../../model/index.ts';
import { abilityModifier, halfOfHitDice, hitDiceLeft, hitDiceOf, maxHpOf } from '../creatures/stats.ts';
import { outOfUses, spendUse } from '../creatures/use-counts.ts';
import { type CreatureRules, unless } from '../rule.ts';
import { cueCallout } from '../space/cues.ts';
import { setHitPoints } from './dying.ts';

function isPastHealing(play: Play, who: Combatant): boolean {
  const barrier = forbidding(who, 'heal');
  if (barrier) tellFigures(play, who, words`${who} gains no hit points (${barrier.name}).`);
  return !!barrier;
}

export function heal(play: Play, who: Combatant, amount: number): void {
  const gained = Math.min(amount, maxHpOf(who) - who.now.hp);
  if (who.now.status === 'dead' || gained <= 0 || isPastHealing(play, who)) return;
  const exact = words`${who} regains ${counted(gained, 'hit point')}: ${who.now.hp + gained} of ${maxHpOf(who)}.`;
  cueCallout(play, who, 'relief', `+${gained}`, isOfParty(who) ? undefined : 'Recovers');
  tell(play, exact, isOfParty(who) ? exact : words`${who} recovers.`);
  setHitPoints(play, who, who.now.hp + gained);
}

/** They do not add up: the larger lot stays. */
export function grantTempHp(play: Play, who: Combatant, amount: number): void {
  if (isPastHealing(play, who)) return;
  play.change(who, (it) => Object.assign(it, { tempHp: Math.max(it.tempHp, amount) }));
  tell(play, words`${who} has ${counted(who.now.tempHp, 'temporary hit point')}.`, isOfParty(who) ? undefined : null);
}

/** With medical care, each die that falls below its average is rolled again. */
export function spendHitDice(play: Play, who: Combatant, count: number, isCaredFor = false, each?: Term): void {
  const hitDie = hitDiceOf(who)?.sides;
  if (!hitDie) return;
  const { faces: first, physical } = play.roll(who, 'Hit Dice', hitDie, count);
  const low = first.filter((face) => isCaredFor && face <= hitDie / 2);
  const faces = [
    ...first.filter((face) => !low.includes(face)),
    ...play.roll(who, 'medical care', hitDie, low.length).faces,
  ];
  const con = abilityModifier(who, 'con');
  const [floor] = collect(who, 'hitDie', {}).sort((a, b) => b.least - a.least);
  const extras = [...(each ? [each] : []), ...termsOf(collect(who, 'hitDieBonus', {}))];
  const total = Math.max(
    0,
    sum(faces.map((face) => Math.max(face + con, floor?.least ?? face + con))) + totalOf(extras) * count,
  );
  play.change(who, (it) => Object.assign(it, { hitDiceSpent: it.hitDiceSpent + count }));
  const detail = `${count}d${hitDie} rolled ${faces.join(' + ')}, Constitution ${signed(con)}${extras.map(({ label, value }) => ` and ${label} ${signed(value)}`).join('')} each${floor ? `, at least ${floor.least} each (${floor.source})` : ''}${low.length ? `; medical care rerolled ${low.join(', ')}` : ''}`;
  show(play, [who], { is: 'amount', headline: `${total} healing`, detail, physical: physical || undefined });
  const isPoorly = knacksOf(who, 'rests').includes('poor');
  if (isPoorly) tellFigures(play, who, words`${who} is too ill to regain more than half.`);
  heal(play, who, isPoorly ? Math.floor(total / 2) : total);
}

export const secondWind: Feature = defineFeature('effect')(
  'Second Wind',
  'Spend up to half your Hit Dice to heal, once between rests.',
  {
    uses: { count: 1, per: 'short-rest' },
  },
);

export const secondWindDice = (who: Combatant): number => Math.min(hitDiceLeft(who), halfOfHitDice(who));

export const healingRules: CreatureRules<'second-wind'> = {
  'second-wind': {
    cost: 'action',
    check: (who, { hitDice }) =>
      unless(isHero(who), 'Only heroes get a Second Wind.') ??
      outOfUses(who, secondWind) ??
      unless(
        hitDice <= secondWindDice(who),
        `${who.name} can spend ${counted(secondWindDice(who), 'Hit Die', 'Hit Dice')}.`,
      ),
    run(play, who, { hitDice }) {
      spendUse(play, who, secondWind);
      tell(play, words`${who} takes a Second Wind.`);
      spendHitDice(play, who, Math.min(hitDice, hitDiceLeft(who)));
    },
  },
};
