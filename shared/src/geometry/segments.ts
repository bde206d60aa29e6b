import type { Point } from '../model/index.ts';

export interface Segment {
  from: Point;
  to: Point;
}

export const EPSILON = 1e-9;

export const lengthOf = ({ from, to }: Segment): number => Math.hypot(to[0] - from[0], to[1] - from[1]);

export const pointAlong = ({ from, to }: Segment, share: number): Point => [
  from[0] + (to[0] - from[0]) * share,
  from[1] + (to[1] - from[1]) * share,
];

/** One square long. A segment of no length points along the x axis. */
export function directionOf(segment: Segment): Point {
  const length = lengthOf(segment);
  return length ? [(segment.to[0] - segment.from[0]) / length, (segment.to[1] - segment.from[1]) / length] : [1, 0];
}

const turn = ({ from, to }: Segment, point: Point): number =>
  (to[0] - from[0]) * (point[1] - from[1]) - (to[1] - from[1]) * (point[0] - from[0]);

/** 1 or -1 for the two sides of the line, 0 on it. */
export function sideOf(line: Segment, point: Point): number {
  const area = turn(line, point);
  return Math.abs(area) < EPSILON ? 0 : Math.sign(area);
}

const gapAlong = (a: Segment, b: Segment, axis: 0 | 1): number =>
  Math.max(
    Math.min(a.from[axis], a.to[axis]) - Math.max(b.from[axis], b.to[axis]),
    Math.min(b.from[axis], b.to[axis]) - Math.max(a.from[axis], a.to[axis]),
  );

/** Whether the boxes around them are more than a margin apart. */
export const areApart = (a: Segment, b: Segment, margin: number): boolean =>
  gapAlong(a, b, 0) > margin || gapAlong(a, b, 1) > margin;

export interface Meeting {
  /** How far along the line, from 0 to 1. */
  share: number;
  /** When only the wall's end touches the line: the side on which the rest of it lies. Otherwise 0. */
  grazes: number;
}

/** Where a line meets a wall. A wall that the line starts on, or runs along, is not met. */
export function meet(line: Segment, wall: Segment): Meeting | undefined {
  const first = sideOf(line, wall.from);
  const second = sideOf(line, wall.to);
  if (first === second) return undefined;
  const start = sideOf(wall, line.from);
  if (start === 0 || start === sideOf(wall, line.to)) return undefined;
  const before = turn(wall, line.from);
  return { share: before / (before - turn(wall, line.to)), grazes: first + second };
}

export function nearestOn(segment: Segment, [x, y]: Point): Point {
  const { from, to } = segment;
  const share = ((x - from[0]) * (to[0] - from[0]) + (y - from[1]) * (to[1] - from[1])) / (lengthOf(segment) ** 2 || 1);
  return pointAlong(segment, Math.min(1, Math.max(0, share)));
}

export const distanceTo = (segment: Segment, point: Point): number =>
  lengthOf({ from: point, to: nearestOn(segment, point) });

/** The shares of a segment's length at which it enters and leaves a shape. */
export type Stretch = [enter: number, leave: number];

const stretch = (enter: number, leave: number): Stretch | undefined =>
  Math.min(1, leave) - Math.max(0, enter) > EPSILON ? [Math.max(0, enter), Math.min(1, leave)] : undefined;

/** The part of a segment inside a square. Brushing a corner or an edge is not inside. */
export function throughSquare({ from, to }: Segment, corner: Point, side: number): Stretch | undefined {
  let [enter, leave] = [0, 1];
  for (const axis of [0, 1] as const) {
    const run = to[axis] - from[axis];
    const [low, high] = [corner[axis] - from[axis], corner[axis] + side - from[axis]];
    if (Math.abs(run) < EPSILON) {
      if (low > -EPSILON || high < EPSILON) return undefined;
    } else {
      enter = Math.max(enter, Math.min(low / run, high / run));
      leave = Math.min(leave, Math.max(low / run, high / run));
    }
  }
  return stretch(enter, leave);
}

export function throughCircle(segment: Segment, centre: Point, radius: number): Stretch | undefined {
  const length = lengthOf(segment);
  const [dx, dy] = directionOf(segment);
  const [x, y] = [centre[0] - segment.from[0], centre[1] - segment.from[1]];
  const nearest = x * dx + y * dy;
  const halfChord = Math.sqrt(radius ** 2 - (x * dy - y * dx) ** 2);
  return halfChord > 0 ? stretch((nearest - halfChord) / length, (nearest + halfChord) / length) : undefined;
}

export const edgesOf = (corners: readonly Point[]): Segment[] =>
  corners.map((from, index) => ({ from, to: corners[(index + 1) % corners.length] ?? from }));
