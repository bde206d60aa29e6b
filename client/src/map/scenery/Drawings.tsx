import type { Box, Drawing as Sketch } from '@setpiece/shared';
import { type ReactElement, useCallback } from 'react';
import { Drawing, type Paint } from '../canvas/Drawing.tsx';
import { COLOURS, cased, drawCapitals, font, inUnits, type Pen, polyline, SQUARE } from '../canvas/pen.ts';

/** In squares. */
const [TEXT_SIZE, LETTER_WIDTH] = [0.55, 0.23];

/** Near enough to pick it by. */
export function boxOfText({ at: [x, y], text }: Extract<Sketch, { is: 'text' }>): Box {
  const width = (text.length + 1) * LETTER_WIDTH;
  return { at: [x - width / 2, y - TEXT_SIZE * 0.6], size: [width, TEXT_SIZE * 1.2] };
}

export function drawDrawings(pen: Pen, drawings: readonly Sketch[]): void {
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
  for (const drawing of drawings) {
    if (drawing.is === 'stroke') {
      cased(pen, polyline(drawing.points.map(inUnits)), drawing.colour, 3.5);
      continue;
    }
    const [[x, y], size] = [inUnits(drawing.at), TEXT_SIZE * SQUARE];
    Object.assign(pen, { font: font(size, 700), textAlign: 'center', strokeStyle: COLOURS.ink, lineWidth: 5 });
    pen.setLineDash([]);
    pen.strokeText(drawing.text, x, y + size * 0.35);
    drawCapitals(pen, drawing.text, [x, y], size, drawing.colour);
  }
}

/** The pen strokes and words on a map. */
export function Drawings({ drawings }: { drawings: readonly Sketch[] | undefined }): ReactElement {
  return <Drawing paint={useCallback<Paint>((pen) => drawDrawings(pen, drawings ?? []), [drawings])} />;
}
