import { facingOf, type Point, type Prop, type PropKind } from '@setpiece/shared';
import { boundsAround, boundsOfBox, near } from '../canvas/bounds.ts';
import type { View } from '../canvas/Drawing.tsx';
import { about, fill, inUnits, type Pen, SQUARE, solid, TURN } from '../canvas/pen.ts';
import { FURNITURE } from './furniture.ts';
import { type Look, spaced } from './prop-parts.ts';
import { scatter } from './scatter.ts';
import { STREET_PROPS } from './street-props.ts';

const LOOKS: Record<PropKind, Look> = { ...FURNITURE, ...STREET_PROPS };

/** In squares: how far a shadow or a tree's crown may reach beyond its prop. */
const OVERHANG = 1.5;

function drawOne(pen: Pen, look: Look, [x, y]: Point, [width, length]: Point, facing: number): void {
  const [drawnWidth, drawnLength] = look.fits?.size ?? [width, length];
  const [across, down] = [width / drawnWidth, length / drawnLength];
  const angle = (facing * TURN) / 4 + (scatter(x, y) * 2 - 1) * (look.askew ?? 0);
  const outline = look.outline(drawnWidth, drawnLength);
  const placed = (centre: Point, draw: () => void): void => {
    const scaled = (): void => {
      if (look.fits?.by === 'repeating') pen.scale(Math.min(across, down), Math.min(across, down));
      else pen.scale(across, down);
      draw();
    };
    about(pen, centre, scaled, { angle });
  };
  placed([x + 4, y + 5], () => fill(pen, outline, '#00000052'));
  placed([x, y], () => {
    solid(pen, outline, look.colour);
    look.details(pen, drawnWidth, drawnLength);
  });
}

function drawProp(pen: Pen, view: View, prop: Prop): void {
  const { kind, at, size } = prop;
  const [look, facing, [width, height]] = [LOOKS[kind], facingOf(prop), inUnits(size)];
  const [x, y] = inUnits([at[0] + size[0] / 2, at[1] + size[1] / 2]);
  const parts = (length: number): ReturnType<typeof spaced> =>
    spaced(length, look.fits?.by === 'repeating' ? SQUARE : length);
  const [columns, rows] = [parts(width), parts(height)];
  const reach = Math.max(columns.step, rows.step) / SQUARE / 2 + OVERHANG;
  const upright: Point = facing % 2 ? [rows.step, columns.step] : [columns.step, rows.step];
  for (const down of rows.places) {
    for (const across of columns.places) {
      const shows = near(boundsAround([(x + across) / SQUARE, (y + down) / SQUARE], reach), view.bounds);
      if (shows) drawOne(pen, look, [x + across, y + down], upright, facing);
    }
  }
}

export function drawProps(pen: Pen, view: View, props: readonly Prop[]): void {
  pen.lineJoin = 'round';
  for (const prop of props) if (near(boundsOfBox(prop), view.bounds, OVERHANG)) drawProp(pen, view, prop);
}
