import { tell, words } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import { type Combatant, required } from '../../engine/world.ts';
import { centreOf, feetBetween, spaceAt, squaresOf, squaresToward } from '../../geometry/grid.ts';
import { traceLineOfFire } from '../../geometry/lines-of-fire.ts';
import { pathOf } from '../../geometry/routes.ts';
import { type Barrier, contactsAlong } from '../../geometry/terrain.ts';
import {
  FEET_PER_SQUARE,
  type Hazard,
  type Id,
  type Obstacle,
  type Size,
  type Square,
  type VehicleSpeed,
} from '../../model/index.ts';
import { offerDives } from '../areas/dives.ts';
import { sizeOf, sizesLarger, speedOf } from '../creatures/stats.ts';
import { halved, takeDamage } from '../harm/damage.ts';
import { die } from '../harm/dying.ts';
import { budgetOf } from '../movement/budget.ts';
import { cannotFollow, groundFor, ownRoutes } from '../movement/footing.ts';
import { travel } from '../movement/walking.ts';
import { rollSave } from '../rolls/checks.ts';
import { type CreatureRules, type Refusal, unless } from '../rule.ts';
import { seesPlace } from '../sight/sight.ts';
import { hasNoMap, needsMap } from '../space/battlefield.ts';
import { breakSection } from '../space/breaches.ts';
import { feetTo, measureOf, namedIn, spaceOf, stanceOf, terrainAround } from '../space/scene.ts';
import { reveal } from '../turns/hiding.ts';
import { CRASHES, collide, crash, impactOf, riskCrash } from './crashes.ts';
import { blockOf, driverOf, helmOf, isMoving, isVehicle, requiredDrive, vehicleOf } from './crew.ts';
import { BOTCH, duel, rivalOf } from './driving.ts';
import { agilityOf } from './handling.ts';
import { changeHelm, faster, standsStill } from './state.ts';
import { facingToward } from './weapons.ts';

const CREATURE_AV = 2;
/** Keeps the search for a way up to the target short. */
const DETOUR_FEET = 40;

/** A ram, worked out up to the dice. The preview shows this very thing. */
export interface Ram {
  vehicle: Combatant;
  /** The squares that it drives first. Missing when it cannot get there. */
  path?: Square[];
  victim?: Combatant;
  /** What stands on the map in its way, each beside the square from which it is hit. */
  barriers: { barrier: Barrier; beside: Square }[];
  /** Missing when there is nothing to hit. */
  into?: Obstacle;
  speed: VehicleSpeed;
  /** Of a creature's Dexterity save for half. */
  dc: number;
}

/** The shortest way to come alongside. With no map there is none to go. */
export function approachTo(vehicle: Combatant, target: Combatant): Square[] | undefined {
  if (hasNoMap(vehicle)) return [];
  const [budget, own, goal] = [budgetOf(vehicle), spaceOf(vehicle), { ...spaceOf(target), prone: false }];
  const isAlongside = (at: Square): boolean =>
    feetBetween({ ...own, at }, goal, measureOf(vehicle.world)) <= FEET_PER_SQUARE &&
    traceLineOfFire(terrainAround(vehicle), { ...own, at, prone: false }, goal).rays.some(({ walls }) => !walls[0]);
  if (isAlongside(own.at)) return [];
  const feet = Math.min(budget.feet, feetTo(vehicle, target) + DETOUR_FEET);
  const route = [...ownRoutes(vehicle, { ...budget, feet }).values()].find(({ to }) => isAlongside(to));
  return route && pathOf(route);
}

function sizeOfBarrier({ footprint }: Barrier): Size {
  const length = footprint ? Math.max(footprint[2] - footprint[0], footprint[3] - footprint[1]) : 2;
  return length <= 1 ? 'medium' : length <= 2 ? 'large' : 'huge';
}

