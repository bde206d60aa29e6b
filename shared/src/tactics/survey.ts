import TinyQueue from 'tinyqueue';
import { recordOf, type World } from '../engine/world.ts';
import { centreOf, fitsIn, isDiagonal, keyOf, type Space, sameSquare, squaresOf } from '../geometry/grid.ts';
import { type LineOfFire, type Stance, traceLineOfFire } from '../geometry/lines-of-fire.ts';
import { type Footing, findRoutes, pathOf, type Route, STEPS } from '../geometry/routes.ts';
import { goingOf } from '../geometry/steps.ts';
import { type Barrier, barriersNear, buildTerrain, type Terrain, withDoors } from '../geometry/terrain.ts';
import { type Id, inScene, type Measure, type Scene, type Square } from '../model/index.ts';
import { COVER_DEFENSE, holds, wallCover } from '../rules/space/cover.ts';
import { measureOf, terrainOf, WIDEST_SPAN } from '../rules/space/scene.ts';
import { remembered } from './memory.ts';

/** What the walls make of a shot between two upright creatures. */
export interface Sightline {
  isOpen: boolean;
  /** The Defense that cover gives against a Penetration Value. */
  defense(pv: number | undefined): number;
}

const CLEAR: Sightline = { isOpen: true, defense: () => 0 };

class Obstructed implements Sightline {
  readonly isOpen: boolean;
  private readonly barriers: Barrier[];
  private readonly byPv: number[] = [];
  private latest?: { stands: unknown; line: Sightline };
  private remains?: Map<number, Sightline>;

  constructor(private readonly line: LineOfFire) {
    this.isOpen = line.rays.some(({ walls }) => walls.every(({ transparent }) => transparent));
    this.barriers = [...line.lowWalls];
    for (const { walls } of line.rays)
      for (const wall of walls) if (!this.barriers.includes(wall)) this.barriers.push(wall);
  }

  defense(pv: number | undefined): number {
    this.byPv[pv ?? 0] ??= wallCover(this.line, pv).reduce(
      (best, source) => (holds(source, pv) ? Math.max(best, COVER_DEFENSE[source.grade]) : best),
      0,
    );
    return this.byPv[pv ?? 0] ?? 0;
  }

  /** The same line, less the barriers that have gone. */
  given(stands: (barrier: Barrier) => boolean): Sightline {
    if (this.latest?.stands !== stands) this.latest = { stands, line: this.among(stands) };
    return this.latest.line;
  }

  private among(stands: (barrier: Barrier) => boolean): Sightline {
    const gone = this.barriers.reduce((bits, barrier) => bits * 2 + Number(!stands(barrier)), 0);
    if (gone === 0) return this;
    const { rays, lowWalls } = this.line;
    this.remains ??= new Map();
    return remembered(this.remains, gone, () =>
      summaryOf({
        ...this.line,
        rays: rays.map((ray) => ({ ...ray, walls: ray.walls.filter(stands) })),
        lowWalls: lowWalls.filter(stands),
      }),
    );
  }
}

const summaryOf = (line: LineOfFire): Sightline =>
  line.lowWalls.length > 0 || line.rays.some(({ walls }) => walls.length > 0) ? new Obstructed(line) : CLEAR;

const upright = ({ at, span }: Space): Stance => ({ at, span, prone: false });

/** A search for a way to somewhere that cannot be reached gives up after this many squares. */
const LONGEST_SEARCH = 6000;

/**
 * A map as a planner reads it, each answer worked out once. Routes are those of the empty map as it was surveyed, with
 * every door open that anyone could open, so the rules still have the last word on each move.
 */
export class Survey {
  private readonly scene: Scene;
  private readonly measure: Measure;
  private readonly surveyed: Terrain;
  private readonly open: Terrain;
  private readonly lines: Sightline[][] = [];
  private readonly standing = new WeakMap<Terrain, (barrier: Barrier) => boolean>();
  private readonly footings = new Map<number, Footing>();
  private readonly reaches = new Map<string, Route[]>();
  private readonly ways = new Map<number, Square[]>();
  private readonly shelters = new Map<number, boolean>();

  constructor(world: World, id: Id) {
    this.scene = recordOf(world, 'scenes', id);
    this.measure = measureOf(world);
    this.surveyed = terrainOf(world, id);
    const breaches = inScene(world.state.breaches, id);
    const shut = this.surveyed.doors.filter(({ locked, secret }) => locked || secret);
    const isAllOpen = this.surveyed.doors.every((door) => door.open || shut.includes(door));
    this.open = isAllOpen
      ? this.surveyed
      : withDoors(buildTerrain(recordOf(world, 'layouts', id), breaches), shut, breaches);
  }

