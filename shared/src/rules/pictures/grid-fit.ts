import { LIMITS, type PictureBox, type Point } from '../../model/index.ts';
import { type Refusal, unless } from '../rule.ts';

/** A strip of picture narrower than this share of a square gets no column or row of its own. */
const SLIVER = 0.05;

/** Exporters write 6.9999995 for 7, which would put a wall a hair inside a square. */
export const trimmed = (value: number): number => Math.round(value * 10_000) / 10_000 + 0;

/** Where in the first square a picture starts, if its corner is this many squares past any line of the grid. */
export const insetOf = (squares: number): number => trimmed(squares - Math.floor(squares + SLIVER));

/** The columns and rows that a picture takes. */
export function gridUnder({ at, size }: PictureBox): Point {
  const squares = (axis: 0 | 1): number => Math.max(1, Math.ceil(at[axis] + size[axis] - SLIVER));
  return [squares(0), squares(1)];
}

export function unfitGrid(box: PictureBox): Refusal {
  const [columns, rows] = gridUnder(box);
  return (
    unless(
      box.at.every((inset) => Math.abs(inset) < 1),
      'The picture has to start within a square of the grid’s corner.',
    ) ??
    unless(
      Math.max(columns, rows) <= LIMITS.squaresAcross,
      `The map is ${columns} by ${rows} squares, and the limit is ${LIMITS.squaresAcross} a side.`,
    ) ??
    unless(Math.max(...box.size) >= 1, 'The map is smaller than one square.')
  );
}

/** Another grid, measured in the squares of the present one. */
export interface TrialGrid {
  cell: number;
  /** Any place where two of its lines cross. */
  crossing: Point;
}

export const boxOn = ({ cell, crossing }: TrialGrid, { at, size }: PictureBox): PictureBox => ({
  at: [insetOf((at[0] - crossing[0]) / cell), insetOf((at[1] - crossing[1]) / cell)],
  size: [trimmed(size[0] / cell), trimmed(size[1] / cell)],
});

/** Along whichever axis they are further apart. */
export const spanBetween = (a: Point, b: Point): number => Math.max(Math.abs(b[0] - a[0]), Math.abs(b[1] - a[1]));

/** The grid that best fits two marked crossings, which are `squares` apart. Neither mark is trusted over the other. */
export function gridThrough(a: Point, b: Point, squares: number): TrialGrid {
  const rough = spanBetween(a, b) / squares;
  const [dx, dy] = [b[0] - a[0], b[1] - a[1]];
  const [across, down] = [Math.round(dx / rough), Math.round(dy / rough)];
  const cell = (dx * across + dy * down) / (across ** 2 + down ** 2);
  return { cell, crossing: [a[0] + (dx - across * cell) / 2, a[1] + (dy - down * cell) / 2] };
}
