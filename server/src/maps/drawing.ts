import type { Light, Point } from '@setpiece/shared';
import type { Picture } from './picture.ts';
import type { Segment } from './segments.ts';

/** A map as its file gives it, in squares from the picture's corner, with nothing clipped or dropped. */
export interface Drawing {
  /** May be fractional. */
  size: Point;
  /** How far into a square of the artist's grid the picture's corner lies. */
  inset: Point;
  walls: Segment[];
  doors: (Segment & { open: boolean })[];
  lights: Light[];
  picture?: Picture;
  warnings: string[];
}
