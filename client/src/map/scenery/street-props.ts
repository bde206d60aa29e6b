import { circle, fill, rounded, solid, stroke, TURN } from '../canvas/pen.ts';
import { disc, type Look, plank, shape, spaced } from './prop-parts.ts';
import { VEHICLE_LOOKS } from './vehicle-looks.ts';

const BOAT = VEHICLE_LOOKS.boat('#6c7882');

export const STREET_PROPS = {
  car: { ...VEHICLE_LOOKS.car('#66799a'), askew: 0.035 },
  van: { ...VEHICLE_LOOKS.van('#a9b0b4'), askew: 0.02 },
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
    ...BOAT,
    fits: { by: 'stretching', size: [74, 226] },
    details: (pen, width, length) => {
      BOAT.details(pen, width, length);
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
