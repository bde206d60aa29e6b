import {
  buildOf,
  coincide,
  distanceTo,
  doorOf,
  type LayoutEdit,
  nearestOn,
  type Pieces,
  type Point,
} from '@setpiece/shared';
import { along, clamp, lengthOf } from '../../map/canvas/bounds.ts';
import type { Segment } from '../../map/canvas/pen.ts';
import { nearest, onMap, segmentsNear, squareUnder, welded } from './snap.ts';
import { adding, type Bench, type Kit, stamping } from './tool.ts';

/** In squares: a click this near to a wall is meant for it. */
const WALL_PULL = 0.45;
/** In squares: a piece of wall no longer than this becomes the opening, whole. */
const SHORT_WALL = 1.4;

export function openingOf(span: Segment, { opening, doorAv }: Pick<Kit, 'opening' | 'doorAv'>): Partial<Pieces> {
  if (opening === 'glass' || opening === 'bulletproof-glass') return { walls: [{ ...buildOf(opening), ...span }] };
  return { doors: [doorOf(span, opening === 'secret' ? 'closed' : opening, opening === 'secret', doorAv)] };
}

function wallAt(at: Point, bench: Bench): Segment | undefined {
  const pull = Math.max(WALL_PULL, bench.reach);
  return nearest(segmentsNear(at, bench, pull), (wall) => distanceTo(wall, at), pull);
}

/** One square of a wall. It lines up with the grid, since creatures go through it from square to square. */
function squareOf(wall: Segment, at: Point, free: boolean): Segment {
  const { from, to } = wall;
  if (lengthOf(wall) <= SHORT_WALL) return { from, to };
  const axis = Math.abs(to[0] - from[0]) >= Math.abs(to[1] - from[1]) ? 0 : 1;
  const [run, middle] = [to[axis] - from[axis], nearestOn(wall, at)[axis]];
  const width = Math.min(1 / Math.abs(run), 1);
  const centre = ((free ? middle : Math.floor(middle) + 0.5) - from[axis]) / run;
  const start = clamp(centre - width / 2, 0, 1 - width);
  return { from: along(wall, start), to: along(wall, start + width) };
}

function nearestEdge(at: Point, bench: Bench): Segment {
  const [x, y] = squareUnder(at, bench);
  const [across, down] = [at[0] - x - 0.5, at[1] - y - 0.5];
  const [column, row] = [x + Number(across > 0), y + Number(down > 0)];
  return Math.abs(across) > Math.abs(down)
    ? { from: [column, y], to: [column, y + 1] }
    : { from: [x, row], to: [x + 1, row] };
}

const cut = ({ from, to }: Segment, bench: Bench): LayoutEdit | undefined =>
  coincide(from, to)
    ? undefined
    : adding(bench, openingOf({ from: onMap(from, bench), to: onMap(to, bench) }, bench.kit));

export const openingTool = stamping({
  click(at, bench) {
    const wall = wallAt(at, bench);
    return cut(wall ? squareOf(wall, at, bench.free) : nearestEdge(at, bench), bench);
  },
  drag(start, end, bench) {
    const onWall = (at: Point): Point => {
      const [wall, point] = [wallAt(at, bench), welded(at, bench)];
      return wall && distanceTo(wall, point) <= WALL_PULL ? nearestOn(wall, point) : point;
    };
    return cut({ from: onWall(start), to: onWall(end) }, bench);
  },
});
