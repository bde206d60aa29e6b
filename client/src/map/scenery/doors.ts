import type { Door, Point } from '@setpiece/shared';
import { along, angleOf, boundsOfSegment, lengthOf, near } from '../canvas/bounds.ts';
import type { View } from '../canvas/Drawing.tsx';
import { COLOURS, faded, type Pen, type Segment, segmentsPath, stroke, TURN } from '../canvas/pen.ts';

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

export function drawDoors(pen: Pen, view: View, doors: readonly Door[], highlighted: string | undefined): void {
  const shown = doors.filter((door) => near(boundsOfSegment(door), view.bounds, LONGEST_OPEN_LEAF + 0.2));
  const lit = shown.filter(({ id }) => id === highlighted);
  const leaves = segmentsPath(shown.flatMap(leavesOf));
  const width = Math.max(5.5, 2 / view.zoom);
  stroke(pen, segmentsPath(shown.filter(({ open }) => open)), faded(COLOURS.door, 0.55), 1.5, [4, 5]);
  pen.lineCap = 'round';
  stroke(pen, segmentsPath([...lit, ...lit.flatMap(leavesOf)]), faded(COLOURS.act, 0.35), width + 16);
  stroke(pen, leaves, COLOURS.ink, width + 4);
  stroke(pen, leaves, COLOURS.door, width);
  stroke(pen, segmentsPath(lit.flatMap(leavesOf)), COLOURS.act, width);
}
