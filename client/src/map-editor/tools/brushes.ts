import {
  EDITOR_LIMITS,
  keyOf,
  type LayoutEdit,
  type Patch,
  type Point,
  type Square,
  squaresToward,
} from '@setpiece/shared';
import { apart, onMap, patchBetween, squareUnder } from './snap.ts';
import { adding, type Bench, IDLE, isClick, stamping, type Tool } from './tool.ts';

/** A tool that makes one edit of the whole way that the pointer has come. */
const trailing =
  (finish: (points: Point[], bench: Bench) => LayoutEdit | undefined): Tool =>
  (gesture, input, bench) => {
    if (isClick(input)) return { gesture: IDLE, edit: finish([onMap(input.at, bench)], bench) };
    if (input.is === 'drag-start') return { gesture: { is: 'trailing', points: [onMap(input.at, bench)] } };
    if (gesture.is !== 'trailing' || (input.is !== 'drag' && input.is !== 'drag-end')) return { gesture };
    const [at, last] = [onMap(input.at, bench), gesture.points.at(-1)];
    const points = last && apart(last, at) < bench.reach / 3 ? gesture.points : [...gesture.points, at];
    if (input.is === 'drag-end') return { gesture: IDLE, edit: finish(points, bench) };
    // A very long stroke goes in instalments, each of which one command can carry.
    if (points.length < EDITOR_LIMITS.patchesAtOnce / 2) return { gesture: { is: 'trailing', points } };
    return { gesture: { is: 'trailing', points: [at] }, edit: finish(points, bench) };
  };

/** Joins squares into rows, and rows that are alike into rectangles. */
function patchesOf(squares: readonly Square[]): Patch[] {
  const inOrder = [...new Map(squares.map((square) => [keyOf(square), square])).values()].sort(
    (a, b) => a[1] - b[1] || a[0] - b[0],
  );
  const rows: Patch[] = [];
  for (const square of inOrder) {
    const row = rows.at(-1);
    if (row && row[1][1] === square[1] && row[1][0] === square[0] - 1) row[1] = square;
    else rows.push([square, square]);
  }
  const byFoot = new Map<string, Patch>();
  for (const [first, last] of rows) {
    const above = `${first[0]},${last[0]},${last[1] - 1}`;
    byFoot.set(`${first[0]},${last[0]},${last[1]}`, [byFoot.get(above)?.[0] ?? first, last]);
    byFoot.delete(above);
  }
  return [...byFoot.values()];
}

const painting = (patches: Patch[], { scene, kit }: Bench): LayoutEdit => ({
  do: 'paint-ground',
  scene: scene.id,
  ground: kit.ground,
  patches,
});

const brush = trailing((points, bench) => {
  const visited = points.map((point) => squareUnder(point, bench));
  // A quick hand skips squares between one event and the next.
  const squares = visited.flatMap((square, index) => [square, ...squaresToward(square, visited[index + 1] ?? square)]);
  return painting(patchesOf(squares), bench);
});

const paintBetween = (from: Point, to: Point, bench: Bench): LayoutEdit =>
  painting([patchBetween(from, to, bench)], bench);

const rectangle = stamping({ click: (at, bench) => paintBetween(at, at, bench), drag: paintBetween });

export const groundTool: Tool = (gesture, input, bench) =>
  (bench.kit.spread === 'brush' ? brush : rectangle)(gesture, input, bench);

export const penTool = trailing((points, bench) =>
  points.length > 1 ? adding(bench, { drawings: [{ is: 'stroke', points, colour: bench.kit.ink }] }) : undefined,
);

export const textTool: Tool = (gesture, input, bench) => ({
  gesture: isClick(input) ? { is: 'writing', at: onMap(input.at, bench) } : gesture,
});
