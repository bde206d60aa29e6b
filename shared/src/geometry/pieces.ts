import {
  type Box,
  facingOf,
  PIECE_KINDS,
  type Picked,
  type Piece,
  type PieceKind,
  type PieceOf,
  type Pieces,
  type Point,
} from '../model/index.ts';
import { lengthOf } from './segments.ts';

/** In squares. Points nearer than this are one point. */
export const HAIRLINE = 0.002;

export const coincide = (from: Point, to: Point): boolean => lengthOf({ from, to }) < HAIRLINE;

/** Without this, a wall that is moved by 0.1 and back again would no longer meet its neighbour. */
export const tidyPoint = ([x, y]: Point): Point => [
  Math.round(x * 10_000) / 10_000 + 0,
  Math.round(y * 10_000) / 10_000 + 0,
];

export const byKind = (list: <Kind extends PieceKind>(kind: Kind) => PieceOf[Kind][]): Pieces => ({
  walls: list('walls'),
  doors: list('doors'),
  props: list('props'),
  floors: list('floors'),
  lights: list('lights'),
  drawings: list('drawings'),
});

export const piecesOf = (some: Partial<Pieces>): Pieces => byKind((kind) => some[kind] ?? []);

export const everyPiece = (pieces: Pieces): Piece[] => PIECE_KINDS.flatMap((kind): Piece[] => pieces[kind]);

export const pickedFrom = (pieces: Pieces, picked: Picked): Pieces =>
  byKind((kind) => {
    const places = new Set(picked[kind]);
    return pieces[kind].filter((_, place) => places.has(place));
  });

export function pickWhere(pieces: Pieces, wanted: (piece: Piece, kind: PieceKind) => boolean): Picked {
  const picked: Picked = {};
  for (const kind of PIECE_KINDS) {
    const places = pieces[kind].flatMap((piece, place) => (wanted(piece, kind) ? [place] : []));
    if (places.length > 0) picked[kind] = places;
  }
  return picked;
}

export function boxAround(points: readonly Point[]): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of points) {
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  }
  return { at: [left, top], size: tidyPoint([right - left, bottom - top]) };
}

/** Clockwise from the top left. */
export const cornersOfBox = ({ at: [x, y], size: [width, height] }: Box): [Point, Point, Point, Point] => [
  [x, y],
  [x + width, y],
  [x + width, y + height],
  [x, y + height],
];

export const boxHolds = ({ at, size }: Box, [x, y]: Point, margin = 0): boolean =>
  x >= at[0] - margin && x <= at[0] + size[0] + margin && y >= at[1] - margin && y <= at[1] + size[1] + margin;

export function pointsOf(piece: Piece): Point[] {
  if ('from' in piece) return [piece.from, piece.to];
  if ('size' in piece) return cornersOfBox(piece);
  return 'points' in piece ? piece.points : [piece.at];
}

export const extentOf = (pieces: Pieces): Box => boxAround(everyPiece(pieces).flatMap(pointsOf));

function carried<Each extends Piece>(piece: Each, carry: (point: Point) => Point): Each {
  const moved = (point: Point): Point => tidyPoint(carry(point));
  const whole: Piece = piece;
  if ('from' in whole) return { ...piece, from: moved(whole.from), to: moved(whole.to) };
  if ('size' in whole) return { ...piece, ...boxAround(cornersOfBox(whole).map(moved)) };
  return 'points' in whole ? { ...piece, points: whole.points.map(moved) } : { ...piece, at: moved(whole.at) };
}

const allCarried = (pieces: Pieces, carry: (point: Point) => Point): Pieces =>
  byKind((kind) => pieces[kind].map((piece) => carried(piece, carry)));

export const shifted = (pieces: Pieces, [right, down]: Point): Pieces =>
  allCarried(pieces, ([x, y]) => [x + right, y + down]);

/** A quarter turn clockwise. The squares that they fill keep their top left corner, so four turns change nothing. */
export function turned(pieces: Pieces): Pieces {
  const [[x0, y0], , [, y1]] = cornersOfBox(extentOf(pieces));
  const [left, top, bottom] = [Math.floor(x0), Math.floor(y0), Math.ceil(y1 - HAIRLINE)];
  const props = pieces.props.map((prop) => ({ ...prop, facing: (facingOf(prop) + 1) % 4 }));
  return allCarried({ ...pieces, props }, ([x, y]) => [left + bottom - y, top + x - left]);
}

/** Walls and doors follow with that end. Props and floors stretch from the opposite corner. */
export function withCornerMoved(pieces: Pieces, from: Point, to: Point): Pieces {
  const stretched = <Each extends Piece>(piece: Each): Each => {
    const whole: Piece = piece;
    if ('from' in whole) return carried(piece, (end) => (coincide(end, from) ? to : end));
    if (!('size' in whole)) return piece;
    const corners = cornersOfBox(whole);
    const opposite = corners.find((_, index) => coincide(corners[(index + 2) % 4] ?? whole.at, from));
    return opposite ? { ...piece, ...boxAround([opposite, to].map(tidyPoint)) } : piece;
  };
  return byKind((kind) => pieces[kind].map(stretched));
}
