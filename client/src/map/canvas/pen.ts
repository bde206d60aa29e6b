import type { Point } from '@setpiece/shared';
import { ICON_BOX, type IconName } from '../../icons/icons.ts';
import { iconPath } from '../../icons/paths.ts';

export type Pen = CanvasRenderingContext2D;

/** Drawings are measured in units, this many to a square: one pixel each at a zoom of 1. */
export const SQUARE = 48;

export const TURN = Math.PI * 2;

/** The style sheet's colours, which a canvas cannot read. Six digits each, so that `faded` can add two. */
export const COLOURS = {
  ink: '#090d12',
  line: '#33414f',
  text: '#f3efe6',
  soft: '#a9b6c2',
  act: '#ffc24b',
  heroes: '#62d0f0',
  foes: '#ff7a6b',
  danger: '#ff5a47',
  safe: '#7fe3a6',
  lamp: '#ffc477',
  glass: '#a5e4f2',
  door: '#d09a5b',
} as const;

export const faded = (colour: string, opacity: number): string =>
  colour +
  Math.round(opacity * 255)
    .toString(16)
    .padStart(2, '0');

export const font = (size: number, weight: 600 | 700 = 600): string =>
  `${weight} ${size}px "Barlow Condensed", sans-serif`;

export const inUnits = ([x, y]: Point): Point => [x * SQUARE, y * SQUARE];

/** In units: the middle of the `span` by `span` squares whose top left one is `at`. */
export const middleOf = ([x, y]: Point, span = 1): Point => inUnits([x + span / 2, y + span / 2]);

export function blankPen(width: number, height: number): Pen {
  const pen = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
  if (!pen) throw new Error('This browser cannot draw on a canvas.');
  return pen;
}

export function circle([x, y]: Point, radius: number): Path2D {
  const path = new Path2D();
  path.arc(x, y, radius, 0, TURN);
  return path;
}

export function rounded(x: number, y: number, width: number, height: number, radius = 0): Path2D {
  const path = new Path2D();
  path.roundRect(x, y, width, height, radius);
  return path;
}

export interface Segment {
  from: Point;
  to: Point;
}

/** Takes squares, gives units. */
export function segmentsPath(segments: readonly Segment[]): Path2D {
  const path = new Path2D();
  for (const { from, to } of segments) {
    path.moveTo(...inUnits(from));
    path.lineTo(...inUnits(to));
  }
  return path;
}

export function polyline(points: readonly Point[]): Path2D {
  const path = new Path2D();
  for (const point of points) path.lineTo(...point);
  return path;
}

export function fill(pen: Pen, path: Path2D, style: Pen['fillStyle']): void {
  pen.fillStyle = style;
  pen.fill(path);
}

export function stroke(pen: Pen, path: Path2D, colour: string, width: number, dash: number[] = []): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.setLineDash(dash);
  pen.stroke(path);
}

/** A flat colour inside a dark edge, which is how everything solid on the map is drawn. */
export function solid(pen: Pen, path: Path2D, colour: string, edge = 2): void {
  fill(pen, path, colour);
  stroke(pen, path, COLOURS.ink, edge);
}

/** A line with a dark casing, to be seen on any ground. */
export function cased(pen: Pen, path: Path2D, colour: string, width: number, dash: number[] = []): void {
  stroke(pen, path, faded(COLOURS.ink, 0.8), width * 1.4 + 1.6, dash);
  stroke(pen, path, colour, width, dash);
}

/** Draws about another origin, and leaves the pen as it was. */
export function about(pen: Pen, [x, y]: Point, draw: () => void, { scale = 1, angle = 0 } = {}): void {
  pen.save();
  pen.translate(x, y);
  pen.rotate(angle);
  pen.scale(scale, scale);
  draw();
  pen.restore();
}

export function drawIcon(pen: Pen, name: IconName, [x, y]: Point, size: number, colour: string): void {
  about(pen, [x - size / 2, y - size / 2], () => fill(pen, new Path2D(iconPath(name)), colour), {
    scale: size / ICON_BOX,
  });
}

export function drawCapitals(pen: Pen, text: string, [x, y]: Point, size: number, colour: string): void {
  pen.font = font(size, 700);
  pen.textAlign = 'center';
  pen.fillStyle = colour;
  pen.fillText(text, x, y + size * 0.35);
}
