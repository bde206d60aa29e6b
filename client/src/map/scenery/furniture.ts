import { about, circle, fill, rounded, solid, stroke, TURN } from '../canvas/pen.ts';
import { disc, type Look, plank, shape, spaced } from './prop-parts.ts';

export const FURNITURE = {
  crate: {
    fits: { by: 'repeating', size: [48, 48] },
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
    fits: { by: 'repeating', size: [48, 48] },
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
  chair: {
    fits: { by: 'repeating', size: [29, 29] },
    outline: () => disc(12.5),
    colour: '#2a3541',
    askew: 0.4,
    details: (pen) => solid(pen, shape('M-13-5q13-16 26 0l-3 2q-10-9-20 0z'), '#3d4b5a', 1.2),
  },
  table: {
    outline: (width, length) => plank(width - 6, length - 6, 6),
    colour: '#7a5c3e',
    details: (pen, width, length) => {
      const { places, step } = spaced(width - 6, 11);
      for (const x of places.slice(1)) fill(pen, rounded(x - step / 2, 5 - length / 2, 1, length - 10), '#00000030');
      stroke(pen, plank(width - 11, length - 11, 4), '#ffffff17', 1);
    },
  },
  desk: {
    outline: (width, length) => plank(width - 6, length - 2, 3),
    colour: '#8a7050',
    details: (pen, width, length) => {
      stroke(pen, plank(width - 12, length - 8, 2), '#ffffff14', 1);
      const workplace = (): void => {
        solid(pen, rounded(-10, -28, 19, 29, 2), '#26313c', 1);
        fill(pen, rounded(-7, -25, 10, 23, 1), '#3d566b');
        about(pen, [0, 24], () => fill(pen, plank(22, 17, 1), '#d9d2c0'), { angle: 0.08 });
        stroke(pen, shape('M-6 19v10M-2 19v10M2 19v7'), '#00000040', 1);
        solid(pen, circle([10, -38], 3.2), '#e6e0d2', 1);
      };
      const { places, step } = spaced(length, 96);
      for (const y of places) about(pen, [0, y], workplace, { scale: Math.min(1, step / 96, width / 48) });
    },
  },
  sofa: {
    outline: (width, length) => plank(width - 8, length - 4, 7),
    colour: '#5a3a3c',
    details: (pen, width, length) => {
      const { places, step } = spaced(Math.max(length - 22, 4), 36);
      for (const y of places) about(pen, [4, y], () => solid(pen, plank(width - 20, step, 4), '#7a5052', 1.2));
    },
  },
  cabinet: {
    outline: (width, length) => plank(width - 18, length - 18, 2),
    colour: '#65717d',
    details: (pen, width, length) => {
      const { places, step } = spaced(Math.max(length - 18, 4), 26);
      const half = Math.max(width - 18, 1) / 2;
      for (const y of places.slice(1)) stroke(pen, shape(`M${-half} ${y - step / 2}H${half}`), '#00000059', 1.5);
      for (const y of places) stroke(pen, shape(`M${5 - half} ${y - 5}v10`), '#b4bdc5', 2);
    },
  },
  pillar: {
    outline: (width, length) => plank(width, length, 1),
    colour: '#b4bdc5',
    details: (pen, width, length) => stroke(pen, plank(width - 8, length - 8, 0), '#0000001f', 1.5),
  },
} satisfies Record<string, Look>;
