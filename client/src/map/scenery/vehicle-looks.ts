import type { VehicleShape } from '@setpiece/shared';
import { circle, fill, type Pen, rounded, solid, stroke } from '../canvas/pen.ts';
import { disc, type Look, plank, shape } from './prop-parts.ts';

/** A look of one size, which whoever draws it scales. */
export type VehicleLook = Look & Required<Pick<Look, 'fits'>>;

const [GLASS, RUBBER, STEEL] = ['#101a25', '#1a2028', '#29323b'];
const [HEADLAMP, TAIL_LAMP, GLINT, SEAM] = ['#ece8d4', '#b8392e', '#ffffff17', '#00000038'];

const sized = (width: number, length: number): VehicleLook['fits'] => ({ by: 'stretching', size: [width, length] });

/** A panel that catches the light, whatever the paint. */
function raised(pen: Pen, path: Path2D, paint: string): void {
  solid(pen, path, paint, 1.5);
  fill(pen, path, '#ffffff24');
}

/** The bonnet, windscreen and mirrors of anything with a flat nose, `front` units ahead of the middle. */
function drawCab(pen: Pen, front: number): void {
  pen.save();
  pen.translate(0, 93 - front);
  solid(pen, shape('M-43-56l-7 1v8l7-1zM43-56l7 1v8l-7-1z'), STEEL, 1.5);
  solid(pen, shape('M-37-66q37-11 74 0l-4 22h-66z'), GLASS, 1.5);
  fill(pen, shape('M-26-67l10-2-5 22h-6z'), GLINT);
  fill(pen, shape('M-39-81q2-8 16-9v6zM39-81q-2-8-16-9v6z'), HEADLAMP);
  pen.restore();
}

const boxy = (): Path2D => shape('M-28-93h56q15 1 16 20v160q0 6-6 6h-76q-6 0-6-6v-160q1-19 16-20z');

