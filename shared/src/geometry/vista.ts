import type { Point } from '../model/index.ts';
import type { Bounds } from './grid.ts';
import { COSINES, depthOf, type Horizon, horizonOf, QUARTERS, type Quarter, SINES, type Wedge } from './horizon.ts';
import { type Edges, numbersIn } from './region.ts';
import { EPSILON, type Segment } from './segments.ts';
import { type Barrier, barriersAcross, type Terrain } from './terrain.ts';

/** The ground that can be seen from one point, or lit from it. */
export interface Vista {
  /** The corners of its outline, in order. Only drawing needs them, so they are worked out again and not kept. */
  outline(): Point[];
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

/** For each square of the largest map so far, the last vista that marked it. A new array for each would be slow. */
let stamps = new Float64Array(0);
let vistas = 0;

/** Collects the numbers of squares, each once. */
class Marks {
  readonly squares: number[] = [];
  private readonly stamp = ++vistas;
  private readonly columns: number;
  private readonly rows: number;

  constructor({ columns, rows }: Bounds) {
    if (stamps.length < columns * rows) stamps = new Float64Array(columns * rows);
    this.columns = columns;
    this.rows = rows;
  }

  /** The number of a square, or -1 if that is marked already or off the map. */
  unmarkedAt(x: number, y: number): number {
    if (x < 0 || y < 0 || x >= this.columns || y >= this.rows) return -1;
    const square = y * this.columns + x;
    return stamps[square] === this.stamp ? -1 : square;
  }

  mark(x: number, y: number): void {
    const square = this.unmarkedAt(x, y);
    if (square >= 0) this.add(square);
  }

