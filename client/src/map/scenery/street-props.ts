import { circle, fill, rounded, solid, stroke, TURN } from '../canvas/pen.ts';
import { disc, type Look, plank, shape, spaced } from './prop-parts.ts';

export const STREET_PROPS = {
  car: {
    fits: { by: 'stretching', size: [96, 192] },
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
  van: {
    fits: { by: 'stretching', size: [96, 192] },
    outline: () => shape('M-28-93h56q15 1 16 20v160q0 6-6 6h-76q-6 0-6-6v-160q1-19 16-20z'),
    colour: '#a9b0b4',
    askew: 0.02,
    details: (pen) => {
      solid(pen, shape('M-43-56l-7 1v8l7-1zM43-56l7 1v8l-7-1z'), '#29323b', 1.5);
      solid(pen, shape('M-37-66q37-11 74 0l-4 22h-66z'), '#101a25', 1.5);
      fill(pen, shape('M-26-67l10-2-5 22h-6z'), '#ffffff17');
      solid(pen, rounded(-37, -42, 74, 130, 4), '#c3c9cc', 1.5);
      stroke(pen, shape('M-22-30v106M-7-30v106M7-30v106M22-30v106'), '#00000021', 3);
      fill(pen, shape('M-39-81q2-8 16-9v6zM39-81q-2-8-16-9v6z'), '#ece8d4');
      fill(pen, shape('M-41 89h12v3h-12zM41 89h-12v3h12z'), '#b8392e');
    },
  },
  container: {
    outline: (width, length) => plank(width, length, 3),
    colour: '#2f5658',
    details: (pen, width, length) => {
      for (const y of spaced(Math.max(length - 18, 4), 12).places) {
        fill(pen, rounded(7 - width / 2, y - 2, width - 14, 3.5), '#1f3d40');
        fill(pen, rounded(7 - width / 2, y + 1.5, width - 14, 1), '#ffffff14');
      }
      for (const x of [1 - width / 2, width / 2 - 9]) {
        for (const y of [1 - length / 2, length / 2 - 8]) fill(pen, rounded(x, y, 8, 7), '#1a2f32');
      }
    },
  },
  /** The box is its trunk, which alone gives cover. */
  tree: {
    fits: { by: 'repeating', size: [24, 24] },
    outline: () => disc(11),
    colour: '#6b5138',
    askew: TURN / 2,
    details: (pen) => {
      const crown = disc(24);
      for (let bough = 0; bough < 7; bough++) {
        const angle = (bough / 7) * TURN;
        crown.addPath(circle([Math.cos(angle) * 27, Math.sin(angle) * 27], 16 + (bough % 3) * 2));
      }
      fill(pen, crown, '#3f6b4599');
      fill(pen, circle([-7, -9], 22), '#6a9a5c2e');
      solid(pen, disc(11), '#6b5138');
      stroke(pen, disc(6), '#00000038', 1.2);
    },
  },
  boat: {
    fits: { by: 'stretching', size: [74, 226] },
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
    fits: { by: 'repeating', size: [19, 19] },
    outline: () => disc(8),
    colour: '#77828c',
    details: (pen) => fill(pen, circle([-1, -1], 4), '#ffffff26'),
  },
} satisfies Record<string, Look>;
