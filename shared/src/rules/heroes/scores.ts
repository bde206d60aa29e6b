/** The three ways to a hero's ability scores. */
import { ABILITIES, ABILITY_NAMES, type Ability, type HeroBuild, type ScoreMethod } from '../../model/index.ts';
import { given, type Refusal, unless } from '../rule.ts';

export const STANDARD_SET = [15, 14, 13, 12, 10, 8];
export const POINTS_TO_SPEND = 27;
export const HIGHEST_SCORE = 20;

/** By score. No other can be bought. */
const POINT_COSTS: Partial<Record<number, number>> = { 8: 0, 9: 1, 10: 2, 11: 3, 12: 4, 13: 5, 14: 7, 15: 9 };

export const CHEAPEST_SCORE = 8;

export const highestFirst = (scores: readonly number[]): number[] => [...scores].sort((a, b) => b - a);

export const pointsLeft = ({ scores }: HeroBuild): number =>
  Object.values(scores).reduce((left, score) => left - (POINT_COSTS[score] ?? 0), POINTS_TO_SPEND);

/** Leaving them is legal, but seldom meant. */
export const unspentPoints = (build: HeroBuild): number =>
  build.method === 'points' ? Math.max(0, pointsLeft(build)) : 0;

/** The six figures to assign. Point buy has none, nor have dice that are still to be rolled. */
export function scoresToAssign({ method, dice }: HeroBuild): number[] | undefined {
  const set = { standard: STANDARD_SET, dice: dice?.scores, points: undefined }[method];
  return set && highestFirst(set);
}

/** Why points cannot buy these scores. */
export function pointsFault(build: HeroBuild): Refusal {
  const cost = POINTS_TO_SPEND - pointsLeft(build);
  return (
    unless(
      Object.values(build.scores).every((score) => score in POINT_COSTS),
      'Points buy scores from 8 to 15.',
    ) ?? unless(cost <= POINTS_TO_SPEND, `Those scores cost ${cost} points, and you have ${POINTS_TO_SPEND}.`)
  );
}

/** Point buy starts from the cheapest scores, and the others from none. */
export const firstScores = (method: ScoreMethod): HeroBuild['scores'] =>
  method === 'points' ? Object.fromEntries(ABILITIES.map((ability) => [ability, CHEAPEST_SCORE])) : {};

/** Where every copy of the figure is taken, whoever had one gets this ability's old score in return. */
export function assignScore(build: HeroBuild, ability: Ability, score: number): HeroBuild['scores'] {
  const [{ scores }, set = []] = [build, scoresToAssign(build)];
  const holders = ABILITIES.filter((other) => other !== ability && scores[other] === score);
  const giver = holders.length >= set.filter((one) => one === score).length ? holders[0] : undefined;
  return given({ ...scores, ...(giver && { [giver]: scores[ability] }), [ability]: score });
}

export function scoresFault(build: HeroBuild): Refusal {
  const set = scoresToAssign(build);
  if (build.method === 'dice' && !set) return 'Roll the dice for your scores.';
  const open = ABILITIES.filter((ability) => build.scores[ability] === undefined);
  if (open.length > 0) return `Give a score to ${open.map((ability) => ABILITY_NAMES[ability]).join(', ')}.`;
  if (!set) return pointsFault(build);
  const used = highestFirst(Object.values(build.scores));
  return unless(used.join() === set.join(), `Use each of these scores once: ${set.join(', ')}.`);
}
