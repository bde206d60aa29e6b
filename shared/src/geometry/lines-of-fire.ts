import type { Point } from '../model/index.ts';
import { centreOf, type Space, spaceAt, squaresOf } from './grid.ts';
import { directionOf, EPSILON, type Segment } from './segments.ts';
import { type Barrier, contactsAmong, crossed, runsAlong, type Terrain } from './terrain.ts';

export interface Stance extends Space {
  prone: boolean;
}

interface Ray extends Segment {
  /** The full walls that it meets. */
  walls: Barrier[];
}

/** What lies between an attacker and a target. */
export interface LineOfFire extends Segment {
  rays: Ray[];
  /** Lower walls on the centre line, but for those that the attacker fires over. */
  lowWalls: Barrier[];
  /** Lower walls on the centre line that the target lies against. */
  targetLiesBehind: Barrier[];
  attackerLiesBehind: Barrier[];
}

/** From this height up, nothing low hides a target. */
const OVERHEAD_FEET = 10;

const RAY_OFFSETS = [-3 / 8, -1 / 8, 1 / 8, 3 / 8];

export const isBeside = (barrier: Barrier, space: Space): boolean =>
  squaresOf(space).some((square) => runsAlong(barrier.outline, centreOf(spaceAt(square))));

function touches(barrier: Barrier, space: Space): boolean {
  const [x, y] = centreOf(space);
  const onEdge = (end: Point): boolean =>
    Math.max(Math.abs(end[0] - x), Math.abs(end[1] - y)) <= space.span / 2 + EPSILON;
  return isBeside(barrier, space) || barrier.outline.some(({ from, to }) => onEdge(from) || onEdge(to));
}

/** The lower walls that something lying in this space cannot see over. */
export function wallsLainBehind(terrain: Terrain, space: Space): Barrier[] {
  const [x, y] = space.at;
  return terrain
    .near({ from: [x - 1, y - 1], to: [x + space.span + 1, y + space.span + 1] })
    .filter((barrier) => barrier.cover !== 'total' && touches(barrier, space));
}

/** The barriers that come within half the target's width of the centre line, which are all that a ray could meet. */
function barriersBy(terrain: Terrain, { from, to }: Segment, [dx, dy]: Point, width: number): Barrier[] {
  const margin = width / 2;
  const offset = (point: Point): number => dx * (point[1] - from[1]) - dy * (point[0] - from[0]);
  return terrain
    .near({
      from: [Math.min(from[0], to[0]) - margin, Math.min(from[1], to[1]) - margin],
      to: [Math.max(from[0], to[0]) + margin, Math.max(from[1], to[1]) + margin],
    })
    .filter((barrier) => {
      const one = offset(barrier.from);
      const other = offset(barrier.to);
      return Math.min(one, other) <= margin && Math.max(one, other) >= -margin;
    });
}

export function traceLineOfFire(terrain: Terrain, attacker: Stance, target: Stance): LineOfFire {
  const line = { from: centreOf(attacker), to: centreOf(target) };
  const direction = directionOf(line);
  const [dx, dy] = direction;
  const near = barriersBy(terrain, line, direction, target.span);
  const across = (segment: Segment): Barrier[] => (near.length > 0 ? crossed(contactsAmong(near, segment)) : []);
  const { from } = line;
  const rays = RAY_OFFSETS.map((offset): Ray => {
    const to: Point = [line.to[0] - dy * offset * target.span, line.to[1] + dx * offset * target.span];
    return { from, to, walls: across({ from, to }).filter(({ cover }) => cover === 'total') };
  });
  const isOverhead = (target.height ?? 0) >= OVERHEAD_FEET;
  const lower = isOverhead ? [] : across(line).filter(({ cover }) => cover !== 'total');
  const behind = (stance: Stance): Barrier[] => lower.filter((wall) => stance.prone && touches(wall, stance));
  return {
    from,
    to: line.to,
    rays,
    lowWalls: lower.filter((wall) => !isBeside(wall, attacker) || isBeside(wall, target)),
    targetLiesBehind: behind(target),
    attackerLiesBehind: behind(attacker),
  };
}