/** Straight at a square, as far as the first thing in the way. */
function runAt(vehicle: Combatant, aim: Square): Pick<Ram, 'path' | 'barriers' | 'into'> {
  const [{ at, span }, ground] = [spaceOf(vehicle), groundFor(vehicle)];
  const middle = Math.floor((span - 1) / 2);
  const line = squaresToward(at, [aim[0] - middle, aim[1] - middle]);
  const blocked = line.findIndex((to, index) => ground.obstacle(line[index - 1] ?? at, to));
  const [from = at, to] = [line[blocked - 1], line[blocked]];
  const barriers = (to ? squaresOf({ at: from, span }) : []).flatMap((beside) => {
    const [x, y] = centreOf(spaceAt(beside));
    const step = { from: [x, y] as const, to: [x + (to?.[0] ?? 0) - from[0], y + (to?.[1] ?? 0) - from[1]] as const };
    return contactsAlong(terrainAround(vehicle), step)
      .filter(({ barrier }) => !barrier.passable)
      .map(({ barrier }) => ({ barrier, beside }));
  });
  barriers.sort((a, b) => b.barrier.av - a.barrier.av);
  const hardest = barriers[0]?.barrier;
  return {
    path: line.slice(0, Math.max(0, blocked)),
    barriers,
    into: hardest && { av: hardest.av, size: sizeOfBarrier(hardest) },
  };
}

const asObstacle = (who: Combatant): Obstacle => ({
  av: isVehicle(who) ? blockOf(who).av : CREATURE_AV,
  size: sizeOf(who),
});

export function planRam(who: Combatant, target: Id | Square): Ram {
  const vehicle = requiredDrive(who);
  const common = { vehicle, speed: helmOf(vehicle).speed, dc: 8 + agilityOf(vehicle) };
  if (typeof target !== 'string') return { ...common, ...runAt(vehicle, target) };
  const named = namedIn(who.world, who.now.scene, target);
  const victim = vehicleOf(named) ?? named;
  required(victim !== vehicle || undefined, 'A vehicle cannot ram itself.');
  const speed = isVehicle(victim) ? faster(common.speed, helmOf(victim).speed) : common.speed;
  return { ...common, speed, victim, path: approachTo(vehicle, victim), barriers: [], into: asObstacle(victim) };
}

/** Gives false if something on the way cut it short. */
function driveUp(play: Play, who: Combatant, path: readonly Square[] | undefined, toward: Combatant | Square): boolean {
  const vehicle = requiredDrive(who);
  reveal(play, who);
  if (path?.length) travel(play, vehicle, path, budgetOf(vehicle));
  const hasArrived = !!path && String(vehicle.now.at) === String(path.at(-1) ?? vehicle.now.at);
  if (!hasArrived || driverOf(vehicle) !== who || !isMoving(vehicle)) {
    tell(play, words`${vehicle} stops short.`);
    return false;
  }
  const goal = centreOf('now' in toward ? spaceOf(toward) : spaceAt(toward));
  if (!hasNoMap(who)) changeHelm(play, vehicle, { facing: facingToward(centreOf(spaceOf(vehicle)), goal) });
  return true;
}

function runDown(play: Play, who: Combatant, { vehicle, speed, dc }: Ram, victim: Combatant): void {
  tell(play, words`${who} drives ${vehicle} at ${victim}.`);
  const { dice } = CRASHES[speed];
  const space = spaceOf(victim);
  const hazard: Hazard = {
    name: vehicle.name,
    origin: centreOf(space),
    squares: hasNoMap(who) ? [] : squaresOf(space),
    // No shield is any shelter from a vehicle.
    pv: Number.MAX_SAFE_INTEGER,
    caught: [victim.id],
  };
  const stakes = dice ? `It deals ${dice} bludgeoning. A DC ${dc} Dexterity save halves it.` : 'It would be fatal.';
  const mayDive = speedOf(victim) > 0 && seesPlace(victim, stanceOf(vehicle));
  if (mayDive && !offerDives(play, who.now.scene, hazard, [stakes]).includes(victim)) return;
  const impact = impactOf(play, vehicle, speed);
  const parts = dice ? impact.damage() : undefined;
  collide(play, vehicle, asObstacle(victim), impact);
  if (!parts) {
    die(play, victim, who);
    return;
  }
  const { success: saved } = rollSave(play, victim, { ability: 'dex', dc, cause: 'being run down' });
  takeDamage(play, victim, { parts: saved ? halved(parts) : parts, source: who, save: { ability: 'dex', saved } });
}

