import { has } from '../../engine/hooks.ts';
import type { Combatant } from '../../engine/world.ts';
import { fitsIn, isDiagonal, isOneStep, keyOf, squaresOf } from '../../geometry/grid.ts';
import { type Footing, findRoutes, type Route, stepFeet } from '../../geometry/routes.ts';
import { goingOf } from '../../geometry/steps.ts';
import { FEET_PER_SQUARE, type Square } from '../../model/index.ts';
import { grappledBy } from '../creatures/effects.ts';
import { sizesLarger, speedOf } from '../creatures/stats.ts';
import { type Refusal, unless } from '../rule.ts';
import { isFighting } from '../turns/encounter.ts';
import { areAllies, livingIn, measureOf, sceneOf, spaceOf, terrainAround } from './scene.ts';

/** How far a creature may go, and how many diagonals it has already counted. */
export interface Budget {
  feet: number;
  diagonals: number;
}

export const movementLeft = (who: Combatant): number =>
  Math.max(0, speedOf(who) * (1 + who.now.spent.dashes) - who.now.spent.feet);

/** Nobody counts feet outside combat, but a search for a route has to end somewhere. */
const STROLL_FEET = 500;

export function budgetOf(who: Combatant): Budget {
  if (isFighting(who)) return { feet: movementLeft(who), diagonals: who.now.spent.diagonals };
  return { feet: speedOf(who) > 0 ? STROLL_FEET : 0, diagonals: 0 };
}

export const standingCost = (who: Combatant): number =>
  Math.floor(speedOf(who) / 2 / FEET_PER_SQUARE) * FEET_PER_SQUARE;

/** The ground as one creature finds it. */
export interface Ground {
  footing(from: Square, to: Square): Footing;
  /** Why a step is impassable. */
  obstacle(from: Square, to: Square): Refusal;
  /** Whoever keeps it from stopping there. */
  occupant(at: Square): Combatant | undefined;
}

export function groundFor(who: Combatant): Ground {
  const [scene, terrain, { span }] = [sceneOf(who), terrainAround(who), spaceOf(who)];
  const dragged = grappledBy(who);
  const isBurdened = has(who, 'prone') || dragged.some((held) => sizesLarger(who, held) < 2);
  const standing = new Map<string, Combatant>();
  for (const other of livingIn(who.world, scene.id)) {
    if (other !== who) for (const square of squaresOf(spaceOf(other))) standing.set(keyOf(square), other);
  }
  const occupants = (at: Square): Combatant[] =>
    squaresOf({ at, span }).flatMap((square) => standing.get(keyOf(square)) ?? []);
  const blocker = (at: Square): Combatant | undefined =>
    occupants(at).find((other) => !areAllies(who, other) && sizesLarger(who, other) < 2);

  return {
    occupant: (at) => occupants(at)[0],
    obstacle(from, to) {
      if (!fitsIn({ at: to, span }, scene)) return 'That is off the map.';
      return goingOf(terrain, from, to, span) === 'blocked'
        ? 'A wall is in the way.'
        : blocker(to) && `${blocker(to)?.name} is in the way.`;
    },
    footing(from, to) {
      const going = fitsIn({ at: to, span }, scene) && !blocker(to) ? goingOf(terrain, from, to, span) : 'blocked';
      if (going === 'blocked') return 'impassable';
      const isRough = squaresOf({ at: to, span }).some((square) => terrain.difficult.has(keyOf(square)));
      return isBurdened || isRough || going === 'over-low-wall' || occupants(to).length > 0 ? 'difficult' : 'normal';
    },
  };
}

/** The cheapest route to each square where it could stop, its own among them. */
export function routesFor(who: Combatant, budget = budgetOf(who)): Map<string, Route> {
  const ground = groundFor(who);
  const routes = findRoutes({ ...budget, start: who.now.at, measure: measureOf(who.world), footing: ground.footing });
  for (const [key, { to, previous }] of routes) if (previous && ground.occupant(to)) routes.delete(key);
  return routes;
}

export function cannotFollow(who: Combatant, path: readonly Square[], budget: Budget): Refusal {
  const ground = groundFor(who);
  let [at, feet, { diagonals }] = [who.now.at, 0, budget];
  for (const to of path) {
    const refusal = unless(isOneStep(at, to), 'A path goes one square at a time.') ?? ground.obstacle(at, to);
    if (refusal) return refusal;
    feet += stepFeet(at, to, diagonals, ground.footing(at, to), measureOf(who.world));
    if (isDiagonal(at, to)) diagonals++;
    at = to;
  }
  const occupant = path.length > 0 ? ground.occupant(at) : undefined;
  return (
    (occupant && `${occupant.name} is in that square.`) ??
    unless(feet <= budget.feet, `That takes ${feet} ft, and ${who.name} has ${budget.feet} ft.`)
  );
}
