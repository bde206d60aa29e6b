import type { Square } from '@setpiece/shared';
import { type Bounds, boundsAround, common, near } from '../canvas/bounds.ts';
import type { View } from '../canvas/Drawing.tsx';
import { about, COLOURS, faded, fill, inUnits, middleOf, type Pen, SQUARE, solid, TURN } from '../canvas/pen.ts';
import { areaPath } from './floors.ts';
import { scatter } from './scatter.ts';

/** Further out than this, the lines would be most of the picture. */
const LEAST_ZOOM_FOR_GRID = 0.17;

/** Each line is one pixel wide and lies on whole pixels, at any zoom. */
export function drawGrid(pen: Pen, view: View, scene: Bounds, colour: string, shifted = 0): void {
  if (view.zoom < LEAST_ZOOM_FOR_GRID || !near(scene, view.bounds)) return;
  const { left, top, right, bottom } = common(scene, view.bounds);
  const { a: scale } = pen.getTransform();
  const width = Math.max(Math.round(scale / view.zoom), 1) / scale;
  const snapped = (line: number): number => Math.floor(line * SQUARE * scale) / scale + shifted * width;
  pen.fillStyle = colour;
  for (let x = Math.max(Math.floor(left), 0); x <= right; x++) {
    pen.fillRect(snapped(x), top * SQUARE, width, (bottom - top) * SQUARE);
  }
  for (let y = Math.max(Math.floor(top), 0); y <= bottom; y++) {
    pen.fillRect(left * SQUARE, snapped(y), (right - left) * SQUARE, width);
  }
}

/** Dims what lies past the scene's edge, where nobody can go. */
export function drawSurround(pen: Pen, view: View, scene: Bounds): void {
  const outside = areaPath(view.bounds);
  if (near(scene, view.bounds)) outside.addPath(areaPath(common(scene, view.bounds)));
  pen.fillStyle = faded(COLOURS.ink, 0.42);
  pen.fill(outside, 'evenodd');
}

const STONE = 'M-5-2l4-3 5 1 2 5-4 3-6-1z';
const WARNING = 'M36 43l4-7 4 7z';

function drawRubble(pen: Pen, [x, y]: Square): void {
  const shape = new Path2D(STONE);
  const [left, top] = inUnits([x, y]);
  for (let stone = 0; stone < 9; stone++) {
    const chance = (salt: number): number => scatter(x + stone * 0.37, y, salt);
    const colour = chance(0) > 0.75 ? '#6f5548' : '#5d666f';
    about(
      pen,
      [left + 3 + ((stone % 3) + chance(1)) * 14, top + 3 + (Math.floor(stone / 3) + chance(2)) * 14],
      () => solid(pen, shape, colour, 1),
      { scale: 0.4 + chance(3) ** 2 * 0.8, angle: chance(4) * TURN },
    );
  }
}

/** A triangle in each square's corner, over `rubble` where no picture shows what is in the way. */
export function drawDifficult(pen: Pen, view: View, squares: readonly Square[], rubble: boolean): void {
  if (view.zoom < LEAST_ZOOM_FOR_GRID) return;
  const warning = new Path2D(WARNING);
  for (const square of squares) {
    if (!near(boundsAround(square, 1.2), view.bounds)) continue;
    about(pen, middleOf(square), () => fill(pen, areaPath(boundsAround([0, 0], 0.5)), '#0000001f'));
    if (rubble) drawRubble(pen, square);
    about(pen, inUnits(square), () => solid(pen, warning, faded(COLOURS.text, 0.6), 0.8));
  }
}
