import type { Id, Point, Square } from '@setpiece/shared';
import { create } from 'zustand';
import { along, lengthOf } from '../canvas/bounds.ts';
import { SQUARE } from '../canvas/pen.ts';

const [STEP_MILLISECONDS, LEAST_MILLISECONDS, MOST_MILLISECONDS] = [85, 200, 900];
/** Two places further apart than a diagonal step have an unseen stretch between them. */
const LONGEST_STEP = 1.5 * SQUARE;

export const walkMilliseconds = (squares: number): number =>
  Math.min(Math.max(squares * STEP_MILLISECONDS, LEAST_MILLISECONDS), MOST_MILLISECONDS);

/** The squares by which tokens are about to move, measured from where each ends up, so that riders can share them. */
const ways = new Map<Id, Point[]>();

/** How far from their true squares tokens are shown, while the server has yet to answer their move. */
export const useShifts = create<Record<Id, Point>>(() => ({}));

export function setWay(tokens: readonly Id[], path: readonly Square[], [endX, endY]: Square): void {
  const way = path.map(([x, y]): Point => [x - endX, y - endY]);
  for (const token of tokens) ways.set(token, way);
}

export const forgetWays = (): void => ways.clear();

/** In units, the places that a token passes on its way to `end`. With `start`, only those after that, if it is one. */
export function takeWay(token: Id, end: Point, start?: Point): Point[] {
  const way = (ways.get(token) ?? []).map(([x, y]): Point => [end[0] + x * SQUARE, end[1] + y * SQUARE]);
  ways.delete(token);
  if (!start) return way;
  const reached = way.findIndex((place) => lengthOf({ from: place, to: start }) < LONGEST_STEP / 2.5);
  return reached < 0 ? [] : way.slice(reached + 1);
}

/** It waits out an unseen stretch and then reappears, since a line across it could cut through a wall. */
export function placeOn(way: readonly Point[], share: number): Point {
  const steps = share * (way.length - 1);
  const from = way[Math.floor(steps)] ?? [0, 0];
  const step = { from, to: way[Math.ceil(steps)] ?? from };
  return lengthOf(step) > LONGEST_STEP ? from : along(step, steps % 1);
}
