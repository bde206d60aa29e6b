import type { Side, VehicleBlock } from '@setpiece/shared';
import {
  about,
  COLOURS,
  cased,
  circle,
  faded,
  fill,
  type Pen,
  rounded,
  SQUARE,
  solid,
  stroke,
  TURN,
} from '../canvas/pen.ts';
import { Sprite } from '../canvas/sprite.ts';
import { shape } from '../scenery/prop-parts.ts';
import { VEHICLE_LOOKS } from '../scenery/vehicle-looks.ts';
import { type Badge, drawBadges } from './badges.ts';

export interface VehicleAppearance extends Pick<VehicleBlock, 'shape' | 'paint'> {
  side: Side;
  span: number;
  /** Eighths of a turn from north. */
  facing: number;
  /** 0 is stopped, and each speed category is one more. */
  pace?: number;
  totaled?: boolean;
  badges?: readonly Badge[];
  selected?: boolean;
  targeted?: boolean;
  hidden?: boolean;
  ghost?: boolean;
}

export const USUAL_PAINT = '#66799a';
const MARGIN = 44;
/** A vehicle is longer than it is wide, so it may overhang its squares a little. */
const OVERHANG = 1.1;

/** Nose up and about the origin, `length` units long. */
export function drawVehicle(
  pen: Pen,
  model: Pick<VehicleAppearance, 'shape' | 'paint' | 'totaled'>,
  length: number,
): void {
  const { outline, colour, details, fits } = VEHICLE_LOOKS[model.shape](model.paint ?? USUAL_PAINT);
  const body = outline(...fits.size);
  const draw = (): void => {
    pen.lineJoin = 'round';
    about(pen, [4, 5], () => fill(pen, body, '#00000052'));
    solid(pen, body, colour);
    details(pen, ...fits.size);
    if (!model.totaled) return;
    fill(pen, body, '#0b0d10a8');
    stroke(pen, shape('M-14-84l12 20-14 10 18 18M20-70l-10 16 14 8'), '#ffffff59', 2);
    for (const [x, y, radius] of [
      [-6, -64, 20],
      [14, -52, 16],
      [28, -70, 12],
    ] as const)
      fill(pen, circle([x, y], radius), '#8d949b73');
  };
  about(pen, [0, 0], draw, { scale: length / fits.size[1] });
}

/** More of them, and longer, the faster it goes. */
function drawStreaks(pen: Pen, length: number, pace: number): void {
  pen.lineCap = 'round';
  for (let streak = 0; streak <= pace; streak++) {
    const x = (streak / pace - 0.5) * length * 0.3;
    stroke(pen, shape(`M${x} ${length / 2 + 2}v${8 + pace * 4 + (streak % 2) * 7}`), '#ffffffa0', 2.2);
  }
}

export function vehicleSprite(appearance: VehicleAppearance): Sprite {
  const { side, span, facing, pace = 0, badges = [], selected, targeted, hidden, ghost } = appearance;
  const across = span * SQUARE;
  return new Sprite([across + MARGIN * 2, across + MARGIN * 2], (pen) => {
    // The squares that it fills, which are more than its picture covers.
    const space = rounded(2 - across / 2, 2 - across / 2, across - 4, across - 4, 10);
    fill(pen, space, faded(COLOURS[side], 0.07));
    if (targeted || selected) cased(pen, space, targeted ? COLOURS.act : COLOURS.text, 2);
    else stroke(pen, space, faded(COLOURS[side], 0.55), 1.5, hidden || ghost ? [6, 5] : []);
    pen.globalAlpha = hidden || ghost ? 0.55 : 1;
    const draw = (): void => {
      if (pace > 0) drawStreaks(pen, across * OVERHANG, pace);
      drawVehicle(pen, appearance, across * OVERHANG);
    };
    about(pen, [0, 0], draw, { angle: (facing * TURN) / 8 });
    pen.globalAlpha = 1;
    drawBadges(pen, badges, across * 0.62);
  });
}
