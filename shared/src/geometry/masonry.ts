import { IMPORTED, type Point, type Wall } from '../model/index.ts';
import { tidyPoint } from './pieces.ts';
import { type Edges, edgesAround, type Region } from './region.ts';
import { SEALED_GAP } from './seals.ts';
import { directionOf, distanceTo, lengthOf, pointAlong, type Segment } from './segments.ts';

const comparePoints = (a: Point, b: Point): number => a[0] - b[0] || a[1] - b[1];

const buildKey = ({ cover, av, transparent, passable, material }: Wall): string =>
  [cover, av, !!transparent, !!passable, material].join();

/** An order that depends on nothing but the walls as they are given. */
export const compareWalls = (a: Wall, b: Wall): number =>
  comparePoints(a.from, b.from) || comparePoints(a.to, b.to) || (buildKey(a) < buildKey(b) ? -1 : 1);

/** Most points are tidy already, and a map has too many to keep copies of. */
function tidied(point: Point): Point {
  const tidy = tidyPoint(point);
  return Object.is(tidy[0], point[0]) && Object.is(tidy[1], point[1]) ? point : tidy;
}

/** The same wall however it was drawn or stored. */
function plain({ from, to, cover, av, transparent, passable, material }: Wall): Wall {
  const ends = [tidied(from), tidied(to)] as const;
  const [first, last] = comparePoints(...ends) <= 0 ? ends : [ends[1], ends[0]];
  return {
    from: first,
    to: last,
    cover,
    av,
    ...(transparent && { transparent }),
    ...(passable && { passable }),
    ...(material && { material }),
  };
}

/** A secret door as a stretch of the wall that it is set in. `around` are the walls near it. */
export function disguiseOf(door: Segment, around: readonly Wall[]): Wall {
  const [dx, dy] = directionOf(door);
  const slant = (wall: Wall): number => Math.abs(directionOf(wall)[0] * dy - directionOf(wall)[1] * dx);
  const neighbours = around
    .filter(({ cover, transparent, passable }) => cover === 'total' && !transparent && !passable)
    .filter((wall) => [door.from, door.to].some((end) => distanceTo(wall, end) <= SEALED_GAP))
    .sort((a, b) => slant(a) - slant(b));
  const welded = (end: Point): Point =>
    neighbours.flatMap(({ from, to }) => [from, to]).find((from) => lengthOf({ from, to: end }) <= SEALED_GAP) ?? end;
  return { ...(neighbours[0] ?? IMPORTED.wall), from: welded(door.from), to: welded(door.to) };
}

/** In squares: how far a joint may lie off the straight line, and still vanish in it. */
const STRAIGHT = 0.005;

/** Like walls that carry straight on from each other become one, so that no joint shows where a secret door is. */
export function joinedUp(walls: readonly Wall[]): Wall[] {
  const joined: Wall[] = [];
  const endingAt = new Map<string, Wall[]>();
  for (const wall of walls.map(plain).sort(compareWalls)) {
    const build = buildKey(wall);
    const earlier = endingAt
      .get(`${wall.from} ${build}`)
      ?.find(({ from, to }) => !comparePoints(to, wall.from) && distanceTo({ from, to: wall.to }, to) <= STRAIGHT);
    if (earlier) earlier.to = wall.to;
    else joined.push(wall);
    const key = `${wall.to} ${build}`;
    endingAt.set(key, [...(endingAt.get(key) ?? []), earlier ?? wall]);
  }
  return joined;
}

/** A wall that is off the grid runs along the squares within half a square of it. One that only ends at a square does not. */
const ALONGSIDE = 0.5 - 1e-6;

/** The stretches of a segment that run along or through a region, as shares of its length. */
function stretchesBeside(segment: Segment, region: Region): [number, number][] {
  const shares = [0, 1];
  for (const axis of [0, 1] as const) {
    const [from, to] = [segment.from[axis], segment.to[axis]];
    const last = Math.min(Math.max(from, to), (axis ? region.rows : region.columns) + 2);
    for (let line = Math.max(-1, Math.floor(Math.min(from, to)) + 1); line < last; line++)
      shares.push((line - from) / (to - from));
  }
  shares.sort((a, b) => a - b);
  const stretches: [number, number][] = [];
  let start = 0;
  for (const end of shares) {
    if (end - start < 1e-9) continue;
    if (region.overlaps(edgesAround(pointAlong(segment, (start + end) / 2), ALONGSIDE))) {
      const last = stretches.at(-1);
      if (last?.[1] === start) last[1] = end;
      else stretches.push([start, end]);
    }
    start = end;
  }
  return stretches;
}

export function runsBeside(segment: Segment, region: Region): boolean {
  const { from, to } = segment;
  const around: Edges = [
    Math.min(from[0], to[0]) - 1,
    Math.min(from[1], to[1]) - 1,
    Math.max(from[0], to[0]) + 1,
    Math.max(from[1], to[1]) + 1,
  ];
  return region.overlaps(around) && stretchesBeside(segment, region).length > 0;
}

/** The parts of a wall that a region touches. They say nothing of how far the rest of it goes. */
export const partsBeside = (wall: Wall, region: Region): Wall[] =>
  stretchesBeside(wall, region).map(([start, end]) => ({
    ...wall,
    from: tidyPoint(pointAlong(wall, start)),
    to: tidyPoint(pointAlong(wall, end)),
  }));
