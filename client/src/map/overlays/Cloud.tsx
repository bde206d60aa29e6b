import type { Point } from '@setpiece/shared';
import type { ReactElement } from 'react';
import { boldness, Drawing, type Paint } from '../canvas/Drawing.tsx';
import {
  about,
  blankPen,
  COLOURS,
  circle,
  faded,
  fill,
  inUnits,
  type Pen,
  SQUARE,
  stroke,
  TURN,
} from '../canvas/pen.ts';
import { scatter } from '../scenery/scatter.ts';

function drawPuff(pen: Pen, at: Point, radius: number, colour: string, opacity: number): void {
  const haze = pen.createRadialGradient(...at, 0, ...at, radius);
  haze.addColorStop(0, faded(colour, opacity));
  haze.addColorStop(0.6, faded(colour, opacity * 0.6));
  haze.addColorStop(1, faded(colour, 0));
  fill(pen, circle(at, radius), haze);
}

const HAZE_SIDE = 256;
const SMOKE = '#b9c2ca';
const PUFFS = 14;
const hazes = new Map<CloudProps['kind'], HTMLCanvasElement>();

/** Haze has no edges to keep crisp, so one small bitmap serves every cloud of its kind. */
function hazeOf(kind: CloudProps['kind']): HTMLCanvasElement {
  const kept = hazes.get(kind);
  if (kept) return kept;
  const pen = blankPen(HAZE_SIDE, HAZE_SIDE);
  pen.setTransform(HAZE_SIDE / 2, 0, 0, HAZE_SIDE / 2, HAZE_SIDE / 2, HAZE_SIDE / 2);
  if (kind === 'light') {
    drawPuff(pen, [0, 0], 1, COLOURS.lamp, 0.26);
    drawPuff(pen, [0, 0], 0.08, COLOURS.text, 0.9);
  } else {
    drawPuff(pen, [0, 0], 0.9, SMOKE, 0.55);
    for (let puff = 0; puff < PUFFS; puff++) {
      const [angle, size] = [(puff / PUFFS) * TURN, 0.28 + scatter(puff, 1) * 0.2];
      drawPuff(pen, [Math.cos(angle) * (1 - size), Math.sin(angle) * (1 - size)], size, SMOKE, 0.4);
    }
  }
  hazes.set(kind, pen.canvas);
  return pen.canvas;
}

export interface CloudProps {
  centre: Point;
  /** In squares. */
  radius: number;
  kind: 'smoke' | 'light';
}

export function Cloud({ centre, radius, kind }: CloudProps): ReactElement {
  const reach = radius * SQUARE;
  const paint: Paint = (pen, view) =>
    about(pen, inUnits(centre), () => {
      pen.drawImage(hazeOf(kind), -reach, -reach, reach * 2, reach * 2);
      const edge = faded(kind === 'smoke' ? SMOKE : COLOURS.lamp, 0.6);
      stroke(pen, circle([0, 0], reach), edge, 1.4 * boldness(view), [6, 7]);
    });
  return <Drawing paint={paint} />;
}
