import { FEET_PER_SQUARE, type Point, type Square } from '../model/index.ts';
import { type Bounds, centreOf, overlap, type Space, spaceAt, squaresAround } from './grid.ts';
import { directionOf, EPSILON } from './segments.ts';

/** The squares whose centres lie ahead of a space, within `feet` of its edge and the width that the beam has there. */
export function squaresInBeam(
  from: Space,
  toward: Point,
  feet: number,
  widthAt: (feetAhead: number) => number,
  bounds: Bounds,
): Square[] {
  const origin = centreOf(from);
  const [dx, dy] = directionOf({ from: origin, to: toward });
  // Counted from the centre of the space's foremost square, as any range is.
  const inset = (from.span - 1) / 2;
  const reach = Math.ceil((feet + widthAt(feet)) / FEET_PER_SQUARE) + from.span;
  return squaresAround(from.at, reach, bounds).filter((square) => {
    const [x, y] = [square[0] + 0.5 - origin[0], square[1] + 0.5 - origin[1]];
    const ahead = (x * dx + y * dy - inset) * FEET_PER_SQUARE;
    const aside = Math.abs(x * dy - y * dx) * FEET_PER_SQUARE;
    return (
      ahead > EPSILON &&
      ahead <= feet + EPSILON &&
      aside <= widthAt(ahead) / 2 + EPSILON &&
      !overlap(from, spaceAt(square))
    );
  });
}
