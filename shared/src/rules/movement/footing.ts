import { has, hasKnack, knacksOf } from '../../engine/features/hooks.ts';
import type { Combatant } from '../../engine/world.ts';
import {
  fitsIn,
  isDiagonal,
  isOneStep,
  keyOf,
  levelsBetween,
  numberOfSquare,
  overlap,
  spaceAt,
  squaresOf,
} from '../../geometry/grid.ts';
import { type Footing, findRoutes, pathOf, type Route, stepFeet } from '../../geometry/routes.ts';
import { goingOf } from '../../geometry/steps.ts';
import { MOVE_MODES, type MoveMode, type Square } from '../../model/index.ts';
import { hazardOf, zonesAround } from '../areas/zones.ts';
import { grappledBy } from '../creatures/grapples.ts';
import { isNoLargerThan, sizesLarger, speedUsedBy } from '../creatures/stats.ts';
import { squaresChokedAround } from '../perils/ground.ts';
import { type Refusal, unless } from '../rule.ts';
import { hasNoMap, needsMap } from '../space/battlefield.ts';
import {
  areAllies,
  livingNear,
  measureOf,
  mountOf,
  moverOf,
  sceneOf,
  sharesSpace,
  spaceOf,
  terrainAround,
} from '../space/scene.ts';
import { blockOf, drivenBy, isBuilt, isVehicle } from '../vehicles/crew.ts';
import { offCourse } from '../vehicles/driving.ts';
import { type Budget, budgetOf, isOverspent } from './budget.ts';
import { heightOf, isNaturalMode, modesFor } from './modes.ts';
import { tethersOn } from './tethers.ts';

const isBurden = (who: Combatant, held: Combatant): boolean =>
  sizesLarger(who, held) < 2 &&
  !knacksOf(who, 'dragsFreely').some((size) => size === true || isNoLargerThan(held, size));

/** Every foot costs two, whatever the ground. */
export const isLaboured = (who: Combatant, mode: MoveMode): boolean =>
  (has(who, 'prone') && !hasKnack(who, 'tumbles')) ||
  !isNaturalMode(who, mode) ||
  grappledBy(who).some((held) => isBurden(who, held));

/** The ground as one creature finds it. */
export interface Ground {
  footing(from: Square, to: Square): Footing;
  /** Why a step is impassable. */
  obstacle(from: Square, to: Square): Refusal;
  /** Whoever keeps it from stopping there. */
  occupant(at: Square): Combatant | undefined;
  /** What a step costs, and the budget after it. */
  step(budget: Budget, from: Square, to: Square): { feet: number; mode: MoveMode; left: Budget };
}

/** In squares. Creatures are looked up a block at a time, as a path or a search comes to it. */
const BLOCK = 8;

/** Who is in its way on a square. */
function crowdAround(who: Combatant): (square: Square) => Combatant | undefined {
  const [space, mover, isFluid] = [spaceOf(who), moverOf(who), sharesSpace(who)];
  const blocks = new Map<number, Combatant[]>();
  const isInTheWay = (other: Combatant): boolean =>
    !other.now.aboard && moverOf(other) !== mover && !sharesSpace(other) && levelsBetween(space, spaceOf(other)) === 0;
  return (square) => {
    if (isFluid) return undefined;
    const at: Square = [square[0] - (square[0] % BLOCK), square[1] - (square[1] % BLOCK)];
    const key = numberOfSquare(at);
    const near = blocks.get(key) ?? livingNear(who.world, who.now.scene, { at, span: BLOCK });
    blocks.set(key, near);
    return near.findLast((other) => overlap(spaceOf(other), spaceAt(square)) && isInTheWay(other));
  };
}

