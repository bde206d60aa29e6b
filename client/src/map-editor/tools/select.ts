import {
  boxAround,
  boxHolds,
  coincide,
  cornersOfBox,
  everyPiece,
  extentOf,
  type LayoutEdit,
  type Picked,
  type Pieces,
  type Point,
  pickedFrom,
  pickWhere,
  shifted,
  tidyPoint,
  turned,
} from '@setpiece/shared';
import { clamp } from '../../map/canvas/bounds.ts';
import { handlesOf, pickAtCorner, pickWithin, pieceAt } from './hits.ts';
import { apart, nearest, onGrid, welded } from './snap.ts';
import { adding, type Bench, type Gesture, hasPicked, IDLE, isClick, picking, type Step, type Tool } from './tool.ts';

/** As much of a shift as keeps the pieces on the map, in whole squares unless the grid is set aside. */
function fittingShift(pieces: Pieces, shift: Point, { scene, free }: Bench): Point {
  const [near, , far] = cornersOfBox(extentOf(pieces));
  const along = (axis: 0 | 1, room: number): number =>
    free
      ? clamp(shift[axis], -near[axis], room - far[axis])
      : clamp(Math.round(shift[axis]), Math.ceil(-near[axis]), Math.floor(room - far[axis]));
  return tidyPoint([along(0, scene.columns), along(1, scene.rows)]);
}

export function moving(bench: Bench, picked: Picked, by: Point): LayoutEdit | undefined {
  const shift = fittingShift(pickedFrom(bench.blueprint, picked), by, bench);
  return coincide(shift, [0, 0]) ? undefined : { do: 'move-pieces', ...picking(bench, picked), shift };
}

export function turning(bench: Bench): LayoutEdit {
  const shift = fittingShift(turned(pickedFrom(bench.blueprint, bench.picked)), [0, 0], bench);
  return { do: 'move-pieces', ...picking(bench, bench.picked), shift, turn: true };
}

/** The copy lands a square away, so that it can be seen and dragged. */
export function duplicating(bench: Bench): LayoutEdit {
  const pieces = pickedFrom(bench.blueprint, bench.picked);
  const onward = fittingShift(pieces, [1, 1], bench);
  const shift = coincide(onward, [0, 0]) ? fittingShift(pieces, [-1, -1], bench) : onward;
  return { do: 'copy-pieces', ...picking(bench, bench.picked), shift };
}

function pasting(pieces: Pieces, at: Point, bench: Bench): LayoutEdit {
  const { at: corner, size } = extentOf(pieces);
  const toPointer: Point = [at[0] - corner[0] - size[0] / 2, at[1] - corner[1] - size[1] / 2];
  return adding(bench, shifted(pieces, fittingShift(pieces, toPointer, bench)));
}

function clicked(at: Point, toggles: boolean, bench: Bench): Picked {
  const hit = pieceAt(at, bench);
  const kept = new Set(toggles ? everyPiece(pickedFrom(bench.blueprint, bench.picked)) : []);
  return pickWhere(bench.blueprint, (piece) => kept.has(piece) !== (piece === hit));
}

/** A floor moves only once it is picked. Otherwise there would be nowhere in a room to start a marquee. */
function grabbed(at: Point, bench: Bench): Step {
  const { blueprint, picked, reach } = bench;
  const chosen = pickedFrom(blueprint, picked);
  const corner = nearest(handlesOf(bench), (handle) => apart(handle, at), reach * 0.8);
  if (corner) {
    const isBox = chosen.walls.length + chosen.doors.length === 0;
    return { gesture: { is: 'reshaping', corner, picked: isBox ? picked : pickAtCorner(corner, bench) } };
  }
  const [hit, all] = [pieceAt(at, bench), everyPiece(chosen)];
  const isFloor = !hit || blueprint.floors.some((floor) => floor === hit);
  const isInside = isFloor && all.length > 1 && boxHolds(extentOf(chosen), at);
  if (isInside || (hit && all.includes(hit))) return { gesture: { is: 'moving', from: at, picked } };
  if (isFloor) return { gesture: { is: 'spanning', from: at } };
  const pick = pickWhere(blueprint, (piece) => piece === hit);
  return { gesture: { is: 'moving', from: at, picked: pick }, pick };
}

function dropped(gesture: Gesture, at: Point, bench: Bench): Omit<Step, 'gesture'> {
  switch (gesture.is) {
    case 'spanning':
      return { pick: pickWithin(boxAround([gesture.from, at]), bench) };
    case 'moving':
      return { edit: moving(bench, gesture.picked, [at[0] - gesture.from[0], at[1] - gesture.from[1]]) };
    case 'pasting':
      return { edit: pasting(gesture.pieces, at, bench) };
    case 'reshaping': {
      const { corner: from, picked } = gesture;
      const to = picked.walls || picked.doors ? welded(at, bench) : onGrid(at, bench);
      return coincide(from, to) ? {} : { edit: { do: 'move-corner', ...picking(bench, picked), from, to } };
    }
    default:
      return {};
  }
}

export const selectTool: Tool = (gesture, input, bench) => {
  // The selection lapses when the map changes beneath it, and so must a drag of it.
  if ('picked' in gesture && !hasPicked(bench)) return { gesture: IDLE };
  const isPasting = gesture.is === 'pasting';
  if (input.is === 'drag-end' || (isPasting && isClick(input)))
    return { gesture: IDLE, ...dropped(gesture, input.at, bench) };
  if (isClick(input)) return { gesture: IDLE, pick: clicked(input.at, input.shift, bench) };
  return input.is === 'drag-start' && !isPasting ? grabbed(input.at, bench) : { gesture };
};
