import {
  type Box,
  boxOfPatch,
  EDITOR_LIMITS,
  type LayoutEdit,
  type Point,
  PROPS,
  type Prop,
  tidyPoint,
} from '@setpiece/shared';
import { clamp } from '../../map/canvas/bounds.ts';
import { apart, onGrid, onMap, patchBetween, solidBox } from './snap.ts';
import { adding, type Bench, stamping } from './tool.ts';

/** The squares from one to the other, or off the grid the very box between them. */
const boxBetween = (from: Point, to: Point, bench: Bench): Box | undefined =>
  bench.free ? solidBox([onMap(from, bench), onMap(to, bench)]) : boxOfPatch(patchBetween(from, to, bench));

/** In the middle of the squares that it needs, and all on the map. */
function propAt(at: Point, { kit: { prop: kind, facing }, scene, free }: Bench): Prop {
  const [width, length] = PROPS[kind].size;
  const size: Point = facing % 2 ? [length, width] : [width, length];
  const start = (axis: 0 | 1, room: number): number => {
    const footprint = free ? size[axis] : Math.ceil(size[axis]);
    const edge = at[axis] - footprint / 2;
    return clamp(free ? edge : Math.round(edge), 0, room - footprint) + (footprint - size[axis]) / 2;
  };
  return { kind, facing, size, at: tidyPoint([start(0, scene.columns), start(1, scene.rows)]) };
}

export const propTool = stamping({
  click: (at, bench) => adding(bench, { props: [propAt(at, bench)] }),
  drag(from, to, bench) {
    const box = boxBetween(from, to, bench);
    if (!box || (!bench.free && box.size[0] * box.size[1] === 1)) return adding(bench, { props: [propAt(to, bench)] });
    // It faces the way that it was dragged, along its longer side.
    const facing = box.size[0] > box.size[1] ? (to[0] > from[0] ? 1 : 3) : to[1] > from[1] ? 2 : 0;
    return adding(bench, { props: [{ kind: bench.kit.prop, facing, ...box }] });
  },
});

function floorBetween(from: Point, to: Point, bench: Bench): LayoutEdit | undefined {
  const box = boxBetween(from, to, bench);
  return box && adding(bench, { floors: [{ kind: bench.kit.floor, ...box }] });
}

export const floorTool = stamping({
  click: (at, bench) => floorBetween(at, at, { ...bench, free: false }),
  drag: floorBetween,
});

const lightAt = (at: Point, range: number, bench: Bench): LayoutEdit =>
  adding(bench, { lights: [{ at: onGrid(at, bench, 2), range, colour: bench.kit.glow }] });

export const lightTool = stamping({
  click: (at, bench) => lightAt(at, bench.kit.range, bench),
  drag: (from, to, bench) =>
    lightAt(from, clamp(Math.round(apart(onGrid(from, bench, 2), to)), 1, EDITOR_LIMITS.lightRange), bench),
});
