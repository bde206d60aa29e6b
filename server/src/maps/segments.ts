import { areApart, lengthOf, type Point, trimmed } from '@setpiece/shared';

export interface Segment {
  from: Point;
  to: Point;
}

/** How far, in squares, a wall may lie beside a door and still be the wall that the door is set in. */
const DOOR_FRAME = 0.1;
/** And how steeply it may slant against the door. */
const DOOR_SLANT = 0.2;
const HAIR = 0.001;

function pointAlong({ from, to }: Segment, share: number): Point {
  return [trimmed(from[0] + (to[0] - from[0]) * share), trimmed(from[1] + (to[1] - from[1]) * share)];
}

/** The part that lies on a map of this size, its edges included, if that has any length. */
export function clip<T extends Segment>(segment: T, size: Point): T | undefined {
  let [first, last] = [0, 1];
  for (const axis of [0, 1] as const) {
    const start = segment.from[axis];
    const run = segment.to[axis] - start;
    if (run === 0) {
      if (start < 0 || start > size[axis]) return undefined;
    } else {
      const edges = [-start / run, (size[axis] - start) / run];
      first = Math.max(first, Math.min(...edges));
      last = Math.min(last, Math.max(...edges));
    }
  }
  const part = { ...segment, from: pointAlong(segment, first), to: pointAlong(segment, last) };
  return first < last && lengthOf(part) > 0 ? part : undefined;
}

export function withoutRepeats<T extends Segment>(segments: T[]): T[] {
  const byEnds = new Map(segments.map((segment) => [[`${segment.from}`, `${segment.to}`].sort().join(' '), segment]));
  return [...byEnds.values()];
}

/** What is left of a wall that runs along a door, ending on the door's own ends so that no gap opens. */
function cutBy<T extends Segment>(wall: T, door: Segment): T[] | undefined {
  if (areApart(wall, door, DOOR_FRAME)) return undefined;
  const width = lengthOf(door);
  const [dx, dy] = [(door.to[0] - door.from[0]) / width, (door.to[1] - door.from[1]) / width];
  const place = (at: Point): { at: Point; along: number; beside: number } => {
    const [x, y] = [at[0] - door.from[0], at[1] - door.from[1]];
    return { at, along: x * dx + y * dy, beside: y * dx - x * dy };
  };
  const [a, b] = [place(wall.from), place(wall.to)];
  const [near, far] = a.along < b.along ? [a, b] : [b, a];
  const [start, end] = [Math.max(near.along, 0), Math.min(far.along, width)];
  if (end - start < HAIR) return undefined;
  const slant = (far.beside - near.beside) / (far.along - near.along);
  const isInFrame = (along: number): boolean => Math.abs(near.beside + slant * (along - near.along)) <= DOOR_FRAME;
  if (Math.abs(slant) > DOOR_SLANT || !isInFrame(start) || !isInFrame(end)) return undefined;
  return [
    ...(near.along < 0 ? [{ ...wall, from: near.at, to: door.from }] : []),
    ...(far.along > width ? [{ ...wall, from: door.to, to: far.at }] : []),
  ];
}

/** Some exporters draw the wall straight across its doors, which would then open onto it. */
export function cutDoorways<T extends Segment>(walls: T[], doors: Segment[]): T[] {
  const pieces = [...walls];
  for (const door of doors) {
    for (let index = pieces.length - 1; index >= 0; index--) {
      const wall = pieces[index];
      const rest = wall && cutBy(wall, door);
      if (rest) pieces.splice(index, 1, ...rest);
    }
  }
  return pieces;
}
