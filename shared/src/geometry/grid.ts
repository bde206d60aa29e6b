import { FEET_PER_SQUARE, type Id, type Measure, type Point, type Square } from '../model/index.ts';

/** The squares that something fills: `span` by `span`, from its top left. */
export interface Space {
  at: Square;
  span: number;
  /** Feet off the ground. It is as tall as it is wide. */
  height?: number;
  /** The creature whose space it is, which is all that counts where there is no map. */
  of?: Id;
}

export interface Bounds {
  columns: number;
  rows: number;
}

export const spaceAt = (at: Square): Space => ({ at, span: 1 });

export const centreOf = ({ at, span }: Space): Point => [at[0] + span / 2, at[1] + span / 2];

export const squareAt = ([x, y]: Point): Square => [Math.floor(x), Math.floor(y)];

export const sameSquare = (a: Square, b: Square): boolean => a[0] === b[0] && a[1] === b[1];

export const keyOf = ([x, y]: Square): string => `${x},${y}`;

const WIDER_THAN_ANY_MAP = 2 ** 12;

/** A key that is quicker than `keyOf`, for the inside of a search. */
export const numberOfSquare = (square: Square): number => square[0] * WIDER_THAN_ANY_MAP + square[1];

export const isDiagonal = (from: Square, to: Square): boolean => from[0] !== to[0] && from[1] !== to[1];

export const isOneStep = (from: Square, to: Square): boolean =>
  Math.max(Math.abs(from[0] - to[0]), Math.abs(from[1] - to[1])) === 1;

export function squaresBetween([left, top]: Square, [right, bottom]: Square): Square[] {
  const squares: Square[] = [];
  for (let y = top; y <= bottom; y++) for (let x = left; x <= right; x++) squares.push([x, y]);
  return squares;
}

export const squaresOf = ({ at, span }: Space): Square[] => squaresBetween(at, [at[0] + span - 1, at[1] + span - 1]);

export const fitsIn = ({ at: [x, y], span }: Space, { columns, rows }: Bounds): boolean =>
  x >= 0 && y >= 0 && x + span <= columns && y + span <= rows;

/** The squares within `reach` columns and rows of a square, as far as the map goes. */
export const squaresAround = ([x, y]: Square, reach: number, { columns, rows }: Bounds): Square[] =>
  squaresBetween(
    [Math.max(0, x - reach), Math.max(0, y - reach)],
    [Math.min(columns - 1, x + reach), Math.min(rows - 1, y + reach)],
  );

/** Columns, or rows, between the nearest squares of two spaces. */
const offsetBetween = (a: Space, b: Space, axis: 0 | 1): number =>
  Math.max(0, a.at[axis] - (b.at[axis] + b.span - 1), b.at[axis] - (a.at[axis] + a.span - 1));

export const overlap = (a: Space, b: Space): boolean => offsetBetween(a, b, 0) === 0 && offsetBetween(a, b, 1) === 0;

/** Squares between the nearest levels of two spaces. */
export function levelsBetween(a: Space, b: Space): number {
  const above = (upper: Space, lower: Space): number =>
    ((upper.height ?? 0) - (lower.height ?? 0)) / FEET_PER_SQUARE - (lower.span - 1);
  return Math.max(0, above(a, b), above(b, a));
}

export const collide = (a: Space, b: Space): boolean => overlap(a, b) && levelsBetween(a, b) === 0;

/** A difference in height is one more diagonal, across the distance on the ground. */
export function feetBetween(a: Space, b: Space, measure: Measure): number {
  const across = (one: number, other: number): number =>
    Math.max(one, other) + (measure === 'exact' ? Math.floor(Math.min(one, other) / 2) : 0);
  return across(across(offsetBetween(a, b, 0), offsetBetween(a, b, 1)), levelsBetween(a, b)) * FEET_PER_SQUARE;
}

/** The squares entered on the straightest way from one square to another. */
export function squaresToward([x, y]: Square, [toX, toY]: Square): Square[] {
  const steps = Math.max(Math.abs(toX - x), Math.abs(toY - y));
  const along = (run: number, step: number): number => Math.sign(run) * Math.round((Math.abs(run) * step) / steps);
  return Array.from({ length: steps }, (_, index) => [x + along(toX - x, index + 1), y + along(toY - y, index + 1)]);
}

/** Measured exactly, a blast is a true circle; measured in squares, it is a square. */
export function squaresInRadius(centre: Square, feet: number, measure: Measure, bounds: Bounds): Square[] {
  const radius = feet / FEET_PER_SQUARE;
  return squaresAround(centre, Math.floor(radius), bounds).filter(
    ([x, y]) => measure === 'squares' || (x - centre[0]) ** 2 + (y - centre[1]) ** 2 <= radius ** 2,
  );
}

export const touchesAny = ({ at: [x, y], span }: Space, squares: readonly Square[]): boolean =>
  squares.some((square) => square[0] >= x && square[0] < x + span && square[1] >= y && square[1] < y + span);
