import { has, hasKnack, knacksOf } from '../../engine/hooks.ts';
import type { Play } from '../../engine/play.ts';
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
import { FEET_PER_SQUARE, MOVE_MODES, type MoveMode, type Square } from '../../model/index.ts';
import { hazardOf, zonesAround } from '../areas/zones.ts';
import { isRunning, runnerOf } from '../chase/record.ts';
import { grappledBy } from '../creatures/effects.ts';
import { isNoLargerThan, sizesLarger, speedIn, speedOf, speedUsedBy } from '../creatures/stats.ts';
import { squaresChokedAround } from '../perils/ground.ts';
import { type Refusal, unless } from '../rule.ts';
import { notItsTurn } from '../turns/economy.ts';
import { isFighting } from '../turns/encounter.ts';
import { grantedFeet, spendGrantedFeet } from '../turns/grants.ts';
import { blockOf, drivenBy, driverOf, isBuilt, isVehicle } from '../vehicles/crew.ts';
import { offCourse, pullAway } from '../vehicles/driving.ts';
import { hasNoMap, needsMap } from './battlefield.ts';
import { heightOf, isNaturalMode, modesFor, usualMode } from './modes.ts';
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
} from './scene.ts';
import { tethersOn } from './tethers.ts';

/** How far a creature may go, and how many diagonals it has already counted. */
export interface Budget {
  feet: number;
  diagonals: number;
  /** Without one, whichever comes naturally. */
  mode?: MoveMode;
  /** What is left of each of its speeds. */
  feetBy?: Partial<Record<MoveMode, number>>;
  /** It is a jump, over whatever is on the ground. */
  leap?: boolean;
}

/** A move that is granted out of turn leaves its own movement alone. */
function leftOf(who: Combatant, speed: number, used = 0): number {
  const granted = speed > 0 ? grantedFeet(who) : 0;
  return granted + (granted > 0 && notItsTurn(who) ? 0 : Math.max(0, speed * (1 + who.now.spent.dashes) - used));
}

/** No mode goes farther than its own speed, and all together no farther than the fastest. */
export function movementLeft(who: Combatant, mode?: MoveMode): number {
  const mover = moverOf(who);
  const { feet, feetBy } = mover.now.spent;
  const speed = speedUsedBy(mover, mode ?? usualMode(mover));
  return Math.min(leftOf(mover, speedOf(mover), feet), leftOf(mover, speedIn(mover, speed), feetBy?.[speed]));
}

const isOnTheRun = (who: Combatant): boolean => isRunning(who) && moverOf(who) === who && !runnerOf(who)?.stopped;

export const hasMoved = (who: Combatant): boolean =>
  who.now.spent.trail.length > 0 || (hasNoMap(who) && who.now.spent.feet > 0) || isOnTheRun(who);

/** Nobody counts feet outside combat, but a search for a route has to end somewhere. */
const STROLL_FEET = 500;

/** A vehicle's feet are counted while its driver is in a fight. */
export const countsFeet = (who: Combatant): boolean => isFighting((isVehicle(who) && driverOf(who)) || who);

export function budgetOf(who: Combatant, mode?: MoveMode): Budget {
  const mover = moverOf(who);
  if (!countsFeet(mover))
    return { feet: speedOf(mover) > 0 && !isVehicle(mover) ? STROLL_FEET : speedOf(mover), diagonals: 0, mode };
  const { feet, diagonals } = mover.now.spent;
  const feetBy = Object.fromEntries(MOVE_MODES.map((each) => [each, movementLeft(mover, each)]));
  return { feet: leftOf(mover, speedOf(mover), feet), diagonals, mode, feetBy };
}

export function spendFeet(play: Play, who: Combatant, feet: number, mode: MoveMode): void {
  if (!countsFeet(who)) return;
  if (isVehicle(who)) pullAway(play, who);
  const speed = speedUsedBy(who, mode);
  const own = spendGrantedFeet(play, who, feet);
  const { spent } = who.now;
  const feetBy = { ...spent.feetBy, [speed]: (spent.feetBy?.[speed] ?? 0) + own };
  play.put('creatures', { ...who.now, spent: { ...spent, feet: spent.feet + own, feetBy } });
}

export function cannotSpendFeet(who: Combatant, feet: number, mode: MoveMode, doing = 'That'): Refusal {
  const left = movementLeft(who, mode);
  return unless(!countsFeet(who) || feet <= left, `${doing} takes ${feet} ft, and ${who.name} has ${left} ft.`);
}

/** Half its speed, in whole squares. */
export const standingCost = (who: Combatant): number =>
  hasKnack(who, 'tumbles') ? 0 : Math.floor(speedIn(who, usualMode(who, true)) / 2 / FEET_PER_SQUARE) * FEET_PER_SQUARE;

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

export const isOverspent = ({ feet, feetBy = {} }: Budget): boolean => Math.min(feet, ...Object.values(feetBy)) < 0;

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