function ramVehicle(play: Play, who: Combatant, { vehicle, speed }: Ram, other: Combatant): void {
  if (duel(play, words`${who} rams ${other}`, vehicle, other, 'ram') <= 0) return;
  const impact = impactOf(play, vehicle, speed);
  tell(play, words`${vehicle} crashes into ${other} at ${speed} speed.`);
  collide(play, vehicle, asObstacle(other), impact);
  collide(play, other, asObstacle(vehicle), impact);
}

const tooFar = (vehicle: Combatant, target: Combatant, path: Square[] | undefined): Refusal =>
  unless(path, `${vehicle.name} cannot get alongside ${target.name} this turn.`);

export const rammingRules: CreatureRules<'ram' | 'push'> = {
  ram: {
    cost: 'action',
    check(who, { target }) {
      const unmapped = typeof target === 'string' ? undefined : needsMap(who);
      if (unmapped) return unmapped;
      const { vehicle, victim, path, into } = planRam(who, target);
      return (
        standsStill(vehicle) ??
        (victim
          ? (unless(victim.now.status !== 'dead', `${victim.name} is dead.`) ?? tooFar(vehicle, victim, path))
          : (unless(into, 'There is nothing to ram on the way there.') ??
            cannotFollow(vehicle, path ?? [], budgetOf(vehicle))))
      );
    },
    run(play, who, { target }) {
      const ram = planRam(who, target);
      const { vehicle, victim, barriers, into } = ram;
      const goal = victim ?? required(typeof target === 'string' ? undefined : target, 'Choose something to ram.');
      if (!driveUp(play, who, ram.path, goal)) return;
      if (victim) (isVehicle(victim) ? ramVehicle : runDown)(play, who, ram, victim);
      else if (!into) tell(play, words`${vehicle} stops short.`);
      else if (crash(play, vehicle, into, `the ${barriers[0]?.barrier.name.toLowerCase()}`))
        for (const [index, { barrier, beside }] of barriers.entries()) {
          const isBrokenAlready = barriers
            .slice(0, index)
            .some((it) => barrier.middle && it.barrier.outline === barrier.outline);
          if (!isBrokenAlready) breakSection(play, who.now.scene, barrier, beside);
        }
    },
  },

  push: {
    cost: 'action',
    check(who, { target }) {
      const [vehicle, other] = [requiredDrive(who), rivalOf(who, target)];
      return (
        unless(
          [vehicle, other].every((one) => blockOf(one).domain !== 'air'),
          'Aircraft neither push nor are pushed.',
        ) ??
        standsStill(vehicle) ??
        unless(isMoving(other), `${other.name} is not moving. Ram it instead.`) ??
        unless(sizesLarger(other, vehicle) <= 0, `${other.name} is too large for ${vehicle.name} to push.`) ??
        tooFar(vehicle, other, approachTo(vehicle, other))
      );
    },
    run(play, who, { target }) {
      const [vehicle, other] = [requiredDrive(who), rivalOf(who, target)];
      if (!driveUp(play, who, approachTo(vehicle, other), other)) return;
      const margin = duel(play, words`${who} pushes ${other}`, vehicle, other, 'push');
      if (margin > 0) riskCrash(play, other);
      else if (margin <= -BOTCH) riskCrash(play, vehicle);
    },
  },
};
