import { directionOf, lengthOf, nearestOn, type Segment } from './segments.ts';

/** In squares: six inches. Map files leave such gaps by accident, and nothing sees or shoots through one. */
export const SEALED_GAP = 0.1;

/** In squares. Ends this close differ only by rounding, and are a joint already. */
const ROUNDING = 1e-12;

/** A seal runs this far past both sides of its gap, so that its own ends leave no chink. */
const OVERLAP = 0.002;

/** Traced outlines are made of very short walls, which would otherwise each be tied to dozens of others. */
const MOST_SEALS = 4;

/** What closes the hairline gaps between the ends of one wall and some others, each with the wall that it reaches. */
export function sealsFrom<Wall extends Segment>(wall: Wall, others: readonly Wall[]): [Segment, Wall][] {
  return [wall.from, wall.to].flatMap((from) =>
    others
      .map((other) => {
        const gap = { from, to: nearestOn(other, from) };
        return { other, gap, width: lengthOf(gap) };
      })
      .filter(({ other, width }) => other !== wall && width > ROUNDING && width <= SEALED_GAP)
      .sort((a, b) => a.width - b.width)
      .slice(0, MOST_SEALS)
      .map(({ other, gap }): [Segment, Wall] => {
        const [dx, dy] = directionOf(gap);
        const [x, y] = [dx * OVERLAP, dy * OVERLAP];
        return [{ from: [from[0] - x, from[1] - y], to: [gap.to[0] + x, gap.to[1] + y] }, other];
      }),
  );
}
