/** The three ways to a hero's ability scores. */
import { ABILITIES, ABILITY_NAMES, type HeroBuild } from '../../model/index.ts';
import { type Refusal, unless } from '../rule.ts';

export const STANDARD_SET = [15, 14, 13, 12, 10, 8];
export const POINTS_TO_SPEND = 27;
export const HIGHEST_SCORE = 20;

/** By score. No other can be bought. */
export const POINT_COSTS: Partial<Record<number, number>> = { 8: 0, 9: 1, 10: 2, 11: 3, 12: 4, 13: 5, 14: 7, 15: 9 };

export const highestFirst = (scores: readonly number[]): number[] => [...scores].sort((a, b) => b - a);

export const pointsLeft = ({ scores }: HeroBuild): number =>
  Object.values(scores).reduce((left, score) => left - (POINT_COSTS[score] ?? 0), POINTS_TO_SPEND);

/** The six figures to assign. Point buy has none, nor have dice that are still to be rolled. */
export function scoresToAssign({ method, dice }: HeroBuild): number[] | undefined {
  const set = { standard: STANDARD_SET, dice: dice?.scores, points: undefined }[method];
  return set && highestFirst(set);
}

export function scoresFault(build: HeroBuild): Refusal {
  const set = scoresToAssign(build);
  if (build.method === 'dice' && !set) return 'Roll the dice for your scores.';
  const open = ABILITIES.filter((ability) => build.scores[ability] === undefined);
  if (open.length > 0) return `Give a score to ${open.map((ability) => ABILITY_NAMES[ability]).join(', ')}.`;
  const given = highestFirst(Object.values(build.scores));
  if (set) return unless(given.join() === set.join(), `Use each of these scores once: ${set.join(', ')}.`);
  return (
    unless(
      given.every((score) => score in POINT_COSTS),
      'Points buy scores from 8 to 15.',
    ) ??
    unless(
      pointsLeft(build) >= 0,
      `Those scores cost ${POINTS_TO_SPEND - pointsLeft(build)} points, and you have ${POINTS_TO_SPEND}.`,
    )
  );
}
