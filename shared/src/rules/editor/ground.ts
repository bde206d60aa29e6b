import { keyOf, squaresBetween } from '../../geometry/grid.ts';
import { boxAround, cornersOfBox } from '../../geometry/pieces.ts';
import type { Box, Floor, Ground, Patch, Point } from '../../model/index.ts';
import type { Blueprint } from './blueprint.ts';

export const boxOfPatch = ([first, [right, bottom]]: Patch): Box => boxAround([first, [right + 1, bottom + 1]]);

/** The strips above, below and to either side of the hole. */
function around(floor: Floor, hole: Box): Floor[] {
  const [[left, top], , [right, bottom]] = cornersOfBox(floor);
  const [near, , far] = cornersOfBox(hole);
  const [x0, y0, x1, y1] = [
    Math.max(left, near[0]),
    Math.max(top, near[1]),
    Math.min(right, far[0]),
    Math.min(bottom, far[1]),
  ];
  if (x0 >= x1 || y0 >= y1) return [floor];
  const strip = (from: Point, to: Point): Floor[] =>
    from[0] < to[0] && from[1] < to[1] ? [{ ...floor, ...boxAround([from, to]) }] : [];
  return [
    ...strip([left, top], [right, y0]),
    ...strip([left, y1], [right, bottom]),
    ...strip([left, y0], [x0, y1]),
    ...strip([x1, y0], [right, y1]),
  ];
}

const drained = (floors: readonly Floor[], holes: readonly Box[]): Floor[] =>
  floors.flatMap((floor) =>
    floor.kind === 'water'
      ? holes.reduce((parts, hole) => parts.flatMap((part) => around(part, hole)), [floor])
      : floor,
  );

export function painted(blueprint: Blueprint, ground: Ground, patches: readonly Patch[]): Blueprint {
  const boxes = patches.map(boxOfPatch);
  if (ground === 'water') {
    const water = boxes.map((box): Floor => ({ kind: 'water', ...box }));
    return { ...blueprint, floors: [...blueprint.floors, ...water] };
  }
  const squares = new Map(
    patches.flatMap((patch) => squaresBetween(...patch)).map((square) => [keyOf(square), square]),
  );
  const others = blueprint.difficult.filter((square) => !squares.has(keyOf(square)));
  return ground === 'difficult'
    ? { ...blueprint, difficult: [...others, ...squares.values()] }
    : { ...blueprint, difficult: others, floors: drained(blueprint.floors, boxes) };
}
