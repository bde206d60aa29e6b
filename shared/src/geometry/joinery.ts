import Flatbush from 'flatbush';
import type { Point } from '../model/index.ts';
import { HAIRLINE, tidyPoint } from './pieces.ts';
import { directionOf, distanceTo, lengthOf, nearestOn, pointAlong, type Segment } from './segments.ts';

/** How far, in squares, and how steeply two segments may stray from each other and still be one stretch of wall. */
const [ASTRAY, ASLANT] = [0.05, 0.2];

/** In squares. Anything wider is taken for a doorway that was meant. */
const WIDEST_GAP = 0.7;

export type Finder<Each> = (near: Segment, margin: number) => Each[];

/** Finds the segments that may lie within `margin` of another. Other things are found by their boxes' diagonals. */
export function finderOf<Each extends Segment>(segments: readonly Each[]): Finder<Each>;
export function finderOf<Each>(things: readonly Each[], diagonalOf: (thing: Each) => Segment): Finder<Each>;
export function finderOf<Each>(
  segments: readonly Each[],
  diagonalOf = (thing: Each) => thing as Segment,
): Finder<Each> {
  if (segments.length === 0) return () => [];
  const tree = new Flatbush(segments.length);
  for (const { from, to } of segments.map(diagonalOf))
    tree.add(Math.min(from[0], to[0]), Math.min(from[1], to[1]), Math.max(from[0], to[0]), Math.max(from[1], to[1]));
  tree.finish();
  return ({ from, to }, margin) =>
    tree
      .search(
        Math.min(from[0], to[0]) - margin,
        Math.min(from[1], to[1]) - margin,
        Math.max(from[0], to[0]) + margin,
        Math.max(from[1], to[1]) + margin,
      )
      .map((place) => segments[place] as Each);
}

/** What is left ends on the opening's own ends, so that no gap opens beside it. */
function beside<Each extends Segment>(wall: Each, opening: Segment): Each[] {
  const [[dx, dy], [openingX, openingY], length] = [directionOf(wall), directionOf(opening), lengthOf(wall)];
  if (Math.abs(dx * openingY - dy * openingX) > ASLANT) return [wall];
  const along = ([x, y]: Point): number => (x - wall.from[0]) * dx + (y - wall.from[1]) * dy;
  const [first, last] =
    along(opening.from) < along(opening.to) ? [opening.from, opening.to] : [opening.to, opening.from];
  const [start, end] = [Math.max(along(first), 0), Math.min(along(last), length)];
  const strays = (distance: number): boolean => distanceTo(opening, pointAlong(wall, distance / length)) > ASTRAY;
  if (end - start < HAIRLINE || strays(start) || strays(end)) return [wall];
  return [
    ...(start > HAIRLINE ? [{ ...wall, to: first }] : []),
    ...(length - end > HAIRLINE ? [{ ...wall, from: last }] : []),
  ];
}

/** The walls, less every stretch that one of the openings runs along. A wall that is not cut keeps its identity. */
export function cutBy<Each extends Segment>(walls: readonly Each[], openings: readonly Segment[]): Each[] {
  const find = finderOf(openings);
  return walls.flatMap((wall) =>
    find(wall, ASTRAY).reduce((parts, opening) => parts.flatMap((part) => beside(part, opening)), [wall]),
  );
}

/** It runs from the loose end of `of` to the nearest thing that it falls short of. */
export interface Gap<Each> extends Segment {
  of: Each;
}

export function gapsAmong<Each extends Segment>(segments: readonly Each[]): Gap<Each>[] {
  const find = finderOf(segments);
  const gapAt = (of: Each, end: Point, otherEnd: Point): Gap<Each> | undefined => {
    const touches = find({ from: end, to: end }, HAIRLINE).some(
      (other) => other !== of && distanceTo(other, end) < HAIRLINE,
    );
    if (touches) return undefined;
    const [dx, dy] = directionOf({ from: otherEnd, to: end });
    // What lies behind the end is its own chain, or a wall that it has already crossed.
    const isAhead = (gap: Segment): boolean => directionOf(gap)[0] * dx + directionOf(gap)[1] * dy > -0.3;
    return find({ from: end, to: end }, WIDEST_GAP)
      .filter((other) => other !== of)
      .map((other) => ({ of, from: end, to: tidyPoint(nearestOn(other, end)) }))
      .filter((gap) => lengthOf(gap) <= WIDEST_GAP && isAhead(gap))
      .sort((a, b) => lengthOf(a) - lengthOf(b))[0];
  };
  const gaps: Gap<Each>[] = [];
  const closed = new Set<string>();
  for (const segment of segments) {
    for (const gap of [gapAt(segment, segment.from, segment.to), gapAt(segment, segment.to, segment.from)]) {
      // Two loose ends that face each other make one gap.
      if (!gap || closed.has(String(tidyPoint(gap.from)))) continue;
      closed.add(String(gap.to));
      gaps.push(gap);
    }
  }
  return gaps;
}
