import type { Point } from '@setpiece/shared';
import { type Bounds, boundsAround, common } from '../canvas/bounds.ts';

export interface Placed {
  centre: Point;
  size: Point;
}

/** A token's centre and radius, with the size of its name plate. */
export interface Plated extends Placed {
  radius: number;
}

/** A caption that overlaps by no more than this is not worth moving. */
const TOLERATED_SHARE = 0.03;

function overlap(a: Bounds, b: Bounds): number {
  if (a.left >= b.right || b.left >= a.right || a.top >= b.bottom || b.top >= a.bottom) return 0;
  const { left, top, right, bottom } = common(a, b);
  return (right - left) * (bottom - top);
}

const boundsAt = ([x, y]: Point, [width, height]: Point): Bounds => ({
  left: x - width / 2,
  top: y - height / 2,
  right: x + width / 2,
  bottom: y + height / 2,
});

/** Best first: under the token, under it and to one side, over it, beside it. */
function placesFor({ centre: [x, y], radius, size: [width, height] }: Plated): Point[] {
  const [across, down] = [radius + width / 2, radius + height / 2];
  const slide = Math.max(width / 2 - radius, 0);
  return [
    [x, y + down],
    [x - slide, y + down],
    [x + slide, y + down],
    [x, y - down],
    [x + across, y],
    [x - across, y],
  ];
}

/** Best first: where it was asked for, then further and further above and below. */
const placesNear = ({ centre: [x, y], size: [, height] }: Placed): Point[] =>
  [0, -1, 1, -2, 2].map((steps) => [x, y + steps * height * 1.1]);

/**
 * The middle of each plate and then of each label, chosen so that it covers as little as it can of the tokens and of
 * what was placed before it. Labels follow the pointer, so they give way and the plates keep still.
 */
export function layOutCaptions(tokens: readonly Plated[], labels: readonly Placed[]): Point[] {
  // The corners of a token's square are empty, so only its heart is kept clear.
  const taken = tokens.map(({ centre, radius }) => boundsAround(centre, radius * 0.8));
  const settle = ({ centre, size }: Placed, places: Point[]): Point => {
    let best = { place: centre, covered: Number.POSITIVE_INFINITY };
    for (const place of places) {
      const bounds = boundsAt(place, size);
      const covered = taken.reduce((sum, other) => sum + overlap(bounds, other), 0);
      if (covered < best.covered) best = { place, covered };
      if (covered <= size[0] * size[1] * TOLERATED_SHARE) break;
    }
    taken.push(boundsAt(best.place, size));
    return best.place;
  };
  return [
    ...tokens.map((token) => settle(token, placesFor(token))),
    ...labels.map((label) => settle(label, placesNear(label))),
  ];
}
