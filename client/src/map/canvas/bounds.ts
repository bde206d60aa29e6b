import type { Point } from '@setpiece/shared';
import type { Segment } from './pen.ts';

export { lengthOf, pointAlong as along } from '@setpiece/shared';

export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const boundsOfBox = ({ at: [x, y], size: [width, height] }: { at: Point; size: Point }): Bounds => ({
  left: x,
  top: y,
  right: x + width,
  bottom: y + height,
});

export const boundsOfSegment = ({ from, to }: Segment): Bounds => ({
  left: Math.min(from[0], to[0]),
  top: Math.min(from[1], to[1]),
  right: Math.max(from[0], to[0]),
  bottom: Math.max(from[1], to[1]),
});

export const boundsAround = ([x, y]: Point, reach: number): Bounds => ({
  left: x - reach,
  top: y - reach,
  right: x + reach,
  bottom: y + reach,
});

export const near = (a: Bounds, b: Bounds, margin = 0): boolean =>
  a.left - margin <= b.right && b.left <= a.right + margin && a.top - margin <= b.bottom && b.top <= a.bottom + margin;

export const common = (a: Bounds, b: Bounds): Bounds => ({
  left: Math.max(a.left, b.left),
  top: Math.max(a.top, b.top),
  right: Math.min(a.right, b.right),
  bottom: Math.min(a.bottom, b.bottom),
});

export const clamp = (value: number, least: number, most: number): number => Math.min(Math.max(value, least), most);

export const angleOf = ({ from, to }: Segment): number => Math.atan2(to[1] - from[1], to[0] - from[0]);
