import { tell, words } from '../../engine/narration.ts';
import { type CommandOf, counted, MINUTES_IN_DAY, MINUTES_IN_HOUR, type TravelMethod } from '../../model/index.ts';
import { type GmRules, unless } from '../rule.ts';
import { clockRules } from './clock.ts';
import { describeSpan } from './time.ts';

/** Miles covered in an hour, in eight hours and in a day, and the price level. */
export const TRAVEL: Record<TravelMethod, { hour: number; shift: number; day: number; price: number }> = {
  walking: { hour: 3, shift: 24, day: 30, price: 0 },
  cycling: { hour: 15, shift: 120, day: 150, price: 1 },
  car: { hour: 50, shift: 400, day: 800, price: 1 },
  train: { hour: 50, shift: 400, day: 1000, price: 1 },
  'bullet-train': { hour: 150, shift: 1200, day: 1200, price: 2 },
  'small-plane': { hour: 150, shift: 1200, day: 1400, price: 2 },
  'jet-plane': { hour: 500, shift: 4000, day: 8000, price: 2 },
  'supersonic-plane': { hour: 1200, shift: 3500, day: 3500, price: 4 },
  rowboat: { hour: 3, shift: 24, day: 30, price: 1 },
  sailboat: { hour: 8, shift: 64, day: 192, price: 3 },
  motorboat: { hour: 35, shift: 280, day: 840, price: 2 },
  speedboat: { hour: 50, shift: 400, day: 800, price: 3 },
};

const LONGEST = 366 * MINUTES_IN_DAY;

/** Whole days first. The last day's miles fall in proportion between the table's columns. */
export function travelMinutes({ method, miles }: Omit<CommandOf<'travel'>, 'do'>): number {
  const { hour, shift, day } = TRAVEL[method];
  const days = Math.ceil(miles / day) - 1;
  const left = miles - days * day;
  const hours =
    left <= hour
      ? left / hour
      : left <= shift
        ? 1 + (7 * (left - hour)) / (shift - hour)
        : 8 + (16 * (left - shift)) / (day - shift);
  return days * MINUTES_IN_DAY + Math.max(1, Math.round(hours * MINUTES_IN_HOUR));
}

const asWait = (journey: CommandOf<'travel'>): CommandOf<'advance-clock'> => ({
  do: 'advance-clock',
  minutes: travelMinutes(journey),
});

export const travelRules: GmRules<'travel'> = {
  travel: {
    check: (world, journey) =>
      unless(travelMinutes(journey) <= LONGEST, 'That takes over a year. Split the journey.') ??
      clockRules['advance-clock'].check?.(world, asWait(journey)),
    run(play, journey) {
      const { method, miles } = journey;
      const way =
        method === 'walking' ? 'on foot' : `by ${method === 'cycling' ? 'bicycle' : method.replace('-', ' ')}`;
      const terms = `${describeSpan(travelMinutes(journey))}, at price level ${TRAVEL[method].price}`;
      tell(play, words`The party travels ${counted(miles, 'mile')} ${way}: ${terms}.`);
      clockRules['advance-clock'].run(play, asWait(journey));
    },
  },
};
