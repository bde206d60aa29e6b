import { blankPen, font, type Pen } from './pen.ts';

export interface Run {
  text: string;
  colour: string;
}

let ruler: Pen | undefined;

function setType(pen: Pen, size: number): void {
  pen.font = font(size);
  pen.letterSpacing = '0.4px';
  pen.textAlign = 'left';
}

export function widthOfRuns(runs: readonly Run[], size: number): number {
  ruler ??= blankPen(1, 1);
  setType(ruler, size);
  return ruler.measureText(runs.map(({ text }) => text).join('')).width;
}

/** One line in several colours, centred on the origin. */
export function drawRuns(pen: Pen, runs: readonly Run[], size: number, baseline: number): void {
  let x = -widthOfRuns(runs, size) / 2;
  setType(pen, size);
  for (const { text, colour } of runs) {
    pen.fillStyle = colour;
    pen.fillText(text, x, baseline);
    x += pen.measureText(text).width;
  }
}
