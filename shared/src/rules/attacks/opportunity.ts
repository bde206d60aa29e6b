import { has, hasKnack, knacksOf } from '../../engine/features/hooks.ts';
import { termsOf, totalOf } from '../../engine/modifiers.ts';
import { tell, words } from '../../engine/narration.ts';
import type { Asked, Play } from '../../engine/play.ts';
import { type Combatant, isOfParty } from '../../engine/world.ts';
import {
  capitalized,
  FEET_PER_SQUARE,
  LONGEST_REACH,
  type MoveMode,
  type Question,
  type Square,
  signed,
} from '../../model/index.ts';
import { grappledBy } from '../creatures/grapples.ts';
import { isAtHand, reachOf, weaponsOf } from '../gear/gear.ts';
import { usualMode } from '../movement/modes.ts';
import { isKnown } from '../sight/party-sight.ts';
import { battlefieldOf, hasNoMap } from '../space/battlefield.ts';
import { areAllies, feetTo, livingIn, livingNear, moverOf, riderOf, spaceOf } from '../space/scene.ts';
import { cannot, spend } from '../turns/economy.ts';
import { isFighting } from '../turns/encounter.ts';
import { cannotStrike } from './attack-action.ts';
import { describeDamage, planDamage } from './damage-plan.ts';
import { planAttack } from './plan.ts';
import { attempt, cannotTry, SPECIAL_ATTACKS } from './special-attacks.ts';
import { strike } from './strike.ts';

export const OPPORTUNITY_ATTACK = 'opportunity-attack';

/** How far from an opponent the mover is about to be. */
type FeetAfter = (opponent: Combatant) => number;

const feetAt =
  (mover: Combatant, at: Square): FeetAfter =>
  (opponent) =>
    battlefieldOf(opponent).feet(opponent, { ...spaceOf(mover), at });

/** Those who could still react to it in its next `steps` squares. Whoever it drags along never loses it from reach. */
function threatsTo(mover: Combatant, mode?: MoveMode, steps = 0): Combatant[] {
  const slipsAway = (when: string): boolean => when === 'always' || (mode ?? usualMode(mover)) === 'fly';
  if (!isFighting(mover) || knacksOf(mover, 'unprovoking').some(slipsAway)) return [];
  return watchingFor(mover, steps).filter(
    (other) => !grappledBy(mover).includes(other) && (!has(mover, 'disengaged') || hasKnack(other, 'ignoresDisengage')),
  );
}

/** The opponents around it who know that it is there, and have a reaction. */
function watchingFor(mover: Combatant, steps = 0): Combatant[] {
  const { world, now } = mover;
  if (now.hidden) return [];
  const near = hasNoMap(mover)
    ? livingIn(world, now.scene)
    : livingNear(world, now.scene, spaceOf(mover), steps + LONGEST_REACH / FEET_PER_SQUARE);
  const isWithinSwing = (other: Combatant): boolean => {
    const feet = feetTo(other, mover);
    return steps > 0 || feet <= FEET_PER_SQUARE || weaponsOf(other).some(({ item }) => feet <= (item.reach ?? 0));
  };
  return near.filter(
    (other) =>
      !areAllies(mover, other) &&
      isWithinSwing(other) &&
      isFighting(other) &&
      !riderOf(other) &&
      // The offer itself would tell its player that somebody is there.
      (!isOfParty(other) || isKnown(mover)) &&
      !cannot(other, 'reaction', OPPORTUNITY_ATTACK),
  );
}

/** Who may get a swing in, as far as the mover can tell. */
export function provokedBy(who: Combatant, path: readonly Square[], mode?: MoveMode): Combatant[] {
  const mover = moverOf(who);
  return threatsTo(mover, mode, path.length).filter((opponent) => {
    const isNear = [mover.now.at, ...path].map((at) => feetAt(mover, at)(opponent) <= reachOf(opponent));
    return isNear.some((near, index) => !near && isNear[index - 1]);
  });
}

function optionsOf(opponent: Combatant, mover: Combatant, after: FeetAfter): NonNullable<Question['options']> {
  const leaves = (reach: number): boolean => feetTo(opponent, mover) <= reach && after(opponent) > reach;
  const strikes = weaponsOf(opponent)
    .filter((weapon) => weapon.item.kind === 'melee' && isAtHand(opponent, weapon) && leaves(weapon.item.reach ?? 5))
    .map(({ gear }) =>
      planAttack(opponent, { target: mover.id, with: gear.id, timing: 'reaction', taken: [OPPORTUNITY_ATTACK] }),
    )
    // One who cannot see the mover swings at its square.
    .filter((plan) => !cannotStrike(plan, false))
    .map(({ attack, modifiers, mode }) => ({
      id: attack.gear.id,
      label: attack.weapon.name,
      detail: `${signed(totalOf(termsOf(modifiers)))} to hit, ${describeDamage(planDamage(attack, mode))}`,
    }));
  if (strikes.length === 0 || !leaves(reachOf(opponent))) return strikes;
  return [
    ...strikes,
    ...SPECIAL_ATTACKS.filter((special) => !cannotTry(special, opponent, mover)).map((id) => ({
      id,
      label: capitalized(id),
    })),
  ];
}

/** Opportunity attacks come before the step that leaves reach. */
export const provokeOpportunityAttacks = (play: Play, mover: Combatant, to: Square, mode?: MoveMode): void =>
  provoke(play, mover, feetAt(mover, to), mode);

export const provoke = (play: Play, mover: Combatant, after: FeetAfter, mode?: MoveMode): void =>
  offerTo(play, threatsTo(mover, mode), mover, after, `${mover.name} is moving out of reach.`);

/** Something other than its movement has left `foe` open to one opponent, with any weapon that reaches it. */
export function offerOpportunity(play: Play, who: Combatant, foe: Combatant, why: string): void {
  if (watchingFor(foe).includes(who)) offerTo(play, [who], foe, () => Number.POSITIVE_INFINITY, why);
}

function offerTo(play: Play, opponents: readonly Combatant[], mover: Combatant, after: FeetAfter, why: string): void {
  if (opponents.length === 0) return;
  const asked = opponents
    .map((who): Asked => ({ who, offer: OPPORTUNITY_ATTACK, options: optionsOf(who, mover, after) }))
    .filter(({ options }) => options?.length);
  const answers = play.ask({ title: 'Opportunity Attack', lines: [why], asked });
  for (const [index, { who }] of asked.entries()) {
    const answer = answers[index];
    // An earlier attack may have ended the move.
    const options =
      answer?.take && mover.now.status === 'up' && !cannot(who, 'reaction', OPPORTUNITY_ATTACK)
        ? optionsOf(who, mover, after)
        : [];
    const chosen = options.find(({ id }) => id === answer?.with) ?? options[0];
    if (!chosen) continue;
    spend(play, who, 'reaction');
    tell(play, words`${who} takes an opportunity attack.`);
    const special = SPECIAL_ATTACKS.find((id) => id === chosen.id);
    if (special) attempt(play, special, who, mover);
    else strike(play, who, { target: mover.id, with: chosen.id, timing: 'reaction', taken: [OPPORTUNITY_ATTACK] });
  }
}
