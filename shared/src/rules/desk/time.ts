import type { World } from '../../engine/world.ts';
import { CLOCK, counted, MINUTES_IN_DAY, MINUTES_IN_HOUR } from '../../model/index.ts';

const FIRST_MORNING = 8 * MINUTES_IN_HOUR;

export const timeNow = ({ state }: Pick<World, 'state'>): number => state.clocks[CLOCK]?.minutes ?? FIRST_MORNING;

/** "Day 2, 14:05". */
export function describeTime(minutes: number): string {
  const padded = (value: number): string => String(Math.floor(value)).padStart(2, '0');
  const [day, today] = [Math.floor(minutes / MINUTES_IN_DAY) + 1, minutes % MINUTES_IN_DAY];
  return `Day ${day}, ${padded(today / MINUTES_IN_HOUR)}:${padded(today % MINUTES_IN_HOUR)}`;
}

/** "1 day, 2 hours". */
export function describeSpan(minutes: number): string {
  const parts = {
    day: Math.floor(minutes / MINUTES_IN_DAY),
    hour: Math.floor((minutes % MINUTES_IN_DAY) / MINUTES_IN_HOUR),
    minute: minutes % MINUTES_IN_HOUR,
  };
  return Object.entries(parts)
    .flatMap(([unit, count]) => (count > 0 ? counted(count, unit) : []))
    .join(', ');
}
