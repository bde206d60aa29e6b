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
const turnedTo = (quarter: Quarter, [x, y]: Point): Point =>
  quarter === 0 ? [x, y] : quarter === 1 ? [y, -x] : quarter === 2 ? [-x, -y] : [-y, x];

const turnedBack = (quarter: Quarter, point: Point): Point => turnedTo(((4 - quarter) % 4) as Quarter, point);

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

/** The cosine and sine of each quarter's turn. The inner loops turn by these, since a pair for every point is slow. */
export const COSINES = [1, 0, -1, 0] as const;
export const SINES = [0, 1, 0, -1] as const;

function wedgeOf<Wall>(quarter: Quarter, eye: Point, segment: Segment, wall?: Wall): Wedge<Wall> | undefined {
  const cos = COSINES[quarter];
  const sin = SINES[quarter];
  const depthAt = (point: Point): number => (point[0] - eye[0]) * cos + (point[1] - eye[1]) * sin;
  const breadthAt = (point: Point): number => (point[1] - eye[1]) * cos - (point[0] - eye[0]) * sin;
  const sweep = depthAt(segment.from) * breadthAt(segment.to) - breadthAt(segment.from) * depthAt(segment.to);
  const first = sweep < 0 ? segment.to : segment.from;
  const last = sweep < 0 ? segment.from : segment.to;
  if (Math.abs(sweep) < EPSILON || (depthAt(first) <= 0 && depthAt(last) <= 0)) return undefined;
  const from = depthAt(first) > 0 ? Math.max(-1, breadthAt(first) / depthAt(first)) : -1;
  const to = depthAt(last) > 0 ? Math.min(1, breadthAt(last) / depthAt(last)) : 1;
  if (from >= to) return undefined;
  const level = (breadthAt(last) - breadthAt(first)) / Math.abs(sweep);
  return { from, to, level, tilt: (depthAt(first) - depthAt(last)) / Math.abs(sweep), wall };
}

const partOf = <Wall>({ level, tilt, wall }: Wedge<Wall>, from: number, to: number): Wedge<Wall> => ({
  from,
  to,
  level,
  tilt,
  wall,
});

/** The place of the first wedge that ends beyond a slope. */
function placeOfSlope(wedges: readonly Wedge<unknown>[], slope: number): number {
  let low = 0;
  let high = wedges.length - 1;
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
    let from = Math.max(old.from, added.from);
    let to = Math.min(old.to, added.to);
    const early = added.level - old.level + (added.tilt - old.tilt) * from;
    const late = added.level - old.level + (added.tilt - old.tilt) * to;
    if (early <= EPSILON && late <= EPSILON) continue;
    const crossing = from + ((to - from) * early) / (early - late);
    if (early < -EPSILON) from = crossing;
    if (late < -EPSILON) to = crossing;
    if (from >= to) continue;
    wedges[place] = partOf(added, from, to);
    if (old.from < from) wedges.splice(place++, 0, partOf(old, old.from, from));
    if (to < old.to) wedges.splice(++place, 0, partOf(old, to, old.to));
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
  // Every quarter starts with the walls close by, so one search does for all four.
  const closeBy = wallsIn({
    from: [eye[0] - FIRST_BAND, eye[1] - FIRST_BAND],
    to: [eye[0] + FIRST_BAND, eye[1] + FIRST_BAND],
  });
  const quarters = QUARTERS.map((quarter) => {
    const wedges = rim
      .map((side) => wedgeOf<Wall>(quarter, eye, side))
      .filter((wedge) => !!wedge)
      .sort((a, b) => a.from - b.from);
    const onMap = (point: Point): Point => {
      const [x, y] = turnedBack(quarter, point);
      return [eye[0] + x, eye[1] + y];
    };
    const met = new Set<Wall>();
    const meet = (walls: readonly Wall[]): void => {
      for (const wall of walls) {
        const wedge = wedgeOf(quarter, eye, wall, wall);
        if (!wedge || met.has(wall)) continue;
        met.add(wall);
        interpose(wedges, wedge);
      }
    };
    meet(closeBy);
    for (let near = FIRST_BAND; ; near *= 2) {
      const boxes = openIn(wedges, near, 2 * near);
      if (boxes.length === 0) return wedges.filter(({ from, to }) => to - from > EPSILON);
      for (const [from, to] of boxes) meet(wallsIn({ from: onMap(from), to: onMap(to) }));
    }
  });
  return { eye, quarters };
}
