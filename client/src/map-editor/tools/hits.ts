import {
  type Box,
  boxHolds,
  coincide,
  cornersOfBox,
  type Drawing,
  distanceTo,
  everyPiece,
  type Picked,
  type Piece,
  type Point,
  pickedFrom,
  pickWhere,
  pointsOf,
} from '@setpiece/shared';
import { boxOfText } from '../../map/scenery/Drawings.tsx';
import { apart, nearest } from './snap.ts';
import type { Bench } from './tool.ts';

function distanceToDrawing(drawing: Drawing, at: Point): number {
  if (drawing.is === 'text') return boxHolds(boxOfText(drawing), at) ? 0 : Infinity;
  return Math.min(
    ...drawing.points.map((from, index) => distanceTo({ from, to: drawing.points[index + 1] ?? from }, at)),
  );
}

/** Small things come first, or they could not be picked from among the large. */
export function pieceAt(at: Point, { blueprint, reach }: Bench): Piece | undefined {
  return (
    nearest(blueprint.lights, (light) => apart(light.at, at), reach * 1.2) ??
    nearest([...blueprint.walls, ...blueprint.doors], (segment) => distanceTo(segment, at), reach) ??
    nearest(blueprint.drawings, (drawing) => distanceToDrawing(drawing, at), reach) ??
    blueprint.props.findLast((prop) => boxHolds(prop, at, reach / 3)) ??
    blueprint.floors.findLast((floor) => boxHolds(floor, at))
  );
}

export const pickWithin = (box: Box, { blueprint, reach }: Bench): Picked =>
  pickWhere(blueprint, (piece) => pointsOf(piece).every((point) => boxHolds(box, point, reach / 2)));

/** Beyond this many pieces, a drag always moves them all. */
const MOST_WITH_HANDLES = 12;

/** The ends of the picked walls and doors, or the corners of a prop or floor that is picked alone. */
export function handlesOf({ blueprint, picked }: Pick<Bench, 'blueprint' | 'picked'>): Point[] {
  const pieces = everyPiece(pickedFrom(blueprint, picked));
  const [first] = pieces;
  if (first && pieces.length === 1 && 'size' in first) return cornersOfBox(first);
  return pieces.length <= MOST_WITH_HANDLES && pieces.every((piece) => 'from' in piece) ? pieces.flatMap(pointsOf) : [];
}

/** Whatever is welded at a corner goes with it. */
export const pickAtCorner = (corner: Point, { blueprint }: Bench): Picked =>
  pickWhere(blueprint, (piece) => 'from' in piece && pointsOf(piece).some((end) => coincide(end, corner)));
