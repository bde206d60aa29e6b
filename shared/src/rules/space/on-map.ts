import type { Attack } from '../../engine/features/facts.ts';
import { has, hasKnack } from '../../engine/features/hooks.ts';
import { type Combatant, isSecret, maybeCombatant, type World } from '../../engine/world.ts';
import {
  feetBetween,
  fitsIn,
  levelsBetween,
  overlap,
  type Space,
  sameSquare,
  squaresInRadius,
  touchesAny,
} from '../../geometry/grid.ts';
import { isBeside, type LineOfFire, type Stance, traceLineOfFire } from '../../geometry/lines-of-fire.ts';
import { throughSquare } from '../../geometry/segments.ts';
import { goingOf } from '../../geometry/steps.ts';
import type { Terrain } from '../../geometry/terrain.ts';
import type { Square } from '../../model/index.ts';
import { isExposed } from '../areas/hazards.ts';
import { lightOn } from '../sight/light.ts';
import { publicName } from '../sight/party-sight.ts';
import { isVehicle, vehiclesIn } from '../vehicles/crew.ts';
import { bodyOf } from '../vehicles/hull.ts';
import type { Battlefield } from './battlefield.ts';
import { BLIND, type CoverSource, wallCover } from './cover.ts';
import {
  areAllies,
  cloudsAround,
  measureOf,
  moverOf,
  othersAround,
  riderOf,
  sceneOf,
  sharesSpace,
  spaceOf,
  stanceOf,
  terrainAround,
} from './scene.ts';

export const PERSON_AV = 2;

const SIDESTEPS = [
  [0, 0],
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
] as const;

let traced: { terrain: Terrain; from: Stance; to: Stance; line: LineOfFire } | undefined;

const isSameStance = (a: Stance, b: Stance): boolean =>
  sameSquare(a.at, b.at) && a.span === b.span && a.height === b.height && a.prone === b.prone;

/** One attack asks about the same line several times running: for sight, and for cover with and without penetration. */
function lineTo(who: Combatant, to: Stance): LineOfFire {
  const [terrain, from] = [terrainAround(who), stanceOf(who)];
  if (traced?.terrain !== terrain || !isSameStance(traced.from, from) || !isSameStance(traced.to, to))
    traced = { terrain, from, to, line: traceLineOfFire(terrain, from, to) };
  return traced.line;
}

const raysStopped = ({ rays }: LineOfFire): number => rays.filter(({ walls }) => walls.length > 0).length;

/** Firing blind, the gun is held over the wall or one square out round the corner, whichever clears the most. */
function blindLineTo(who: Combatant, place: Stance): LineOfFire {
  const [terrain, own] = [terrainAround(who), spaceOf(who)];
  return SIDESTEPS.map(([dx, dy]): Stance => ({ ...own, at: [own.at[0] + dx, own.at[1] + dy], prone: false }))
    .filter((muzzle) => fitsIn(muzzle, sceneOf(who)) && goingOf(terrain, own.at, muzzle.at, own.span) !== 'blocked')
    .map((muzzle) => traceLineOfFire(terrain, muzzle, place))
    .reduce((best, line) => (raysStopped(line) < raysStopped(best) ? line : best), lineTo(who, place));
}

function bodyCover({ attacker, target }: Attack, line: LineOfFire, place: Stance): CoverSource[] {
  const isLevel = (other: Combatant): boolean => levelsBetween(spaceOf(other), place) === 0;
  const isApart = (other: Combatant): boolean =>
    ![spaceOf(attacker), place].some((space) => other !== target && isSharing(other, space));
  const parked = vehiclesIn(attacker.world, attacker.now.scene).filter((vehicle) => !isSecret(vehicle));
  return [...othersAround(attacker).filter(({ now }) => !now.aboard), ...parked]
    .filter((other) => other !== target && throughSquare(line, other.now.at, spaceOf(other).span))
    .filter((other) => !has(other, 'prone') && isLevel(other) && isApart(other))
    .filter((other) => isVehicle(other) || !areAllies(attacker, other) || !hasKnack(attacker, 'shootsPastAllies'))
    .map((other) =>
      isVehicle(other)
        ? bodyOf(other, 'half')
        : { name: `${publicName(other)} in the way`, grade: 'half', av: PERSON_AV, outline: [] },
    );
}

/** A rider and its mount or vehicle, or a swarm and its victim, are no cover for each other. */
const isSharing = (other: Combatant, space: Space): boolean =>
  overlap(spaceOf(other), space) && !!(other.now.riding || isVehicle(other) || riderOf(other) || sharesSpace(other));

export const smokeAround = (viewer: Combatant): Square[] =>
  cloudsAround(viewer, 'smoke').flatMap(({ centre, radius }) =>
    squaresInRadius(centre, radius, measureOf(viewer.world), sceneOf(viewer)),
  );

/** A rider reaches, and is reached, from anywhere on its mount. */
function withMount(world: World, space: Space): Space {
  const mount = space.of && maybeCombatant(world, world.state.creatures[space.of]?.riding);
  return mount ? { ...space, span: spaceOf(mount).span } : space;
}

export const onMap: Battlefield = {
  feet: (who, to) => feetBetween(withMount(who.world, spaceOf(who)), withMount(who.world, to), measureOf(who.world)),

  isWalledOff(who, to) {
    const line = lineTo(who, { ...to, prone: false });
    return raysStopped(line) === line.rays.length;
  },

  isInSight(viewer, place) {
    const line = lineTo(viewer, place);
    if ([...line.attackerLiesBehind, ...line.targetLiesBehind].some((wall) => !wall.transparent)) return false;
    const smoke = smokeAround(viewer);
    if (touchesAny(spaceOf(viewer), smoke)) return false;
    return line.rays.some(
      (ray) => ray.walls.every((wall) => wall.transparent) && !smoke.some((square) => throughSquare(ray, square, 1)),
    );
  },

  isInTheOpen(viewer, place) {
    const { rays, lowWalls } = lineTo(viewer, place);
    return (
      rays.filter(({ walls }) => walls.some((wall) => !wall.transparent)).length < 3 &&
      lowWalls.every(({ cover }) => cover === 'half')
    );
  },

  light: (viewer, place) => lightOn(viewer.world, viewer.now.scene, place),

  cover(attack, place, pv) {
    const line = (attack.using.includes(BLIND) ? blindLineTo : lineTo)(attack.attacker, place);
    return [...wallCover(line, pv), ...bodyCover(attack, line, place)];
  },

  hasRest(who) {
    const space = spaceOf(who);
    const [x, y] = space.at;
    const near = terrainAround(who).near({ from: [x, y], to: [x + space.span, y + space.span] });
    return near.some((barrier) => barrier.cover !== 'total' && isBeside(barrier, space));
  },

  isCaught: (who, hazard) =>
    hazard.caught?.includes(who.id) ??
    isExposed(who.world, who.now.scene, hazard, {
      ...stanceOf(who),
      span: spaceOf(moverOf(who)).span,
    }),
};
