import {
  type Box,
  boxAround,
  distanceTo,
  nearestOn,
  type Patch,
  type Point,
  type Square,
  tidyPoint,
} from '@setpiece/shared';
import { clamp, lengthOf } from '../../map/canvas/bounds.ts';
import type { Segment } from '../../map/canvas/pen.ts';
import type { Bench } from './tool.ts';

export const apart = (from: Point, to: Point): number => lengthOf({ from, to });

export const onMap = ([x, y]: Point, { scene }: Bench): Point =>
  tidyPoint([clamp(x, 0, scene.columns), clamp(y, 0, scene.rows)]);

export const squareUnder = ([x, y]: Point, { scene }: Pick<Bench, 'scene'>): Square => [
  clamp(Math.floor(x), 0, scene.columns - 1),
  clamp(Math.floor(y), 0, scene.rows - 1),
];

/** To the nearest crossing, or with `parts` the nearest of so many to a square. */
export const onGrid = ([x, y]: Point, bench: Bench, parts = 1): Point =>
  onMap(bench.free ? [x, y] : [Math.round(x * parts) / parts, Math.round(y * parts) / parts], bench);

/** Of two that are as near, the later is on top. */
export function nearest<Each>(
  all: readonly Each[],
  distance: (each: Each) => number,
  within: number,
): Each | undefined {
  let [best, least]: [Each | undefined, number] = [undefined, within];
  for (const each of all) {
    const far = distance(each);
    if (far <= least) [best, least] = [each, far];
  }
  return best;
}

export const segmentsNear = (at: Point, { blueprint: { walls, doors } }: Bench, within: number): Segment[] =>
  [...walls, ...doors].filter((segment) => distanceTo(segment, at) <= within);

/** Where a wall's end goes: to another's end, or else to the grid, or else onto the side of a wall that is off the grid. */
export function welded(at: Point, bench: Bench): Point {
  const around = segmentsNear(at, bench, bench.reach);
  const end = nearest(
    around.flatMap(({ from, to }) => [from, to]),
    (point) => apart(point, at),
    bench.reach,
  );
  if (end) return onMap(end, bench);
  const crossing = onGrid(at, bench);
  const wall = nearest(around, (segment) => distanceTo(segment, at), bench.reach);
  if (!wall) return crossing;
  return onMap(nearestOn(wall, distanceTo(wall, crossing) <= bench.reach ? crossing : at), bench);
}

export function patchBetween(from: Point, to: Point, bench: Bench): Patch {
  const { at, size } = boxAround([squareUnder(from, bench), squareUnder(to, bench)]);
  return [at, [at[0] + size[0], at[1] + size[1]]];
}

/** In squares. */
const THINNEST_BOX = 0.2;

export function solidBox(corners: readonly Point[]): Box | undefined {
  const box = boxAround(corners);
  return Math.min(...box.size) >= THINNEST_BOX ? box : undefined;
}
