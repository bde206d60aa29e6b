import { parseDice, sum } from '../../engine/dice.ts';
import type { Damage } from '../../engine/features/facts.ts';
import { show, tell, tellFigures, words } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import type { Combatant } from '../../engine/world.ts';
import type { Ability, Bonds, Condition, Effect, Harm, Id, Peril, PerilRoll, Size } from '../../model/index.ts';
import { bind } from '../attacks/restraints.ts';
import { endOfNextTurn, ROUNDS_IN_MINUTE } from '../creatures/durations.ts';
import { addEffect, easeExhaustion, inflict, levelAfter, settle } from '../creatures/effects.ts';
import { sizeOf } from '../creatures/stats.ts';
import { halved, rollLots, takeDamage } from '../harm/damage.ts';
import { die, dropToZero } from '../harm/dying.ts';
import { USUAL_POISON_DC } from '../harm/first-aid.ts';
import { grantTempHp } from '../harm/healing.ts';
import { fall } from '../movement/height.ts';
import { rollCheck, rollSave, skillCheck } from '../rolls/checks.ts';
import { againstDc, dcTerm, meets, rollCard, rollD20 } from '../rolls/d20.ts';
import { given } from '../rule.ts';
import { isVehicle } from '../vehicles/crew.ts';
import { ailmentOf, causeOf, changeAilment } from './record.ts';

const HEIGHT_IN_FEET: Record<Size, number> = { tiny: 2, small: 4, medium: 6, large: 10, huge: 15, gargantuan: 20 };

export const isOverItsHead = (who: Combatant, sunk = 0): boolean => sunk >= HEIGHT_IN_FEET[sizeOf(who)];

export function rollTotal(play: Play, who: Combatant | undefined, purpose: string, dice: string): number {
  const { count, sides, flat } = parseDice(dice);
  return Math.max(0, sum(play.roll(who, purpose, sides, count).faces) + flat);
}

/** Players are told nothing of what `act` rolls. */
export function secretly<T>(play: Play, isSecret: boolean, act: () => T): T {
  const before = play.isSecret;
  play.isSecret ||= isSecret;
  const result = act();
  play.isSecret = before;
  return result;
}

/** Gives true if the victim succeeds. */
export function resists(
  play: Play,
  who: Combatant,
  { name, kind }: Peril,
  { ability, skill, dc }: PerilRoll,
  against?: Condition,
): boolean {
  const title = words`${who} holds out against ${name}`;
  if (skill) return rollCheck(play, who, skillCheck(skill), dc, title).success;
  if (ability)
    return rollSave(play, who, {
      ability,
      dc,
      against,
      cause: name,
      poison: kind === 'poison',
      disease: kind === 'disease',
    }).success;
  const roll = rollD20(play, who, name, [], againstDc('save', dc));
  const success = meets(roll, dc);
  show(
    play,
    [who],
    rollCard('save', title, roll, { against: dcTerm(dc), verdict: { text: success ? 'Saved' : 'Failed', success } }),
  );
  return success;
}

export const conditionIn = (harm: Harm | undefined): Condition | undefined =>
  harm?.condition ?? harm?.fit ?? (harm?.bonds && 'restrained') ?? (harm?.intoxication ? 'intoxication' : undefined);

interface Occasion extends Pick<Damage, 'secondary'> {
  /** The roll that was allowed against it. */
  roll?: PerilRoll;
  /** With a save for half, how it went. */
  half?: { ability: Ability; saved: boolean };
}

/** The deeper it is, the harder to pull out. Once freed, it starts again from the surface. */
function sink(play: Play, who: Combatant, id: Id, bonds: Bonds, dice: string): void {
  const isStuck = who.now.effects.some((effect) => effect.bonds && effect.partOf === id);
  const sunk = ((isStuck && ailmentOf(who, id)?.course?.sunk) || 0) + rollTotal(play, who, 'sinking', dice);
  const isUnder = isOverItsHead(who, sunk);
  const dcs = isUnder ? {} : Object.fromEntries(Object.entries(bonds.dcs).map(([skill, dc]) => [skill, dc + sunk]));
  changeAilment(play, who, id, ({ course }) => course && Object.assign(course, { sunk }));
  tell(play, words`${who} has sunk ${sunk} ft${isUnder ? ', and is under' : ''}.`);
  (isStuck ? addEffect : inflict)(play, who, {
    feature: 'restrained',
    cause: bonds.name,
    bonds: { ...bonds, dcs },
    partOf: id,
  });
  if (isUnder) addEffect(play, who, { feature: 'without-air', partOf: id });
}

function conditionsOf(who: Combatant, { id }: Peril, harm: Harm, roll: PerilRoll | undefined): Effect[] {
  const { condition, fit, exhaustion = 0, intoxication, fleeting } = harm;
  const saveEnds = roll?.ability && { ability: roll.ability, dc: roll.dc };
  const all: (Effect | false | undefined)[] = [
    condition && { feature: condition },
    fit && { feature: fit, ends: endOfNextTurn(who, ROUNDS_IN_MINUTE), partOf: id, ...given({ saveEnds }) },
    exhaustion > 0 && { feature: 'exhaustion', level: levelAfter(who, 'exhaustion', exhaustion) },
    !!intoxication && {
      feature: 'intoxication',
      level: levelAfter(who, 'intoxication', intoxication),
      ...(fleeting && { poisonDc: roll?.dc ?? USUAL_POISON_DC }),
    },
  ];
  return all.filter((effect) => !!effect);
}

function meetFate(play: Play, who: Combatant, fate: Harm['fate']): void {
  if (fate === 'dies' && who.now.status !== 'dead') die(play, who);
  if (fate === 'drops' && who.now.status === 'up') dropToZero(play, who);
}

export function suffer(
  play: Play,
  who: Combatant,
  peril: Peril,
  harm: Harm | undefined,
  { roll, half, secondary }: Occasion = {},
): void {
  if (!harm || who.now.status === 'dead') return;
  const [{ id }, name] = [peril, causeOf(who, peril)];
  const { note, damage, pv, bonds, sinks, exhaustion = 0, tempHp, withers, fate } = harm;
  if (note) tell(play, words`${peril.name}, ${who}: ${note}`, null);
  if (damage?.length) {
    const { parts, card } = rollLots(
      play,
      who,
      damage.map((lot) => ({ ...lot, source: name })),
      [],
    );
    show(play, [who], card);
    takeDamage(play, who, { parts: half?.saved ? halved(parts) : parts, pv, save: half, secondary });
  }
  if (half?.saved || isVehicle(who)) return;
  if (harm.fall) fall(play, who, harm.fall);
  for (const effect of conditionsOf(who, peril, harm, roll))
    inflict(play, who, effect.feature === 'prone' ? effect : { ...effect, cause: name });
  if (bonds && sinks) sink(play, who, id, bonds, sinks);
  else if (bonds) bind(play, who, bonds);
  if (exhaustion < 0) easeExhaustion(play, who, -exhaustion);
  if (tempHp) grantTempHp(play, who, rollTotal(play, who, name, tempHp));
  if (withers && ailmentOf(who, id)) {
    const lost = rollTotal(play, who, name, withers);
    changeAilment(play, who, id, (it) => Object.assign(it, { withered: (it.withered ?? 0) + lost }));
    tellFigures(play, who, words`${who}’s hit point maximum falls by ${lost}.`);
    settle(play, who);
  }
  meetFate(play, who, fate);
}
