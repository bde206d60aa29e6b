import type { Check } from '../../engine/features/facts.ts';
import { advantage, from, type Modifier } from '../../engine/modifiers.ts';
import { type Sentence, tell, words } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import { type Combatant, required } from '../../engine/world.ts';
import { squaresOf } from '../../geometry/grid.ts';
import type { Going } from '../../geometry/steps.ts';
import type { CommandOf, Square, VehicleAbility, VehicleSpeed } from '../../model/index.ts';
import { sizesLarger } from '../creatures/stats.ts';
import { heightOf } from '../movement/modes.ts';
import { contestMargin, rollCheck } from '../rolls/checks.ts';
import { meets } from '../rolls/d20.ts';
import { type CreatureRules, type Refusal, unless } from '../rule.ts';
import { needsMap } from '../space/battlefield.ts';
import { spaceOf, terrainAround } from '../space/scene.ts';
import { isFighting } from '../turns/encounter.ts';
import { reveal } from '../turns/hiding.ts';
import { riskCrash } from './crashes.ts';
import { blockOf, driverOf, hasDriver, helmOf, isBuilt, isMoving, requiredDrive } from './crew.ts';
import { adding, cappedBy, drivingCheck } from './handling.ts';
import { vehicleNamed } from './seats.ts';
import { cannotPullAway, changeHelm, describeSpeed, hasNoPower, paceOf, standsStill, tooFast } from './state.ts';

const MOST_FASTER = 1;
const MOST_SLOWER = 2;

/** Failing a stunt, or losing a push, by this much risks a crash. */
export const BOTCH = 5;

export const STUNT_DCS = { Easy: 10, Tricky: 15, Hard: 20, Wild: 25 } as const;

/** Why a vehicle cannot make a step that a creature of its size could. */
export function offCourse(vehicle: Combatant, to: Square, going: Going): Refusal {
  if (heightOf(vehicle) > 0) return undefined;
  if (going === 'over-low-wall') return 'Something low is in the way. Go round it, or ram it.';
  const [{ domain }, { isWater }, space] = [blockOf(vehicle), terrainAround(vehicle), spaceOf(vehicle)];
  // A map from a file marks no water, so only a vehicle that starts in its element is held to it.
  const isIn = (wet: boolean, at: Square): boolean => squaresOf({ ...space, at }).every((one) => isWater(one) === wet);
  if (domain === 'water') return unless(isIn(true, to) || !isIn(true, space.at), `${vehicle.name} would run aground.`);
  return unless(isIn(false, to) || !isIn(false, space.at), `${vehicle.name} cannot cross water.`);
}

function shiftTo(play: Play, vehicle: Combatant, speed: VehicleSpeed): void {
  const { speed: now, speedBefore = now } = helmOf(vehicle);
  changeHelm(play, vehicle, { speed, speedBefore });
}

export function pullAway(play: Play, vehicle: Combatant): void {
  if (!isMoving(vehicle)) shiftTo(play, vehicle, 'low');
}

function cannotChangeSpeed(who: Combatant, { speed }: CommandOf<'change-speed'>): Refusal {
  const vehicle = requiredDrive(who);
  const { speed: now, speedBefore = now } = helmOf(vehicle);
  const gain = isFighting(who) ? paceOf(speed) - paceOf(speedBefore) : 0;
  return (
    unless(speed !== now, `${vehicle.name} is already ${describeSpeed(speed)}.`) ??
    cannotPullAway(vehicle) ??
    tooFast(vehicle, speed) ??
    unless(paceOf(speed) < paceOf(now) || !hasNoPower(vehicle), `${vehicle.name} has lost all power.`) ??
    unless(gain <= MOST_FASTER, 'A vehicle gains one speed category in a turn.') ??
    unless(gain >= -MOST_SLOWER, 'A vehicle sheds two speed categories in a turn at most.')
  );
}

export type DuelKind = 'speed' | 'maneuver' | 'push' | 'ram';

