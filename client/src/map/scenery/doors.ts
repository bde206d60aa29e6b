import type { Door, Doorway, Pieces, Point } from '@setpiece/shared';
import { along, angleOf, boundsOfSegment, lengthOf, near } from '../canvas/bounds.ts';
import { boldness, type View } from '../canvas/Drawing.tsx';
import {
  about,
  COLOURS,
  circle,
  faded,
  inUnits,
  type Pen,
  type Segment,
  SQUARE,
  segmentsPath,
  solid,
  stroke,
  TURN,
} from '../canvas/pen.ts';

/** In squares. A wider doorway has two leaves. */
const WIDEST_LEAF = 1.6;
/** In squares: an open leaf stops nothing, so it should not seem to reach far into the room. */
const LONGEST_OPEN_LEAF = 1.3;
const SWING = TURN * 0.3;

/** Looking from `from` to `to`, a door opens to the right. */
export function leavesOf(door: Pick<Door, 'from' | 'to' | 'open'>): Segment[] {
  const double = lengthOf(door) > WIDEST_LEAF;
  const meeting = along(door, double ? 0.5 : 1);
  const leaf = (hinge: Point, swing: number): Segment => {
    const shut = { from: hinge, to: meeting };
    if (!door.open) return shut;
    const angle = angleOf(shut) + swing;
    const length = Math.min(lengthOf(shut) * 0.9, LONGEST_OPEN_LEAF);
    return { from: hinge, to: [hinge[0] + Math.cos(angle) * length, hinge[1] + Math.sin(angle) * length] };
  };
  return double ? [leaf(door.from, SWING), leaf(door.to, -SWING)] : [leaf(door.from, SWING)];
}

const SECRET = '#c9a2ff';

/** Each state has a sign as well as a colour. They are strokes in a box 12 units across. */
const SIGNS = {
  locked: { colour: COLOURS.act, path: 'M-3.2-.4h6.4v4.2h-6.4zM-2-.4v-1.8a2 2 0 0 1 4 0v1.8M-3 1.7h6' },
  secret: { colour: SECRET, path: 'M2.6-2.8c-1.2-1.8-5.2-1.6-5.2.7 0 2.7 5.4 1.4 5.4 4.2 0 2.4-4.4 2.5-5.6.6' },
  broken: { colour: COLOURS.foes, path: 'M1.5-4.5l-4 4.5h5l-4 4.5' },
} as const;
const STATES = ['locked', 'secret', 'broken'] as const;
const LEAST_ZOOM_FOR_SIGNS = 0.25;

function drawSigns(pen: Pen, view: View, door: Doorway): void {
  const signs = STATES.filter((state) => door[state]).map((state) => SIGNS[state]);
  const scale = boldness(view) * 1.1;
  for (const [index, { colour, path }] of signs.entries()) {
    const aside = ((index - (signs.length - 1) / 2) * 16 * scale) / SQUARE / lengthOf(door);
    const sign = (): void => {
      solid(pen, circle([0, 0], 8), colour, 1.5);
      stroke(pen, new Path2D(path), COLOURS.ink, 1.7);
    };
    about(pen, inUnits(along(door, 0.5 + aside)), sign, { scale });
  }
}

/** What hangs from the hinge of a leaf that was kicked in, and the rest of it on the floor. */
const splinters = (leaf: Segment): Segment[] => {
  const [x, y] = along(leaf, 1.05);
  return [
    { from: leaf.from, to: along(leaf, 0.4) },
    { from: along(leaf, 0.68), to: [x + (y - leaf.from[1]) * 0.25, y - (x - leaf.from[0]) * 0.25] },
  ];
};

const leavesPath = (doors: readonly Doorway[]): Path2D =>
  segmentsPath(doors.flatMap((door) => (door.broken ? leavesOf(door).flatMap(splinters) : leavesOf(door))));

export function drawDoors(pen: Pen, view: View, doors: Readonly<Pieces['doors']>, highlighted?: string): void {
  const shown = doors.filter((door) => near(boundsOfSegment(door), view.bounds, LONGEST_OPEN_LEAF + 0.5));
  const lit = shown.filter(({ id }) => id !== undefined && id === highlighted);
  const width = Math.max(5.5, 2 / view.zoom);
  stroke(pen, segmentsPath(shown.filter(({ open }) => open)), faded(COLOURS.door, 0.55), 1.5, [4, 5]);
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
  stroke(pen, segmentsPath([...lit, ...lit.flatMap(leavesOf)]), faded(COLOURS.act, 0.35), width + 16);
  stroke(pen, leavesPath(shown), COLOURS.ink, width + 4);
  stroke(pen, leavesPath(shown.filter(({ secret }) => !secret)), COLOURS.door, width);
  stroke(pen, leavesPath(shown.filter(({ secret }) => secret)), SECRET, width);
  stroke(pen, leavesPath(lit), COLOURS.act, width);
  if (view.zoom >= LEAST_ZOOM_FOR_SIGNS) for (const door of shown) drawSigns(pen, view, door);
}