  private numberOf(at: Square, span = 1): number {
    return ((span - 1) * this.scene.rows + at[1]) * this.scene.columns + at[0];
  }

  private pairOf(from: Space, to: Space): number {
    const all = this.scene.columns * this.scene.rows * WIDEST_SPAN;
    return this.numberOf(from.at, from.span) * all + this.numberOf(to.at, to.span);
  }

  private standsIn(terrain: Terrain): (barrier: Barrier) => boolean {
    return remembered(this.standing, terrain, () => {
      const known = new Map<Barrier, boolean>();
      return (barrier) =>
        known.get(barrier) ??
        remembered(known, barrier, () =>
          terrain.near(barrier).some(({ from, to }) => sameSquare(from, barrier.from) && sameSquare(to, barrier.to)),
        );
    });
  }

  /** Blasts and opened doors only take barriers away, so no line is traced twice. A holed wall counts as gone. */
  line(terrain: Terrain, from: Space, to: Space): Sightline {
    const [start, end] = [this.numberOf(from.at, from.span), this.numberOf(to.at, to.span)];
    this.lines[start] ??= [];
    this.lines[start][end] ??= summaryOf(traceLineOfFire(this.surveyed, upright(from), upright(to)));
    const line = this.lines[start][end];
    return terrain !== this.surveyed && line instanceof Obstructed ? line.given(this.standsIn(terrain)) : line;
  }

  private footing(from: Square, to: Square, span: number): Footing {
    if (!fitsIn({ at: to, span }, this.scene)) return 'impassable';
    const direction = (to[0] - from[0] + 1) * 3 + to[1] - from[1] + 1;
    return remembered(this.footings, this.numberOf(from, span) * 9 + direction, () => {
      const going = goingOf(this.open, from, to, span);
      if (going === 'blocked') return 'impassable';
      const isRough = squaresOf({ at: to, span }).some((square) => this.open.difficult.has(keyOf(square)));
      return isRough || going === 'over-low-wall' ? 'difficult' : 'normal';
    });
  }

  /** Nearest first, and so starting where it stands. */
  routesFrom({ at, span }: Space, feet: number): Route[] {
    const footing = (from: Square, to: Square): Footing => this.footing(from, to, span);
    return remembered(this.reaches, `${this.numberOf(at, span)},${feet}`, () => [
      ...findRoutes({ start: at, feet, diagonals: 0, measure: this.measure, footing }).values(),
    ]);
  }

  /** The way to a square however far off, or to the nearest that can be reached. */
  wayTo(start: Space, goal: Square): Square[] {
    return remembered(this.ways, this.pairOf(start, { at: goal, span: 1 }), () => {
      const gap = ({ to }: Route): number => Math.sqrt((to[0] - goal[0]) ** 2 + (to[1] - goal[1]) ** 2);
      let nearest: Route = { to: start.at, feet: 0, diagonals: 0, length: 0 };
      const queue = new TinyQueue([nearest], (a, b) => a.length + gap(a) - b.length - gap(b));
      const visited = new Set<number>();
      for (let leg = queue.pop(); leg && gap(nearest) > 0 && visited.size < LONGEST_SEARCH; leg = queue.pop()) {
        if (visited.has(this.numberOf(leg.to))) continue;
        visited.add(this.numberOf(leg.to));
        if (gap(leg) < gap(nearest)) nearest = leg;
        for (const [dx, dy] of STEPS) {
          const to: Square = [leg.to[0] + dx, leg.to[1] + dy];
          const footing = this.footing(leg.to, to, start.span);
          const length = (isDiagonal(leg.to, to) ? 1.5 : 1) * (footing === 'difficult' ? 2 : 1);
          if (footing !== 'impassable' && !visited.has(this.numberOf(to)))
            queue.push({ to, feet: 0, diagonals: 0, length: leg.length + length, previous: leg });
        }
      }
      return pathOf(nearest);
    });
  }

  /** Something that could give cover stands right beside it. */
  isByCover(space: Space): boolean {
    return remembered(
      this.shelters,
      this.numberOf(space.at, space.span),
      () => barriersNear(this.surveyed, centreOf(space), space.span / 2 + 0.25).length > 0,
    );
  }
}
