import { circle, type Pen, rounded } from '../canvas/pen.ts';

/** A prop is drawn facing north, about its middle. `width` and `length` are in units. */
export interface Look {
  /** A drawing of one `size` is repeated or stretched to fill the prop's box. Without this, it is made to measure. */
  fits?: { by: 'repeating' | 'stretching'; size: readonly [number, number] };
  outline: (width: number, length: number) => Path2D;
  colour: string;
  details: (pen: Pen, width: number, length: number) => void;
  /** The most that it stands out of true, in radians. */
  askew?: number;
}

export const shape = (data: string): Path2D => new Path2D(data);

export const disc = (radius: number): Path2D => circle([0, 0], radius);

export function plank(width: number, length: number, radius: number): Path2D {
  const [across, down] = [Math.max(width, 1), Math.max(length, 1)];
  return rounded(-across / 2, -down / 2, across, down, radius);
}

/** The middles of equal parts of a length, each about `each` long, measured from its own middle. */
export function spaced(length: number, each: number): { places: number[]; step: number } {
  const count = Math.max(Math.round(length / each), 1);
  const step = length / count;
  return { step, places: Array.from({ length: count }, (_, index) => (index + 0.5) * step - length / 2) };
}
