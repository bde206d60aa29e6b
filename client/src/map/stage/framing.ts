import type { Point } from '@setpiece/shared';
import { type Bounds, boundsOfSegment, clamp } from '../canvas/bounds.ts';

/** Where the map's corner is on the screen, and how many pixels a square takes. */
export interface Placement {
  x: number;
  y: number;
  square: number;
}

/** How much of each side of the window the panels cover, in pixels. */
export interface Insets {
  top: number;
  right: number;
  bottom: number;
  left: number;
}

export interface Frame {
  viewport: Point;
  insets: Insets;
  /** The scene's columns and rows. */
  extent: Point;
}

const LARGEST_SQUARE = 200;
const LARGEST_FITTED_SQUARE = 96;
/** The least that stays in the open, in pixels, so that the map cannot be lost off the screen. */
const KEPT_IN_SIGHT = 80;

export const toScreen = ({ x, y, square }: Placement, point: Point): Point => [
  x + point[0] * square,
  y + point[1] * square,
];

export const toMap = ({ x, y, square }: Placement, screen: Point): Point => [
  (screen[0] - x) / square,
  (screen[1] - y) / square,
];

/** What the panels leave free. In a window too small for them, it is still a third of each side. */
function opening({ viewport: [width, height], insets }: Frame): { middle: Point; half: Point } {
  const across = Math.max(width - insets.left - insets.right, width / 3);
  const down = Math.max(height - insets.top - insets.bottom, height / 3);
  return {
    middle: [Math.min(insets.left, width - across) + across / 2, Math.min(insets.top, height - down) + down / 2],
    half: [across / 2, down / 2],
  };
}

export const middleOfOpening = (frame: Frame): Point => opening(frame).middle;

export function centred(frame: Frame, square: number, point: Point): Placement {
  const [x, y] = middleOfOpening(frame);
  return { x: x - point[0] * square, y: y - point[1] * square, square };
}

export function fitted(frame: Frame): Placement {
  const { half } = opening(frame);
  const [columns, rows] = frame.extent;
  const square = Math.min((half[0] * 2) / columns, (half[1] * 2) / rows, LARGEST_FITTED_SQUARE);
  return centred(frame, square, [columns / 2, rows / 2]);
}

export function keptInSight(frame: Frame, { x, y, square }: Placement): Placement {
  const { middle, half } = opening(frame);
  const held = (corner: number, axis: 0 | 1): number => {
    const slack = Math.max(half[axis] - KEPT_IN_SIGHT, 0);
    return clamp(corner, middle[axis] - slack - frame.extent[axis] * square, middle[axis] + slack);
  };
  return { x: held(x, 0), y: held(y, 1), square };
}

/** The place on the map that is under `pivot` stays under it. */
export function zoomed(frame: Frame, from: Placement, factor: number, pivot: Point): Placement {
  const square = clamp(from.square * factor, fitted(frame).square / 2, LARGEST_SQUARE);
  const [x, y] = toMap(from, pivot);
  return { x: pivot[0] - x * square, y: pivot[1] - y * square, square };
}

/** Pans no further than it takes to show `point` with a little ground around it, and not at all if it shows. */
export function revealing(frame: Frame, from: Placement, point: Point): Placement {
  const { middle, half } = opening(frame);
  const screen = toScreen(from, point);
  const shift = (axis: 0 | 1): number => {
    const offset = screen[axis] - middle[axis];
    if (Math.abs(offset) <= half[axis]) return 0;
    return Math.sign(offset) * Math.max(half[axis] - from.square * 2, 0) - offset;
  };
  return { x: from.x + shift(0), y: from.y + shift(1), square: from.square };
}

/** The squares that a window shows, with a margin in pixels. */
export const boundsOnScreen = (placement: Placement, [width, height]: Point, margin = 0): Bounds =>
  boundsOfSegment({
    from: toMap(placement, [-margin, -margin]),
    to: toMap(placement, [width + margin, height + margin]),
  });
