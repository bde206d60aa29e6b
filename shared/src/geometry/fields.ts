import type { Point, Square } from '../model/index.ts';
import { centreOf, overlap, type Space, spaceAt, squareAt, squaresBetween } from './grid.ts';
import { edgesOf, sideOf } from './segments.ts';

export interface Field {
  outline: Point[];
  squares: Square[];
}

const cornersOf = (a: Point, b: Point): [Square, Square] => [
  [Math.min(a[0], b[0]), Math.min(a[1], b[1])],
  [Math.max(a[0], b[0]), Math.max(a[1], b[1])],
];

export const rowBetween = (a: Square, b: Square): Square[] => squaresBetween(...cornersOf(a, b));

/** The triangle from the shooter's centre to the near outer corners of a straight row, and the row itself. */
export function fieldOfFire(shooter: Space, ends: readonly [Square, Square]): Field {
  const apex = centreOf(shooter);
  const [low, last] = cornersOf(...ends);
  const high: Point = [last[0] + 1, last[1] + 1];
  const gap = (axis: 0 | 1): number => Math.max(low[axis] - apex[axis], apex[axis] - high[axis]);
  const width = (axis: 0 | 1): number => high[axis] - low[axis];
  // The fire runs across the row's long side, unless the row points at the shooter.
  const thin = width(0) === width(1) ? (gap(0) >= gap(1) ? 0 : 1) : width(0) < width(1) ? 0 : 1;
  const axis = gap(thin) > 0 ? thin : thin === 0 ? 1 : 0;
  const across = axis === 0 ? 1 : 0;
  const [near, far] = apex[axis] < low[axis] ? [low[axis], high[axis]] : [high[axis], low[axis]];
  const point = (depth: number, side: number): Point => (axis === 0 ? [depth, side] : [side, depth]);
  const [left, right] = [point(near, low[across]), point(near, high[across])];

  const edges = edgesOf([apex, left, right]);
  const inTriangle = (square: Square): boolean => {
    const sides = edges.map((edge) => sideOf(edge, centreOf(spaceAt(square))));
    return !(sides.includes(1) && sides.includes(-1));
  };
  const from = squareAt(apex);
  const around = squaresBetween(cornersOf(from, low)[0], cornersOf(from, last)[1]);
  return {
    outline: [apex, left, point(far, low[across]), point(far, high[across]), right],
    squares: [...around.filter(inTriangle), ...rowBetween(...ends)].filter(
      (square) => !overlap(shooter, spaceAt(square)),
    ),
  };
}
