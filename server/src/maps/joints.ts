import { lengthOf, type Point } from '@setpiece/shared';
import type { DrawnDoor } from './drawing.ts';
import type { Segment } from './segments.ts';

/** In squares: pieces that lie within this of one line make one door. */
const THICKEST_DOOR = 0.5;

const keyOf = ([x, y]: Point): string => `${Math.round(x * 100)},${Math.round(y * 100)}`;
const endsOf = ({ from, to }: Segment): string[] => [keyOf(from), keyOf(to)];

function byEnd<T extends Segment>(segments: readonly T[]): Map<string, Set<T>> {
  const meeting = new Map<string, Set<T>>();
  for (const segment of segments) {
    for (const end of endsOf(segment)) meeting.set(end, (meeting.get(end) ?? new Set<T>()).add(segment));
  }
  return meeting;
}

/** The sets of segments that hang together by their ends. */
function chainsOf<T extends Segment>(segments: readonly T[]): T[][] {
  const meeting = byEnd(segments);
  const unvisited = new Set(segments);
  return segments.flatMap((first) => {
    if (!unvisited.delete(first)) return [];
    const chain = [first];
    for (const link of chain) {
      for (const end of endsOf(link)) {
        for (const next of meeting.get(end) ?? []) if (unvisited.delete(next)) chain.push(next);
        meeting.delete(end);
      }
    }
    return [chain];
  });
}

/** The segments of every chain that closes on itself. */
export function outlinesAmong<T extends Segment>(segments: readonly T[]): Set<T> {
  const closes = (chain: T[]): boolean => chain.length > 2 && new Set(chain.flatMap(endsOf)).size <= chain.length;
  return new Set(
    chainsOf(segments.filter((it) => lengthOf(it) > 0))
      .filter(closes)
      .flat(),
  );
}

/** One door down the middle of the pieces, unless they turn a corner. */
function doorOf(pieces: DrawnDoor[]): DrawnDoor[] {
  const longest = pieces.reduce((a, b) => (lengthOf(b) > lengthOf(a) ? b : a));
  const length = lengthOf(longest);
  if (pieces.length === 1 || length === 0) return pieces;
  const [x, y] = longest.from;
  const [dx, dy] = [(longest.to[0] - x) / length, (longest.to[1] - y) / length];
  const corners = pieces.flatMap(({ from, to }) => [from, to]);
  const along = corners.map((corner) => (corner[0] - x) * dx + (corner[1] - y) * dy);
  const beside = corners.map((corner) => (corner[1] - y) * dx - (corner[0] - x) * dy);
  if (Math.max(...beside) - Math.min(...beside) > THICKEST_DOOR) return pieces;
  const middle = (Math.max(...beside) + Math.min(...beside)) / 2;
  const end = (reach: number): Point => [x + reach * dx - middle * dy, y + reach * dy + middle * dx];
  return [{ from: end(Math.min(...along)), to: end(Math.max(...along)), open: pieces.every(({ open }) => open) }];
}

/** Arkenforge saves a door as the sides of its outline, each of which would have to be opened by itself. */
export const joinDoors = (pieces: readonly DrawnDoor[]): DrawnDoor[] => chainsOf(pieces).flatMap(doorOf);