  add(square: number): void {
    this.squares.push(square);
    stamps[square] = this.stamp;
  }
}

function markCentres(eye: Point, quarter: Quarter, wedge: Wedge<Screen>, marks: Marks): void {
  const cos = COSINES[quarter];
  const sin = SINES[quarter];
  const depth = eye[0] * cos + eye[1] * sin;
  const breadth = eye[1] * cos - eye[0] * sin;
  const { level, tilt } = wedge;
  for (let row = Math.floor(depth + 0.5) + 0.5; ; row++) {
    const ahead = row - depth;
    const room = 1 / ahead + ON_THE_WALL - level;
    const from = tilt < 0 ? Math.max(wedge.from, room / tilt) : wedge.from;
    const to = tilt > 0 ? Math.min(wedge.to, room / tilt) : wedge.to;
    if (from > to || (tilt === 0 && room < 0)) return;
    const last = breadth + to * ahead + EPSILON;
    for (let across = Math.ceil(breadth + from * ahead - EPSILON - 0.5) + 0.5; across <= last; across++)
      marks.mark(Math.floor(row * cos - across * sin), Math.floor(row * sin + across * cos));
  }
}

/** In squares: how much of each end of a shadow's edge counts for nothing, and how closely the rest is followed. */
const [BLUNT, STRIDE] = [0.5, 0.25];

/** As a slope: how far from its edge a wedge is sampled. */
const INSIDE = 1e-6;

function pointOn(eye: Point, quarter: Quarter, wedge: Wedge<Screen>, slope: number): Point {
  const depth = depthOf(wedge, slope);
  const cos = COSINES[quarter];
  const sin = SINES[quarter];
  return [eye[0] + depth * (cos - slope * sin), eye[1] + depth * (sin + slope * cos)];
}

const [BARE, WALLED] = [1, 2];
const surveyed = new WeakMap<Terrain, Bounds & { squares: Uint8Array }>();

/** Whether each square has an opaque wall by it, filled in as squares are asked about. Most have none. */
function surveyOf(terrain: Terrain, { columns, rows }: Bounds): Uint8Array {
  const last = surveyed.get(terrain);
  if (last?.columns === columns && last.rows === rows) return last.squares;
  const squares = new Uint8Array(columns * rows);
  surveyed.set(terrain, { columns, rows, squares });
  return squares;
}

function isOnCentresSide(terrain: Terrain, survey: Uint8Array, square: number, x: number, y: number): boolean {
  const left = Math.floor(x);
  const top = Math.floor(y);
  survey[square] ||= terrain.near({ from: [left, top], to: [left + 1, top + 1] }).some(isOpaque) ? WALLED : BARE;
  return (
    survey[square] === BARE || !barriersAcross(terrain, { from: [x, y], to: [left + 0.5, top + 0.5] }).some(isOpaque)
  );
}

/**
 * A square is in sight if its centre is, or if the edge of a shadow runs through it on the centre's side of any wall.
 * A wall that stands a little way into a square therefore does not open the room behind it, while the narrowest slit
 * still shows something.
 */
function markSquares(terrain: Terrain, { eye, quarters }: Horizon<Screen>, survey: Uint8Array, marks: Marks): void {
  marks.mark(Math.floor(eye[0]), Math.floor(eye[1]));
  const sides: Point[] = [];
  for (const quarter of QUARTERS) {
    for (const wedge of quarters[quarter] ?? []) {
      markCentres(eye, quarter, wedge, marks);
      const inset = Math.min(INSIDE, (wedge.to - wedge.from) / 2);
      sides.push(pointOn(eye, quarter, wedge, wedge.from + inset), pointOn(eye, quarter, wedge, wedge.to - inset));
    }
  }
  const lengths = sides.map((end) => Math.sqrt((end[0] - eye[0]) ** 2 + (end[1] - eye[1]) ** 2));
  sides.forEach((end, place) => {
    const length = lengths[place] ?? 0;
    const neighbour = lengths.at((place + (place % 2 ? 1 : -1)) % sides.length) ?? 0;
    for (let along = neighbour + BLUNT; along < length - BLUNT; along += STRIDE) {
      const x = eye[0] + (end[0] - eye[0]) * (along / length);
      const y = eye[1] + (end[1] - eye[1]) * (along / length);
      const square = marks.unmarkedAt(Math.floor(x), Math.floor(y));
      if (square >= 0 && isOnCentresSide(terrain, survey, square, x, y)) marks.add(square);
    }
  });
}

/** The squares that are mostly under a prop, or failing any the one under its middle. */
function squaresUnder([left, top, right, bottom]: Edges, bounds: Bounds): number[] {
  const [x, y] = [Math.min(0.49, (right - left) / 2.1), Math.min(0.49, (bottom - top) / 2.1)];
  return numbersIn([left + x, top + y, right - x, bottom - y], bounds);
}

function outlineOf({ eye, quarters }: Horizon<Screen>): Point[] {
  const outline: Point[] = [];
  for (const quarter of QUARTERS)
    for (const wedge of quarters[quarter] ?? [])
      outline.push(pointOn(eye, quarter, wedge, wedge.from), pointOn(eye, quarter, wedge, wedge.to));
  return outline;
}

function extentOf(horizon: Horizon<Screen>): Edges {
  const [x, y] = horizon.eye;
  const extent: [number, number, number, number] = [x, y, x, y];
  for (const corner of outlineOf(horizon)) {
    extent[0] = Math.min(extent[0], corner[0]);
    extent[1] = Math.min(extent[1], corner[1]);
    extent[2] = Math.max(extent[2], corner[0]);
    extent[3] = Math.max(extent[3], corner[1]);
  }
  return extent;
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
  const look = (): Horizon<Screen> =>
    horizonOf<Screen>(eye, box, (diagonal) => {
      const walls: Screen[] = terrain.near(diagonal).filter(isOpaque);
      return screens.length > 0 ? walls.concat(screens) : walls;
    });
  const horizon = look();
  const footprints = new Set<Edges>();
  for (const wedges of horizon.quarters)
    for (const { wall } of wedges) if (wall?.footprint) footprints.add(wall.footprint);
  const marks = new Marks(bounds);
  markSquares(terrain, horizon, surveyOf(terrain, bounds), marks);
  const [props, squares] = [[...footprints], marks.squares];
  for (const prop of props) for (const square of squaresUnder(prop, bounds)) squares.push(square);
  return { outline: () => outlineOf(look()), props, squares, extent: extentOf(horizon) };
}
