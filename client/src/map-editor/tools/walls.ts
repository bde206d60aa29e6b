import { coincide, cornersOfBox, distanceTo, type LayoutEdit, type Point } from '@setpiece/shared';
import { apart, solidBox, welded } from './snap.ts';
import { adding, type Bench, type Gesture, IDLE, isClick, stamping, type Tool } from './tool.ts';

const wallBetween = (from: Point, to: Point, bench: Bench): LayoutEdit | undefined =>
  coincide(from, to) ? undefined : adding(bench, { walls: [{ ...bench.kit.build, from, to }] });

/** The corners of the chain so far, less those whose walls have been undone. */
function cornersOf(gesture: Gesture, { blueprint: { walls, doors } }: Bench): Point[] {
  if (gesture.is !== 'chain') return [];
  const stands = (corner: Point, place: number): boolean =>
    place === 0 || [...walls, ...doors].some((segment) => distanceTo(segment, corner) < 0.01);
  return gesture.corners.slice(0, gesture.corners.findLastIndex(stands) + 1);
}

/** Each click adds one wall at once, so that nothing is lost with a chain that is never finished. */
export const wallTool: Tool = (gesture, input, bench) => {
  if (input.is === 'drag-start') return { gesture: { is: 'spanning', from: input.at } };
  if (input.is === 'drag-end' && gesture.is === 'spanning')
    return { gesture: IDLE, edit: wallBetween(welded(gesture.from, bench), welded(input.at, bench), bench) };
  if (!isClick(input)) return { gesture };

  const corners = cornersOf(gesture, bench);
  const [first, last, corner] = [corners[0], corners.at(-1), welded(input.at, bench)];
  if (!first || !last) return { gesture: { is: 'chain', corners: [corner] } };
  if (coincide(corner, last) || apart(input.at, last) <= bench.reach / 2) return { gesture: IDLE };
  return {
    gesture: coincide(corner, first) ? IDLE : { is: 'chain', corners: [...corners, corner] },
    edit: wallBetween(last, corner, bench),
  };
};

export const roomTool = stamping({
  drag(start, end, bench) {
    const box = solidBox([welded(start, bench), welded(end, bench)]);
    if (!box) return undefined;
    const { build, roomFloor } = bench.kit;
    const corners = cornersOfBox(box);
    return adding(bench, {
      walls: corners.map((from, index) => ({ ...build, from, to: corners[index + 1] ?? corners[0] })),
      // A picture has its floors painted in.
      floors: roomFloor === 'none' || bench.scene.picture ? [] : [{ kind: roomFloor, ...box }],
    });
  },
});
