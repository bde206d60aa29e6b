import type { Point } from '@setpiece/shared';
import { type Bounds, boundsAround, common } from '../canvas/bounds.ts';

/** A token and the size of its name plate, all in one measure. */
export interface Plated {
  centre: Point;
  radius: number;
  size: Point;
}

/** So little of a plate may be covered before it is worth moving from under its token. */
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

/** The middle of each plate, chosen so that it covers as little as it can of the tokens and of earlier plates. */
export function layOutPlates(tokens: readonly Plated[]): Point[] {
  // The corners of a token's square are empty, so only its heart is kept clear.
  const taken = tokens.map(({ centre, radius }) => boundsAround(centre, radius * 0.8));
  return tokens.map((token) => {
    const tolerated = token.size[0] * token.size[1] * TOLERATED_SHARE;
    let best = { place: token.centre, covered: Number.POSITIVE_INFINITY };
    for (const place of placesFor(token)) {
      const bounds = boundsAt(place, token.size);
      const covered = taken.reduce((sum, other) => sum + overlap(bounds, other), 0);
      if (covered < best.covered) best = { place, covered };
      if (covered <= tolerated) break;
    }
    taken.push(boundsAt(best.place, token.size));
    return best.place;
  });
}