/** The north-facing picture of each shape of vehicle, in any paint. */
export const VEHICLE_LOOKS: Record<VehicleShape, (paint: string) => VehicleLook> = {
  car: (colour) => ({
    colour,
    fits: sized(96, 192),
    outline: () => shape('M-22-90h44q19 1 20 26v132q0 21-18 22h-48q-18-1-18-22v-132q1-25 20-26z'),
    details: (pen) => {
      solid(pen, shape('M-41-30l-7 2v6l7-1zM41-30l7 2v6l-7-1z'), colour, 1.5);
      solid(pen, shape('M-33-38q33-13 66 0l-2 96q-31 11-62 0z'), GLASS, 1.5);
      fill(pen, shape('M-24-38l10-3-6 19-5 1z'), GLINT);
      stroke(pen, shape('M-33-38l8 20M33-38l-8 20M-31 58l7-16M31 58l-7-16M-33 12h66'), colour, 2.5);
      raised(pen, rounded(-26, -20, 52, 64, 8), colour);
      stroke(pen, shape('M-19-82l-5 36M19-82l5 36M-26 72q26 6 52 0'), SEAM, 1.5);
      fill(pen, shape('M-35-75q2-10 17-12l1 6q-10 2-18 6zM35-75q-2-10-17-12l-1 6q10 2 18 6z'), HEADLAMP);
      fill(pen, shape('M-33 84h16v5h-12zM33 84h-16v5h12z'), TAIL_LAMP);
    },
  }),
  van: (colour) => ({
    colour,
    fits: sized(96, 192),
    outline: boxy,
    details: (pen) => {
      drawCab(pen, 93);
      raised(pen, rounded(-37, -42, 74, 130, 4), colour);
      stroke(pen, shape('M-22-30v106M-7-30v106M7-30v106M22-30v106'), '#00000021', 3);
      fill(pen, shape('M-41 89h12v3h-12zM41 89h-12v3h12z'), TAIL_LAMP);
    },
  }),
  pickup: (colour) => ({
    colour,
    fits: sized(96, 192),
    outline: boxy,
    details: (pen) => {
      drawCab(pen, 93);
      raised(pen, rounded(-35, -43, 70, 46, 5), colour);
      solid(pen, rounded(-36, 10, 72, 76, 3), STEEL, 1.5);
      stroke(pen, shape('M-22 14v68M-7 14v68M7 14v68M22 14v68'), GLINT, 2);
    },
  }),
  bus: (colour) => ({
    colour,
    fits: sized(96, 260),
    outline: () => plank(88, 256, 12),
    details: (pen) => {
      drawCab(pen, 132);
      raised(pen, rounded(-38, -80, 76, 202, 5), colour);
      for (const y of [-56, 6, 68]) solid(pen, rounded(-16, y, 32, 28, 3), '#8a959e', 1.5);
    },
  }),
  bike: (colour) => ({
    colour: RUBBER,
    fits: sized(80, 192),
    outline: () => plank(16, 170, 8),
    details: (pen) => {
      stroke(pen, shape('M-36-38l20-10h32l20 10'), STEEL, 7);
      solid(pen, shape('M0-70q18 4 18 26l4 40-8 16v52l-14 8-14-8v-52l-8-16 4-40q0-22 18-26z'), colour);
      solid(pen, rounded(-11, 4, 22, 54, 10), GLASS, 1.5);
      fill(pen, circle([0, -62], 6), HEADLAMP);
    },
  }),
  buggy: (colour) => ({
    colour,
    fits: sized(120, 192),
    outline: () => plank(78, 160, 22),
    details: (pen) => {
      for (const x of [-58, 36]) for (const y of [-70, 26]) solid(pen, rounded(x, y, 22, 46, 6), RUBBER);
      solid(pen, rounded(-26, -16, 52, 70, 10), GLASS, 1.5);
      stroke(pen, shape('M-24-34h48'), STEEL, 7);
      fill(pen, shape('M-26-74h14v7h-14zM12-74h14v7h-14z'), HEADLAMP);
    },
  }),
  tank: (colour) => ({
    colour,
    fits: sized(120, 200),
    outline: () => plank(92, 156, 8),
    details: (pen) => {
      for (const x of [-58, 36]) {
        solid(pen, rounded(x, -82, 22, 168, 7), RUBBER);
        stroke(pen, shape(`M${x + 11}-76v158`), GLINT, 18, [3, 7]);
      }
      solid(pen, rounded(-5, -100, 10, 90, 2), STEEL, 1.5);
      raised(pen, rounded(-29, -24, 58, 72, 20), colour);
      stroke(pen, circle([9, 20], 9), SEAM, 2);
    },
  }),
  boat: (colour) => ({
    colour,
    fits: sized(84, 226),
    outline: () => shape('M0-113q37 40 37 120l-2 106h-70l-2-106q0-80 37-120z'),
    details: (pen) => {
      fill(pen, shape('M0-101q29 36 29 108l-2 98h-54l-2-98q0-72 29-108z'), '#4c3e32');
      stroke(pen, shape('M0-98v202M-10-82v186M10-82v186M-20-54v158M20-54v158'), '#00000030', 1);
      solid(pen, rounded(-22, -22, 44, 64, 6), '#8a959e');
      fill(pen, rounded(-18, -17, 36, 14, 3), GLASS);
      solid(pen, rounded(-9, 96, 18, 22, 4), STEEL, 1.5);
    },
  }),
  plane: (colour) => ({
    colour,
    fits: sized(190, 200),
    outline: () =>
      shape('M0-98q15 14 15 66l78 34v18l-78-12-4 56 28 18v12l-39-6-39 6v-12l28-18-4-56-78 12v-18l78-34q0-52 15-66z'),
    details: (pen) => {
      solid(pen, rounded(-8, -68, 16, 36, 8), GLASS, 1.5);
      stroke(pen, shape('M0 56v34M-84 10l66-16M84 10l-66-16'), SEAM, 2);
    },
  }),
  glider: (colour) => ({
    colour,
    fits: sized(190, 200),
    outline: () => shape('M0-60q70 4 92 70l-10 22q-36-30-82-30t-82 30l-10-22q22-66 92-70z'),
    details: (pen) => stroke(pen, shape('M0-60v62M-34-53l6 58M34-53l-6 58M-66-30l10 45M66-30l-10 45'), SEAM, 2),
  }),
  rotor: (colour) => ({
    colour,
    fits: sized(160, 200),
    outline: () => shape('M0-78q30 4 30 52t-23 58l-2 48h20v10h-20l-5 8-5-8h-20v-10h20l-2-48q-23-10-23-58t30-52z'),
    details: (pen) => {
      solid(pen, shape('M0-72q20 3 23 28h-46q3-25 23-28z'), GLASS, 1.5);
      fill(pen, circle([0, -16], 78), '#ffffff12');
      stroke(pen, shape('M-55-71l110 110M55-71l-110 110'), STEEL, 6);
    },
  }),
  balloon: (colour) => ({
    colour,
    fits: sized(200, 200),
    outline: () => disc(88),
    details: (pen) => {
      stroke(pen, disc(52), '#ffffff38', 70, [27.2, 27.2]);
      raised(pen, disc(17), colour);
    },
  }),
};
