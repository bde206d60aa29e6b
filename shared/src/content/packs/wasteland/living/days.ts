import type { World } from '../../../../engine/world.ts';
import { MINUTES_IN_DAY } from '../../../../model/index.ts';
import { timeNow } from '../../../../rules/desk/time.ts';

/** How many spans of that length have ended in the minutes that have just gone by. */
export const spansEnded = (world: World, minutes: number, span = MINUTES_IN_DAY): number =>
  Math.floor(timeNow(world) / span) - Math.floor((timeNow(world) - minutes) / span);
