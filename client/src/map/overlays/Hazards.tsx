import type { Point, Square } from '@setpiece/shared';
import { type ReactElement, useMemo } from 'react';
import { along } from '../canvas/bounds.ts';
import { boldness, Drawing, type Paint } from '../canvas/Drawing.tsx';
import { COLOURS, circle, drawIcon, faded, fill, inUnits, polyline, SQUARE, solid, stroke } from '../canvas/pen.ts';
import { Sprite } from '../canvas/sprite.ts';
import { Label } from './Label.tsx';
import { drawDanger, regionOf } from './region.ts';

interface Labelled {
  label?: string;
  /** Follows the label, in white: "20 ft". */
  detail?: string;
}

export interface BlastProps extends Labelled {
  squares: readonly Square[];
  origin: Point;
  /** In squares. */
  radius?: number;
  thrownFrom?: Point;
}

const GRENADE = new Sprite([52, 52], (pen) => {
  fill(pen, circle([0, 0], 24), faded(COLOURS.danger, 0.3));
  fill(pen, circle([0, 0], 17), COLOURS.ink);
  stroke(pen, circle([0, 0], 17), COLOURS.danger, 2.5);
  drawIcon(pen, 'grenade', [0, 0], 23, COLOURS.text);
});

function arcOfThrow(from: Point, to: Point): Path2D {
  const [x, y] = along({ from, to }, 0.5);
  const arc = new Path2D();
  arc.moveTo(...inUnits(from));
  arc.quadraticCurveTo(...inUnits([x + (to[1] - from[1]) * 0.2, y - (to[0] - from[0]) * 0.2]), ...inUnits(to));
  return arc;
}

export function Blast({ squares, origin, radius, label, detail, thrownFrom }: BlastProps): ReactElement {
  const region = useMemo(() => regionOf(squares), [squares]);
  const foot = squares.reduce((lowest, [, y]) => Math.max(lowest, y + 1), origin[1] + 0.5);
  const paint: Paint = (pen, view) => {
    const bold = boldness(view);
    drawDanger(pen, view, region);
    pen.lineCap = 'round';
    if (radius) stroke(pen, circle(inUnits(origin), radius * SQUARE), '#ffa196b3', 1.6 * bold, [1, 7 * bold]);
    if (thrownFrom) stroke(pen, arcOfThrow(thrownFrom, origin), COLOURS.act, 3 * bold, [0.5, 8 * bold]);
    if (thrownFrom) GRENADE.stamp(pen, inUnits(origin));
    else solid(pen, circle(inUnits(origin), 5), COLOURS.danger);
  };
  return (
    <>
      <Drawing paint={paint} />
      {label && <Label at={[origin[0], foot]} lift={-17} text={label} detail={detail} tone="danger" />}
    </>
  );
}

export function FieldOfFire({ outline, label, detail }: Labelled & { outline: readonly Point[] }): ReactElement {
  const paint: Paint = (pen, view) => {
    const area = polyline(outline.map(inUnits));
    area.closePath();
    drawDanger(pen, view, { area, border: area });
  };
  const midway = (axis: 0 | 1): number => {
    const places = outline.map((point) => point[axis]);
    return (Math.min(...places) + Math.max(...places)) / 2;
  };
  return (
    <>
      <Drawing paint={paint} />
      {label && outline.length > 0 && <Label at={[midway(0), midway(1)]} text={label} detail={detail} tone="danger" />}
    </>
  );
}
