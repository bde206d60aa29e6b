import type { Combatant } from '../../engine/world.ts';
import { FEET_PER_SQUARE, type MoveMode } from '../../model/index.ts';
import { speedOf } from '../creatures/stats.ts';
import { movementLeft } from '../movement/budget.ts';
import { cannot } from '../turns/economy.ts';
import { isFighting } from '../turns/encounter.ts';
import { feetTo } from './scene.ts';

/** With no map: the most feet that it can move in one go, in whole squares. */
export function longestStride(who: Combatant, mode?: MoveMode): number {
  if (cannot(who, 'move')) return 0;
  const left = isFighting(who) ? movementLeft(who, mode) : speedOf(who);
  return left - (left % FEET_PER_SQUARE);
}

/** With no map: the feet that would bring it next to the other. */
export const feetToCloseIn = (who: Combatant, other: Combatant): number =>
  (Math.ceil(feetTo(who, other) / FEET_PER_SQUARE) - 1) * FEET_PER_SQUARE;