export function groundFor(who: Combatant, { mode, leap }: Pick<Budget, 'mode' | 'leap'> = {}): Ground {
  const [scene, terrain, space] = [sceneOf(who), terrainAround(who), spaceOf(who)];
  const { span } = space;
  const modeAt = leap ? (): MoveMode => 'run' : modesFor(who, mode);
  const laboured: Partial<Record<MoveMode, boolean>> = {};
  const isDriven = isVehicle(who);
  const isSureFooted = isDriven
    ? isBuilt(who, 'all-terrain') || blockOf(who).domain === 'water'
    : hasKnack(who, 'ignoresDifficultGround') || (who.now.spent.dashes > 0 && hasKnack(who, 'dashesOverRoughGround'));
  const weaves = hasKnack(who, 'tumbles');
  const tethered = tethersOn(who);
  const choked = new Set(
    zonesAround(who, 'difficult')
      .filter(({ radius }) => !isSureFooted && Math.abs(heightOf(who)) <= radius)
      .flatMap((zone) => hazardOf(who.world, zone).squares.map(keyOf)),
  );
  if (!isSureFooted && heightOf(who) === 0) for (const square of squaresChokedAround(who)) choked.add(keyOf(square));
  const standingOn = crowdAround(who);
  const occupants = (at: Square): Combatant[] =>
    squaresOf({ at, span })
      .map(standingOn)
      .filter((other) => !!other);
  // A creature can scramble over a vehicle, and a vehicle gets past nobody without ramming.
  const blocker = (at: Square): Combatant | undefined =>
    occupants(at).find(
      (other) => isDriven || (!weaves && !isVehicle(other) && !areAllies(who, other) && sizesLarger(who, other) < 2),
    );

  function footing(from: Square, to: Square): Footing {
    const going = fitsIn({ at: to, span }, scene) && !blocker(to) ? goingOf(terrain, from, to, span) : 'blocked';
    if (going === 'blocked' || tethered(from, to) || (isDriven && offCourse(who, to, going))) return 'impassable';
    if (choked.size > 0 && squaresOf({ at: to, span }).some((square) => choked.has(keyOf(square)))) return 'difficult';
    const way = modeAt(to);
    const isRough = !isSureFooted && squaresOf({ at: to, span }).some((square) => terrain.difficult.has(keyOf(square)));
    const isGrounded = !leap && way !== 'fly' && heightOf(who) === 0;
    laboured[way] ??= isLaboured(who, way);
    return laboured[way] ||
      (!weaves && occupants(to).length > 0) ||
      (isGrounded && (isRough || going === 'over-low-wall'))
      ? 'difficult'
      : 'normal';
  }

  return {
    footing,
    occupant: (at) => occupants(at)[0],
    obstacle(from, to) {
      if (!fitsIn({ at: to, span }, scene)) return 'That is off the map.';
      const going = goingOf(terrain, from, to, span);
      if (going === 'blocked') return 'A wall is in the way.';
      return (
        (isDriven ? offCourse(who, to, going) : tethered(from, to)) ??
        (blocker(to) && `${blocker(to)?.name} is in the way.`)
      );
    },
    step(budget, from, to) {
      const feet = stepFeet(from, to, budget.diagonals, footing(from, to), measureOf(who.world));
      const speed = speedUsedBy(who, modeAt(to));
      const left = {
        ...budget,
        feet: budget.feet - feet,
        diagonals: budget.diagonals + (isDiagonal(from, to) ? 1 : 0),
        feetBy: budget.feetBy && { ...budget.feetBy, [speed]: (budget.feetBy[speed] ?? 0) - feet },
      };
      return { feet, mode: modeAt(to), left };
    },
  };
}

export const afterPath = (ground: Ground, start: Square, path: readonly Square[], budget: Budget): Budget =>
  path.reduce((left, to, index) => ground.step(left, path[index - 1] ?? start, to).left, budget);

/** The cheapest route to each square where it could stop on its own legs, its own square among them. */
export function ownRoutes(who: Combatant, budget: Budget): Map<string, Route> {
  const [ground, start] = [groundFor(who, budget), who.now.at];
  const feet = hasNoMap(who) || who.now.aboard ? 0 : budget.feet;
  const routes = findRoutes({ ...budget, feet, start, measure: measureOf(who.world), footing: ground.footing });
  const slowest = Math.min(feet, ...Object.values(budget.feetBy ?? {}));
  for (const [key, route] of routes) {
    const isTooFar = route.feet > slowest && isOverspent(afterPath(ground, start, pathOf(route), budget));
    if (isTooFar || (route.previous && ground.occupant(route.to))) routes.delete(key);
  }
  return routes;
}

/** Where a `move` could take it. A rider goes where its mount can, a driver where its vehicle can, and a passenger nowhere. */
export const routesFor = (who: Combatant, budget = budgetOf(who)): Map<string, Route> =>
  ownRoutes(mountOf(who) ?? drivenBy(who) ?? who, budget);

export function cannotFollow(who: Combatant, path: readonly Square[], budget: Budget): Refusal {
  const end = path.at(-1);
  if (!end) return undefined;
  const ground = groundFor(who, budget);
  const barred = (to: Square, from: Square): Refusal =>
    unless(isOneStep(from, to), 'A path goes one square at a time.') ?? ground.obstacle(from, to);
  const refusal =
    needsMap(who) ??
    unless(!who.now.aboard, `${who.name} is in a vehicle.`) ??
    path.map((to, index) => barred(to, path[index - 1] ?? who.now.at)).find(Boolean);
  if (refusal) return refusal;
  const left = afterPath(ground, who.now.at, path, budget);
  const occupant = ground.occupant(end);
  const spentOut = MOVE_MODES.find((mode) => (left.feetBy?.[mode] ?? 0) < 0);
  return (
    (occupant && `${occupant.name} is in that square.`) ??
    unless(left.feet >= 0, `That takes ${budget.feet - left.feet} ft, and ${who.name} has ${budget.feet} ft.`) ??
    (spentOut && `${who.name} can ${spentOut} only ${budget.feetBy?.[spentOut]} ft more.`)
  );
}
