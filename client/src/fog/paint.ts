import type { Scene, Vista } from '@setpiece/shared';
import type { Paint } from '../map/canvas/Drawing.tsx';
import { blankPen, COLOURS, faded, inUnits, type Pen, polyline, SQUARE } from '../map/canvas/pen.ts';
import { clarityOf, type Veil } from './clarity.ts';

/** How much of remembered ground shows through. */
const REMEMBERED = 0.42;

/** One pixel to a square. Stretched over the map, its edges come out soft at no cost. */
function maskOf({ columns, rows }: Scene, strengths: Float32Array): HTMLCanvasElement {
  const pen = blankPen(columns, rows);
  const image = pen.createImageData(columns, rows);
  strengths.forEach((strength, square) => {
    image.data[square * 4 + 3] = strength * 255;
  });
  pen.putImageData(image, 0, 0);
  return pen.canvas;
}

/** Every outline runs clockwise, so one path is their union. */
function outlineOf(vistas: readonly Vista[]): Path2D {
  const path = new Path2D();
  for (const { outline, props } of vistas) {
    path.addPath(polyline(outline().map(inUnits)));
    for (const [left, top, right, bottom] of props)
      path.rect(...inUnits([left, top]), ...inUnits([right - left, bottom - top]));
  }
  return path;
}

/** It lays the fog down and then rubs it out, so it needs a canvas of its own, such as a tile. */
export function fogPainter(scene: Scene, veil: Veil, vistas: readonly Vista[] | undefined, opacity = 1): Paint {
  const remembered = new Float32Array(scene.columns * scene.rows);
  for (const [left, row, right] of veil.explored.strips)
    remembered.fill(REMEMBERED, row * scene.columns + left, row * scene.columns + right);
  const [memory, sight] = [maskOf(scene, remembered), maskOf(scene, clarityOf(veil, scene, vistas))];
  const outline = vistas && outlineOf(vistas);
  const stretch = (pen: Pen, mask: HTMLCanvasElement): void =>
    pen.drawImage(mask, 0, 0, scene.columns * SQUARE, scene.rows * SQUARE);

  return (pen) => {
    pen.save();
    pen.resetTransform();
    pen.fillStyle = faded(COLOURS.ink, opacity);
    pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
    pen.restore();
    pen.globalCompositeOperation = 'destination-out';
    stretch(pen, memory);
    if (outline) pen.clip(outline);
    stretch(pen, sight);
  };
}
