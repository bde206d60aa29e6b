import type { Point } from '../model/index.ts';
import { type Bounds, centreOf, spaceAt, squareAt } from './grid.ts';
import {
  depthOf,
  type Horizon,
  horizonOf,
  QUARTERS,
  type Quarter,
  turnedBack,
  turnedTo,
  type Wedge,
} from './horizon.ts';
import { type Edges, numbersIn } from './region.ts';
import { EPSILON, lengthOf, pointAlong, type Segment } from './segments.ts';
import { type Barrier, barriersAcross, type Terrain } from './terrain.ts';

/** The ground that can be seen from one point, or lit from it. */
export interface Vista {
  /** The corners of its outline, in order. */
  outline: Point[];
  /** The props that bound it. Whoever sees a side of one sees the ground that it stands on. */
  props: Edges[];
  /** The numbers of its squares, some of them twice. */
  squares: number[];
  extent: Edges;
}

/** `footprint` is that of the prop whose side it is. */
type Screen = Segment & Pick<Barrier, 'footprint'>;

const isOpaque = ({ cover, transparent }: Barrier): boolean => cover === 'total' && !transparent;

/** A centre that lies on a wall is seen from both sides. */
const ON_THE_WALL = 1e-7;

function markCentres(eye: Point, quarter: Quarter, wedge: Wedge<Screen>, mark: (x: number, y: number) => void): void {
  const [depth, breadth] = turnedTo(quarter, eye);
  const { level, tilt } = wedge;
  const [cos, sin] = turnedBack(quarter, [1, 0]);
  for (let row = Math.floor(depth + 0.5) + 0.5; ; row++) {
    const ahead = row - depth;
    const room = 1 / ahead + ON_THE_WALL - level;
    const from = tilt < 0 ? Math.max(wedge.from, room / tilt) : wedge.from;
    const to = tilt > 0 ? Math.min(wedge.to, room / tilt) : wedge.to;
    if (from > to || (tilt === 0 && room < 0)) return;
    const last = breadth + to * ahead + EPSILON;
    for (let across = Math.ceil(breadth + from * ahead - EPSILON - 0.5) + 0.5; across <= last; across++)
      mark(row * cos - across * sin, row * sin + across * cos);
  }
}

/** In squares: how much of each end of a shadow's edge counts for nothing, and how closely the rest is followed. */
const [BLUNT, STRIDE] = [0.5, 0.25];

/** As a slope: how far from its edge a wedge is sampled. */
const INSIDE = 1e-6;

function pointOn(eye: Point, quarter: Quarter, wedge: Wedge<Screen>, slope: number): Point {
  const depth = depthOf(wedge, slope);
  const [x, y] = turnedBack(quarter, [depth, depth * slope]);
  return [eye[0] + x, eye[1] + y];
}

/**
 * A square is in sight if its centre is, or if the edge of a shadow runs through it on the centre's side of any wall.
 * A wall that stands a little way into a square therefore does not open the room behind it, while the narrowest slit
 * still shows something.
 */
function squaresWithin(terrain: Terrain, { eye, quarters }: Horizon<Screen>, { columns, rows }: Bounds): number[] {
  const [squares, isMarked] = [[] as number[], new Uint8Array(columns * rows)];
  const isNew = (x: number, y: number): boolean =>
    x >= 0 && y >= 0 && x < columns && y < rows && !isMarked[Math.floor(y) * columns + Math.floor(x)];
  const mark = (x: number, y: number): void => {
    if (!isNew(x, y)) return;
    const square = Math.floor(y) * columns + Math.floor(x);
    isMarked[square] = 1;
    squares.push(square);
  };
  const markBeside = (from: Point): void => {
    if (isNew(...from) && !barriersAcross(terrain, { from, to: centreOf(spaceAt(squareAt(from))) }).some(isOpaque))
      mark(...from);
  };
  mark(...eye);
  const sides = QUARTERS.flatMap((quarter) =>
    (quarters[quarter] ?? []).flatMap((wedge) => {
      markCentres(eye, quarter, wedge, mark);
      const inset = Math.min(INSIDE, (wedge.to - wedge.from) / 2);
      return [wedge.from + inset, wedge.to - inset].map((slope) => ({
        from: eye,
        to: pointOn(eye, quarter, wedge, slope),
      }));
    }),
  );
  const lengths = sides.map(lengthOf);
  for (const [place, side] of sides.entries()) {
    const [length = 0, neighbour = 0] = [lengths[place], lengths.at((place + (place % 2 ? 1 : -1)) % sides.length)];
    for (let along = neighbour + BLUNT; along < length - BLUNT; along += STRIDE)
      markBeside(pointAlong(side, along / length));
  }
  return squares;
}

/** The squares that are mostly under a prop, or failing any the one under its middle. */
function squaresUnder([left, top, right, bottom]: Edges, bounds: Bounds): number[] {
  const [x, y] = [Math.min(0.49, (right - left) / 2.1), Math.min(0.49, (bottom - top) / 2.1)];
  return numbersIn([left + x, top + y, right - x, bottom - y], bounds);
}

/** `screens` stop sight besides the terrain's opaque walls. `reach` is in squares, along the grid. */
export function vistaFrom(
  terrain: Terrain,
  bounds: Bounds,
  eye: Point,
  { reach = Number.POSITIVE_INFINITY, screens = [] }: { reach?: number; screens?: readonly Screen[] } = {},
): Vista {
  const [x, y] = eye;
  // A lamp can stand on the map's edge, and needs some room around it all the same.
  const box: Edges = [
    Math.min(x - STRIDE, Math.max(0, x - reach)),
    Math.min(y - STRIDE, Math.max(0, y - reach)),
    Math.max(x + STRIDE, Math.min(bounds.columns, x + reach)),
    Math.max(y + STRIDE, Math.min(bounds.rows, y + reach)),
  ];
  const horizon = horizonOf<Screen>(eye, box, (diagonal) => [...terrain.near(diagonal).filter(isOpaque), ...screens]);
  const outline = QUARTERS.flatMap((quarter) =>
    (horizon.quarters[quarter] ?? []).flatMap((wedge) =>
      [wedge.from, wedge.to].map((slope) => pointOn(eye, quarter, wedge, slope)),
    ),
  );
  const props = [...new Set(horizon.quarters.flat().map(({ wall }) => wall?.footprint))].filter((one) => !!one);
  const extent = outline.reduce<Edges>(
    (all, [across, down]) => [
      Math.min(all[0], across),
      Math.min(all[1], down),
      Math.max(all[2], across),
      Math.max(all[3], down),
    ],
    [x, y, x, y],
  );
  const squares = squaresWithin(terrain, horizon, bounds).concat(...props.map((prop) => squaresUnder(prop, bounds)));
  return { outline, props, squares, extent };
}
