import TinyQueue from 'tinyqueue';
import { FEET_PER_SQUARE, type Measure, type Square } from '../model/index.ts';
import { isDiagonal, keyOf, numberOfSquare } from './grid.ts';

export type Footing = 'normal' | 'difficult' | 'impassable';

export interface Route {
  to: Square;
  feet: number;
  diagonals: number;
  /** As the crow walks. Of two routes that cost the same, the shorter looks straighter. */
  length: number;
  previous?: Route;
}

export function stepFeet(from: Square, to: Square, diagonalsSoFar: number, footing: Footing, measure: Measure): number {
  const isLong = measure === 'exact' && isDiagonal(from, to) && diagonalsSoFar % 2 === 1;
  return FEET_PER_SQUARE * (isLong ? 2 : 1) * (footing === 'difficult' ? 2 : 1);
}

export function pathOf(route: Route): Square[] {
  const path: Square[] = [];
  for (let leg: Route = route; leg.previous; leg = leg.previous) path.unshift(leg.to);
  return path;
}

export interface Search {
  start: Square;
  feet: number;
  diagonals: number;
  measure: Measure;
  footing(from: Square, to: Square): Footing;
}

export const STEPS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
  [1, 1],
  [-1, 1],
  [-1, -1],
  [1, -1],
] as const;

/** The cheapest route to every square within `feet`, by square. */
export function findRoutes({ start, feet, diagonals, measure, footing }: Search): Map<string, Route> {
  const cheapest = new Map<string, Route>();
  // A square is visited twice, since what the next diagonal costs depends on how many came before.
  const visited = new Set<number>();
  const visit = (square: Square, count: number): number => numberOfSquare(square) * 2 + (count % 2);
  const queue = new TinyQueue<Route>(
    [{ to: start, feet: 0, diagonals, length: 0 }],
    (a, b) => a.feet - b.feet || a.length - b.length,
  );
  for (let route = queue.pop(); route; route = queue.pop()) {
    if (visited.has(visit(route.to, route.diagonals))) continue;
    visited.add(visit(route.to, route.diagonals));
    if (!cheapest.has(keyOf(route.to))) cheapest.set(keyOf(route.to), route);
    for (const [dx, dy] of STEPS) {
      const to: Square = [route.to[0] + dx, route.to[1] + dy];
      const count = route.diagonals + (dx && dy ? 1 : 0);
      if (visited.has(visit(to, count)) || route.feet + FEET_PER_SQUARE > feet) continue;
      const ground = footing(route.to, to);
      if (ground === 'impassable') continue;
      const cost = route.feet + stepFeet(route.to, to, route.diagonals, ground, measure);
      if (cost <= feet)
        queue.push({ to, feet: cost, diagonals: count, length: route.length + Math.hypot(dx, dy), previous: route });
    }
  }
  return cheapest;
}
