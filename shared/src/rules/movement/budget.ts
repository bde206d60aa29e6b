import { hasKnack } from '../../engine/features/hooks.ts';
import type { Play } from '../../engine/play.ts';
import type { Combatant } from '../../engine/world.ts';
import { FEET_PER_SQUARE, MOVE_MODES, type MoveMode } from '../../model/index.ts';
import { isRunning, runnerOf } from '../chase/record.ts';
import { speedIn, speedOf, speedUsedBy } from '../creatures/stats.ts';
import { type Refusal, unless } from '../rule.ts';
import { hasNoMap } from '../space/battlefield.ts';
import { moverOf } from '../space/scene.ts';
import { notItsTurn } from '../turns/economy.ts';
import { isFighting } from '../turns/encounter.ts';
import { grantedFeet, spendGrantedFeet } from '../turns/grants.ts';
import { driverOf, isVehicle } from '../vehicles/crew.ts';
import { pullAway } from '../vehicles/driving.ts';
import { usualMode } from './modes.ts';

/** How far a creature may go, and how many diagonals it has already counted. */
export interface Budget {
  feet: number;
  diagonals: number;
  /** Without one, whichever comes naturally. */
  mode?: MoveMode;
  /** What is left of each of its speeds. */
  feetBy?: Partial<Record<MoveMode, number>>;
  /** It is a jump, over whatever is on the ground. */
  leap?: boolean;
}

/** A move that is granted out of turn leaves its own movement alone. */
function leftOf(who: Combatant, speed: number, used = 0): number {
  const granted = speed > 0 ? grantedFeet(who) : 0;
  return granted + (granted > 0 && notItsTurn(who) ? 0 : Math.max(0, speed * (1 + who.now.spent.dashes) - used));
}

/** No mode goes farther than its own speed, and all together no farther than the fastest. */
export function movementLeft(who: Combatant, mode?: MoveMode): number {
  const mover = moverOf(who);
  const { feet, feetBy } = mover.now.spent;
  const speed = speedUsedBy(mover, mode ?? usualMode(mover));
  return Math.min(leftOf(mover, speedOf(mover), feet), leftOf(mover, speedIn(mover, speed), feetBy?.[speed]));
}

const isOnTheRun = (who: Combatant): boolean => isRunning(who) && moverOf(who) === who && !runnerOf(who)?.stopped;

export const hasMoved = (who: Combatant): boolean =>
  who.now.spent.trail.length > 0 || (hasNoMap(who) && who.now.spent.feet > 0) || isOnTheRun(who);

/** Nobody counts feet outside combat, but a search for a route has to end somewhere. */
const STROLL_FEET = 500;

/** A vehicle's feet are counted while its driver is in a fight. */
export const countsFeet = (who: Combatant): boolean => isFighting((isVehicle(who) && driverOf(who)) || who);

export function budgetOf(who: Combatant, mode?: MoveMode): Budget {
  const mover = moverOf(who);
  if (!countsFeet(mover))
    return { feet: speedOf(mover) > 0 && !isVehicle(mover) ? STROLL_FEET : speedOf(mover), diagonals: 0, mode };
  const { feet, diagonals } = mover.now.spent;
  const feetBy = Object.fromEntries(MOVE_MODES.map((each) => [each, movementLeft(mover, each)]));
  return { feet: leftOf(mover, speedOf(mover), feet), diagonals, mode, feetBy };
}

export function spendFeet(play: Play, who: Combatant, feet: number, mode: MoveMode): void {
  if (!countsFeet(who)) return;
  if (isVehicle(who)) pullAway(play, who);
  const speed = speedUsedBy(who, mode);
  const own = spendGrantedFeet(play, who, feet);
  const { spent } = who.now;
  const feetBy = { ...spent.feetBy, [speed]: (spent.feetBy?.[speed] ?? 0) + own };
  play.put('creatures', { ...who.now, spent: { ...spent, feet: spent.feet + own, feetBy } });
}

export function cannotSpendFeet(who: Combatant, feet: number, mode: MoveMode, doing = 'That'): Refusal {
  const left = movementLeft(who, mode);
  return unless(!countsFeet(who) || feet <= left, `${doing} takes ${feet} ft, and ${who.name} has ${left} ft.`);
}

/** Half its speed, in whole squares. */
export const standingCost = (who: Combatant): number =>
  hasKnack(who, 'tumbles') ? 0 : Math.floor(speedIn(who, usualMode(who, true)) / 2 / FEET_PER_SQUARE) * FEET_PER_SQUARE;

export const isOverspent = ({ feet, feetBy = {} }: Budget): boolean => Math.min(feet, ...Object.values(feetBy)) < 0;
