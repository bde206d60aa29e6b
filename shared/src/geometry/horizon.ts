import type { Point } from '../model/index.ts';
import type { Edges } from './region.ts';
import { EPSILON, edgesOf, type Segment } from './segments.ts';

/**
 * What an eye sees is worked out in four quarters, each turned to face along its depth. A direction in a quarter is a
 * slope from -1 to 1, and across slopes the inverse of a wall's depth is a straight line. The nearest wall is then the
 * highest line, which is exact even where walls cross or double up.
 */
export const QUARTERS = [0, 1, 2, 3] as const;
export type Quarter = (typeof QUARTERS)[number];

/** As depth and breadth. */
export const turnedTo = (quarter: Quarter, [x, y]: Point): Point =>
  quarter === 0 ? [x, y] : quarter === 1 ? [y, -x] : quarter === 2 ? [-x, -y] : [-y, x];

export const turnedBack = (quarter: Quarter, point: Point): Point => turnedTo(((4 - quarter) % 4) as Quarter, point);

/** The directions in which one wall is the nearest. Its depth at a slope is 1 / (level + tilt × slope). */
export interface Wedge<Wall> {
  from: number;
  to: number;
  level: number;
  tilt: number;
  /** Missing at the edge of the map, or of the eye's reach. */
  wall?: Wall;
}

export const depthOf = ({ level, tilt }: Wedge<unknown>, slope: number): number => 1 / (level + tilt * slope);

/** Each quarter's wedges, side by side in order of slope. */
export interface Horizon<Wall> {
  eye: Point;
  quarters: Wedge<Wall>[][];
}

function wedgeOf<Wall>(quarter: Quarter, eye: Point, { from, to }: Segment, wall?: Wall): Wedge<Wall> | undefined {
  let first = turnedTo(quarter, [from[0] - eye[0], from[1] - eye[1]]);
  let last = turnedTo(quarter, [to[0] - eye[0], to[1] - eye[1]]);
  const sweep = first[0] * last[1] - first[1] * last[0];
  if (Math.abs(sweep) < EPSILON || (first[0] <= 0 && last[0] <= 0)) return undefined;
  if (sweep < 0) [first, last] = [last, first];
  const wedge = {
    from: first[0] > 0 ? Math.max(-1, first[1] / first[0]) : -1,
    to: last[0] > 0 ? Math.min(1, last[1] / last[0]) : 1,
    level: (last[1] - first[1]) / Math.abs(sweep),
    tilt: (first[0] - last[0]) / Math.abs(sweep),
    wall,
  };
  return wedge.from < wedge.to ? wedge : undefined;
}

/** The place of the first wedge that ends beyond a slope. */
export function placeOfSlope(wedges: readonly Wedge<unknown>[], slope: number): number {
  let [low, high] = [0, wedges.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((wedges[middle]?.to ?? 1) > slope) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Puts a wall in front of whatever is behind it. */
function interpose<Wall>(wedges: Wedge<Wall>[], added: Wedge<Wall>): void {
  for (let place = placeOfSlope(wedges, added.from); place < wedges.length; place++) {
    const old = wedges[place];
    if (!old || old.from >= added.to) return;
    let [from, to] = [Math.max(old.from, added.from), Math.min(old.to, added.to)];
    const lead = (slope: number): number => added.level - old.level + (added.tilt - old.tilt) * slope;
    const [early, late] = [lead(from), lead(to)];
    if (early <= EPSILON && late <= EPSILON) continue;
    const crossing = from + ((to - from) * early) / (early - late);
    if (early < -EPSILON) from = crossing;
    if (late < -EPSILON) to = crossing;
    const parts = [
      { ...old, to: from },
      { ...added, from, to },
      { ...old, from: to },
    ].filter((part) => part.from < part.to);
    wedges.splice(place, 1, ...parts);
    place += parts.length - 1;
  }
}

/** In squares. The search goes outward in bands, each twice as deep as the last. */
const FIRST_BAND = 4;

/** The boxes of one band that the eye still sees into. */
function openIn(wedges: readonly Wedge<unknown>[], near: number, far: number): [Point, Point][] {
  const slopes: [number, number][] = [];
  for (const wedge of wedges) {
    if (Math.max(depthOf(wedge, wedge.from), depthOf(wedge, wedge.to)) <= near) continue;
    const last = slopes.at(-1);
    if (last && (wedge.from - last[1]) * far < FIRST_BAND) last[1] = wedge.to;
    else slopes.push([wedge.from, wedge.to]);
  }
  return slopes.map(([from, to]) => [
    [near, Math.min(from * near, from * far)],
    [far, Math.max(to * near, to * far)],
  ]);
}

/**
 * The nearest wall in every direction, out to the sides of a box around the eye. `wallsIn` is asked only about ground
 * that nothing nearer hides, so the cost goes with what is in sight, and not with the size of the map.
 */
export function horizonOf<Wall extends Segment>(
  eye: Point,
  [left, top, right, bottom]: Edges,
  wallsIn: (diagonal: Segment) => readonly Wall[],
): Horizon<Wall> {
  const rim = edgesOf([
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ]);
  const quarters = QUARTERS.map((quarter) => {
    const wedges = rim.flatMap((side) => wedgeOf<Wall>(quarter, eye, side) ?? []).sort((a, b) => a.from - b.from);
    const onMap = (point: Point): Point => {
      const [x, y] = turnedBack(quarter, point);
      return [eye[0] + x, eye[1] + y];
    };
    const met = new Set<Wall>();
    for (let near = 0, far = FIRST_BAND; ; near = far, far *= 2) {
      const boxes = openIn(wedges, near, far);
      if (boxes.length === 0) return wedges.filter(({ from, to }) => to - from > EPSILON);
      for (const [from, to] of boxes) {
        for (const wall of wallsIn({ from: onMap(from), to: onMap(to) })) {
          const wedge = met.has(wall) ? undefined : wedgeOf(quarter, eye, wall, wall);
          met.add(wall);
          if (wedge) interpose(wedges, wedge);
        }
      }
    }
  });
  return { eye, quarters };
}
