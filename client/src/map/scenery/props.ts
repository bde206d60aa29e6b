import type { Prop, PropKind } from '@setpiece/shared';
import { boundsOfBox, near } from '../canvas/bounds.ts';
import type { View } from '../canvas/Drawing.tsx';
import { about, circle, fill, inUnits, type Pen, rounded, solid, stroke, TURN } from '../canvas/pen.ts';
import { scatter } from './scatter.ts';

/** Drawn upright about its middle in a box of `size` units, then turned and stretched to the prop's own box. */
interface Look {
  size: readonly [number, number];
  outline: () => Path2D;
  colour: string;
  details: (pen: Pen) => void;
  /** The most that it stands out of true, in radians. */
  askew?: number;
}

const shape = (data: string): Path2D => new Path2D(data);
const plank = (width: number, height: number, radius: number): Path2D =>
  rounded(-width / 2, -height / 2, width, height, radius);
const disc = (radius: number): Path2D => circle([0, 0], radius);

const LOOKS: Record<PropKind, Look> = {
  crate: {
    size: [48, 48],
    outline: () => plank(38, 38, 2),
    colour: '#84693f',
    askew: 0.07,
    details: (pen) => {
      fill(pen, plank(28, 28, 0), '#755c3a');
      stroke(pen, shape('M-7-14v28M0-14v28M7-14v28'), '#00000024', 1);
      const brace = shape('M-13-13l26 26M13-13l-26 26');
      stroke(pen, brace, '#4a3923', 5.5);
      stroke(pen, brace, '#8a6e45', 3);
      stroke(pen, plank(28, 28, 0), '#4a3923', 1.5);
      stroke(pen, shape('M-17 17v-34h34'), '#ffffff21', 1);
    },
  },
  barrel: {
    size: [48, 48],
    outline: () => disc(16),
    colour: '#47617a',
    askew: TURN / 2,
    details: (pen) => {
      fill(pen, disc(11.5), '#3d556b');
      stroke(pen, disc(11.5), '#25384a', 1.5);
      stroke(pen, disc(14), '#ffffff1f', 1);
      fill(pen, circle([5, -4], 2.4), '#9db1c2');
    },
  },
  desk: {
    size: [48, 96],
    outline: () => plank(42, 94, 3),
    colour: '#8a7050',
    details: (pen) => {
      stroke(pen, plank(36, 88, 2), '#ffffff14', 1);
      solid(pen, rounded(-10, -28, 19, 29, 2), '#26313c', 1);
      fill(pen, rounded(-7, -25, 10, 23, 1), '#3d566b');
      about(pen, [0, 24], () => fill(pen, plank(22, 17, 1), '#d9d2c0'), { angle: 0.08 });
      stroke(pen, shape('M-6 19v10M-2 19v10M2 19v7'), '#00000040', 1);
      solid(pen, circle([10, -38], 3.2), '#e6e0d2', 1);
    },
  },
  car: {
    size: [96, 192],
    outline: () => shape('M-22-90h44q19 1 20 26v132q0 21-18 22h-48q-18-1-18-22v-132q1-25 20-26z'),
    colour: '#66799a',
    askew: 0.035,
    details: (pen) => {
      solid(pen, shape('M-41-30l-7 2v6l7-1zM41-30l7 2v6l-7-1z'), '#66799a', 1.5);
      solid(pen, shape('M-33-38q33-13 66 0l-2 96q-31 11-62 0z'), '#101a25', 1.5);
      fill(pen, shape('M-24-38l10-3-6 19-5 1z'), '#ffffff17');
      stroke(pen, shape('M-33-38l8 20M33-38l-8 20M-31 58l7-16M31 58l-7-16M-33 12h66'), '#66799a', 2.5);
      solid(pen, rounded(-26, -20, 52, 64, 8), '#7b8fb0', 1.5);
      stroke(pen, shape('M-19-82l-5 36M19-82l5 36M-26 72q26 6 52 0'), '#00000038', 1.5);
      fill(pen, shape('M-35-75q2-10 17-12l1 6q-10 2-18 6zM35-75q-2-10-17-12l-1 6q10 2 18 6z'), '#ece8d4');
      fill(pen, shape('M-33 84h16v5h-12zM33 84h-16v5h12z'), '#b8392e');
    },
  },
  cabinet: {
    size: [48, 96],
    outline: () => plank(30, 78, 2),
    colour: '#65717d',
    details: (pen) => {
      stroke(pen, shape('M-15-13h30M-15 13h30'), '#00000059', 1.5);
      stroke(pen, shape('M-10-31v10M-10-5v10M-10 21v10'), '#b4bdc5', 2);
    },
  },
  pillar: {
    size: [29, 29],
    outline: () => plank(29, 29, 1),
    colour: '#b4bdc5',
    details: (pen) => stroke(pen, plank(21, 21, 0), '#0000001f', 1.5),
  },
  container: {
    size: [96, 240],
    outline: () => plank(96, 240, 3),
    colour: '#2f5658',
    details: (pen) => {
      for (let y = -108; y < 110; y += 12) {
        fill(pen, rounded(-41, y, 82, 3.5), '#1f3d40');
        fill(pen, rounded(-41, y + 3.5, 82, 1), '#ffffff14');
      }
      fill(pen, shape('M-47-119h8v7h-8zM39-119h8v7h-8zM-47 112h8v7h-8zM39 112h8v7h-8z'), '#1a2f32');
    },
  },
  boat: {
    size: [74, 226],
    outline: () => shape('M0-113q37 40 37 120l-2 106h-70l-2-106q0-80 37-120z'),
    colour: '#6c7882',
    details: (pen) => {
      const deck = shape('M0-101q29 36 29 108l-2 98h-54l-2-98q0-72 29-108z');
      fill(pen, deck, '#4c3e32');
      stroke(pen, shape('M0-98v202M-10-82v186M10-82v186M-20-54v158M20-54v158'), '#00000030', 1);
      solid(pen, rounded(-22, -22, 44, 64, 6), '#8a959e');
      fill(pen, rounded(-18, -17, 36, 14, 3), '#101a25');
      solid(pen, rounded(-9, 96, 18, 22, 4), '#29323b', 1.5);
      stroke(pen, shape('M17-77q20 2 36-6M30 101q12 7 26 5'), '#b79c6e', 1.5);
    },
  },
  bollard: {
    size: [19, 19],
    outline: () => disc(8),
    colour: '#77828c',
    details: (pen) => fill(pen, circle([-1, -1], 4), '#ffffff26'),
  },
  chair: {
    size: [29, 29],
    outline: () => disc(12.5),
    colour: '#2a3541',
    askew: 0.4,
    details: (pen) => solid(pen, shape('M-13-5q13-16 26 0l-3 2q-10-9-20 0z'), '#3d4b5a', 1.2),
  },
};

function drawProp(pen: Pen, { kind, at, size }: Prop): void {
  const look = LOOKS[kind];
  const [width, height] = inUnits(size);
  const [x, y] = inUnits([at[0] + size[0] / 2, at[1] + size[1] / 2]);
  const lying = width > height;
  const angle = (lying ? TURN / 4 : 0) + (scatter(...at) * 2 - 1) * (look.askew ?? 0);
  const outline = look.outline();
  const stretch = (): void => pen.scale(Math.min(width, height) / look.size[0], Math.max(width, height) / look.size[1]);
  const shadow = (): void => {
    stretch();
    fill(pen, outline, '#00000052');
  };
  const body = (): void => {
    stretch();
    solid(pen, outline, look.colour);
    look.details(pen);
  };
  about(pen, [x + 4, y + 5], shadow, { angle });
  about(pen, [x, y], body, { angle });
}

export function drawProps(pen: Pen, view: View, props: readonly Prop[]): void {
  pen.lineJoin = 'round';
  for (const prop of props) if (near(boundsOfBox(prop), view.bounds, 1)) drawProp(pen, prop);
}