/** One driver's part in a contest. `extra` comes on top of the driver's own check. */
export interface DuelSide {
  driver: Combatant;
  check: Check;
  extra: Modifier[];
}

export function duelSide(vehicle: Combatant, kind: DuelKind, pushed?: Combatant): DuelSide {
  const ability: VehicleAbility = kind === 'speed' ? 'str' : 'dex';
  const isLarger = kind === 'push' && !!pushed && sizesLarger(vehicle, pushed) > 0;
  return {
    driver: required(driverOf(vehicle), `${vehicle.name} has no driver.`),
    check: drivingCheck(vehicle, kind === 'ram' ? 'ram' : 'contest'),
    extra: [...adding(vehicle, ability), ...(isLarger ? [from('Larger vehicle', advantage())] : [])],
  };
}

/** By how much the first driver wins. Against an empty seat, nothing is rolled. */
export function duel(play: Play, title: Sentence, vehicle: Combatant, other: Combatant, kind: DuelKind): number {
  if (!driverOf(other) || !isMoving(other)) {
    tell(play, words`${title}, which cannot get out of the way.`);
    return 1;
  }
  const [first, second] = [duelSide(vehicle, kind, other), duelSide(other, kind)];
  return contestMargin(
    play,
    title,
    [first.driver, first.check, first.extra],
    [second.driver, second.check, second.extra],
  );
}

export function rivalOf(who: Combatant, target: string): Combatant {
  const other = vehicleNamed(who, target);
  return required(other === requiredDrive(who) ? undefined : other, 'Choose another vehicle.');
}

export const drivingRules: CreatureRules<'change-speed' | 'steer' | 'stunt' | 'outdrive'> = {
  'change-speed': {
    cost: 'move',
    check: cannotChangeSpeed,
    run(play, who, { speed }) {
      const vehicle = requiredDrive(who);
      shiftTo(play, vehicle, speed);
      tell(play, words`${vehicle} is now ${describeSpeed(speed)}.`);
    },
  },

  steer: {
    cost: 'move',
    check(who, { facing }) {
      const vehicle = requiredDrive(who);
      return (
        needsMap(who) ??
        cannotPullAway(vehicle) ??
        unless(facing !== helmOf(vehicle).facing, `${vehicle.name} already faces that way.`)
      );
    },
    run(play, who, { facing }) {
      changeHelm(play, requiredDrive(who), { facing });
      tell(play, words`${requiredDrive(who)} turns.`);
    },
  },

  stunt: {
    cost: 'move',
    check: (who) => standsStill(requiredDrive(who)),
    run(play, who, { dc, what }) {
      const vehicle = requiredDrive(who);
      reveal(play, who);
      const title = words`${who} tries a stunt in ${vehicle}${what ? `: ${what}` : ''}`;
      const roll = rollCheck(play, who, drivingCheck(vehicle), dc, title, cappedBy(vehicle, who));
      if (!meets(roll, dc - BOTCH + 1)) riskCrash(play, vehicle);
    },
  },

  outdrive: {
    cost: 'move',
    check(who, { target }) {
      const [vehicle, other] = [requiredDrive(who), rivalOf(who, target)];
      return standsStill(vehicle) ?? standsStill(other) ?? unless(hasDriver(other), `${other.name} has no driver.`);
    },
    run(play, who, { target, contest }) {
      const [vehicle, other] = [requiredDrive(who), rivalOf(who, target)];
      const title = words`${who} tries to ${contest === 'speed' ? 'outrun' : 'outmaneuver'} ${other}`;
      const [isJet, facesJet] = [vehicle, other].map((one) => isBuilt(one, 'airspeed'));
      const isNoRace = contest === 'speed' && isJet !== facesJet && [vehicle, other].some(isOnLand);
      reveal(play, who);
      if (isNoRace) tell(play, words`${title}. ${isJet ? vehicle : other} outruns anything on land.`);
      else duel(play, title, vehicle, other, contest);
    },
  },
};

const isOnLand = (vehicle: Combatant): boolean => blockOf(vehicle).domain === 'land';
