import type { Combatant, World } from '../../../../engine/world.ts';
import { type Duration, MINUTES_IN_DAY } from '../../../../model/index.ts';
import { ROUNDS_IN_MINUTE, startOfNextTurn } from '../../../../rules/creatures/effects.ts';
import { timeNow } from '../../../../rules/desk/time.ts';

/** How many spans of that length have ended in the minutes that have just gone by. */
export const spansEnded = (world: World, minutes: number, span = MINUTES_IN_DAY): number =>
  Math.floor(timeNow(world) / span) - Math.floor((timeNow(world) - minutes) / span);

export const lasting = (who: Combatant, minutes = MINUTES_IN_DAY): Duration =>
  startOfNextTurn(who, minutes * ROUNDS_IN_MINUTE);
