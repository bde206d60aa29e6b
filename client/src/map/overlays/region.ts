import type { Square } from '@setpiece/shared';
import type { View } from '../canvas/Drawing.tsx';
import { blankPen, COLOURS, faded, fill, type Pen, type Segment, SQUARE, segmentsPath, stroke } from '../canvas/pen.ts';

/** The sides of these squares that no other of them shares. */
export function borderOf(squares: readonly Square[]): Segment[] {
  const inside = new Set(squares.map(String));
  return squares.flatMap(([x, y]) => {
    const sides: (Segment & { beyond: Square })[] = [
      { from: [x, y], to: [x + 1, y], beyond: [x, y - 1] },
      { from: [x + 1, y], to: [x + 1, y + 1], beyond: [x + 1, y] },
      { from: [x + 1, y + 1], to: [x, y + 1], beyond: [x, y + 1] },
      { from: [x, y + 1], to: [x, y], beyond: [x - 1, y] },
    ];
    return sides.filter(({ beyond }) => !inside.has(String(beyond))).map(({ from, to }) => ({ from, to }));
  });
}

export interface Region {
  area: Path2D;
  border: Path2D;
}

export function regionOf(squares: readonly Square[]): Region {
  const area = new Path2D();
  for (const [x, y] of squares) area.rect(x * SQUARE, y * SQUARE, SQUARE, SQUARE);
  return { area, border: segmentsPath(borderOf(squares)) };
}

/** In pixels. */
const HATCH_SPACING = 12;
let hatching: HTMLCanvasElement | undefined;

function hatchTile(): HTMLCanvasElement {
  const side = Math.round(HATCH_SPACING * devicePixelRatio);
  const pen = blankPen(side, side);
  pen.scale(side / 12, side / 12);
  fill(pen, new Path2D('M0 0h12v12h-12z'), faded(COLOURS.danger, 0.17));
  stroke(pen, new Path2D('M-6 6l12-12M-6 18l24-24M6 18l12-12'), faded(COLOURS.danger, 0.34), 1.8);
  return pen.canvas;
}

/** Danger is always hatched, so that it does not rest on colour alone. */
export function drawDanger(pen: Pen, view: View, { area, border }: Region): void {
  hatching ??= hatchTile();
  const pattern = pen.createPattern(hatching, 'repeat');
  pattern?.setTransform(new DOMMatrix().scale(1 / pen.getTransform().a));
  pen.imageSmoothingEnabled = false;
  fill(pen, area, pattern ?? faded(COLOURS.danger, 0.25));
  pen.lineCap = 'square';
  pen.lineJoin = 'round';
  stroke(pen, border, COLOURS.danger, 2 / Math.min(view.zoom, 1));
}
