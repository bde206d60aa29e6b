import type { Point } from '@setpiece/shared';
import { type Bounds, boundsOfSegment } from '../map/canvas/bounds.ts';
import { type Placement, toMap } from '../map/stage/framing.ts';

/** The squares that a window shows, with a margin in pixels. */
export const boundsOnScreen = (placement: Placement, [width, height]: Point, margin = 0): Bounds =>
  boundsOfSegment({
    from: toMap(placement, [-margin, -margin]),
    to: toMap(placement, [width + margin, height + margin]),
  });
