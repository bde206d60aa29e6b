import type { Play } from '../../engine/play.ts';
import type { Combatant } from '../../engine/world.ts';
import {
  type Helm,
  type MoveMode,
  titleOf,
  VEHICLE_CONDITION_LEVELS,
  VEHICLE_CONDITIONS,
  VEHICLE_SPEEDS,
  type VehicleBlock,
  type VehicleCondition,
  type VehicleSpeed,
} from '../../model/index.ts';
import { levelOf } from '../creatures/effects.ts';
import { type Refusal, unless } from '../rule.ts';
import { blockOf, CONVOY_FACING, hasDriver, helmOf, isBuilt, isMoving, rollingUnder } from './crew.ts';

/** How far a driver can take it in one turn. A vehicle that is stopped pulls away at low speed. */
export const FEET_IN_TURN: Record<VehicleSpeed, number> = {
  stopped: 120,
  low: 120,
  mid: 180,
  high: 240,
  extreme: 300,
  air: 300,
};

const MODES: Record<VehicleBlock['domain'], MoveMode> = { land: 'run', water: 'swim', air: 'fly' };

/** Without a figure of its own: 25 ft, and 5 ft for each point of Dexterity. */
export const mobilityOf = ({ hull, dex }: VehicleBlock): number => hull?.mobility ?? Math.max(10, 25 + 5 * dex);

export const vehicleSpeeds = (vehicle: Combatant): Partial<Record<MoveMode, number>> => ({
  [MODES[blockOf(vehicle).domain]]: rollingUnder(vehicle)
    ? mobilityOf(blockOf(vehicle))
    : FEET_IN_TURN[helmOf(vehicle).speed],
});

export const paceOf = (speed: VehicleSpeed): number => VEHICLE_SPEEDS.indexOf(speed);

export const slower = (speed: VehicleSpeed, categories: number): VehicleSpeed =>
  VEHICLE_SPEEDS[paceOf(speed) - categories] ?? 'stopped';

export const faster = (one: VehicleSpeed, other: VehicleSpeed): VehicleSpeed =>
  paceOf(one) > paceOf(other) ? one : other;

export const topSpeedOf = (vehicle: Combatant): VehicleSpeed => (isBuilt(vehicle, 'airspeed') ? 'air' : 'extreme');

export const tooFast = (vehicle: Combatant, speed: VehicleSpeed): Refusal =>
  unless(paceOf(speed) <= paceOf(topSpeedOf(vehicle)), `${vehicle.name} cannot reach air speed.`);

export const standsStill = (vehicle: Combatant): Refusal => unless(isMoving(vehicle), `${vehicle.name} is not moving.`);

export const describeSpeed = (speed: VehicleSpeed): string => (speed === 'stopped' ? 'stopped' : `at ${speed} speed`);

export function changeHelm(play: Play, vehicle: Combatant, change: Partial<Helm>): void {
  // On a rolling road it slides from side to side, and never pivots.
  const held = rollingUnder(vehicle) && { facing: CONVOY_FACING };
  const entries = Object.entries({ ...helmOf(vehicle), ...change, ...held }).filter(([, value]) => value !== undefined);
  play.change(vehicle, (it) => Object.assign(it, { helm: Object.fromEntries(entries) }));
}

export const setSpeed = (play: Play, vehicle: Combatant, speed: VehicleSpeed): void =>
  changeHelm(play, vehicle, { speed, speedBefore: undefined });

export function hasTires(vehicle: Combatant): boolean {
  const { hull, domain } = blockOf(vehicle);
  return hull ? !!hull.tires : domain === 'land' && !isBuilt(vehicle, 'tracked') && !isBuilt(vehicle, 'railed');
}

/** The Armor Value of its windows and its tires. */
export const trimAvOf = (vehicle: Combatant): number => (isBuilt(vehicle, 'bulletproof') ? 2 : 1);

const LEVELS_FROM_TIRES = 2;

/** The level that it is at: lasting damage, with what blown tires, a dead engine afloat and an empty seat add. */
export function vehicleLevel(vehicle: Combatant, condition: VehicleCondition): number {
  const highest = VEHICLE_CONDITION_LEVELS[condition];
  const own = levelOf(vehicle, condition);
  if (condition === 'totaled') return own || Number(levelOf(vehicle, 'body-damage') >= 3);
  if (condition === 'blown-tires' || condition === 'body-damage') return own;
  if (condition === 'loss-of-control') {
    const isAdrift = blockOf(vehicle).domain === 'water' && vehicleLevel(vehicle, 'loss-of-power') === highest;
    if (isAdrift || !hasDriver(vehicle)) return highest;
  }
  // With a hull, its traits say what blown tires do.
  return Math.min(highest, own + (blockOf(vehicle).hull ? 0 : LEVELS_FROM_TIRES * levelOf(vehicle, 'blown-tires')));
}

export const isTotaled = (vehicle: Combatant): boolean => vehicleLevel(vehicle, 'totaled') > 0;

export const conditionName = (condition: VehicleCondition, level: number): string =>
  VEHICLE_CONDITION_LEVELS[condition] > 1 ? `${titleOf(condition)} ${level}` : titleOf(condition);

export const vehicleConditions = (vehicle: Combatant): { condition: VehicleCondition; level: number }[] =>
  VEHICLE_CONDITIONS.map((condition) => ({ condition, level: vehicleLevel(vehicle, condition) })).filter(
    ({ level }) => level > 0,
  );

/** Sets the lasting level alone, and nothing follows from it. */
export function setLevel(play: Play, vehicle: Combatant, condition: VehicleCondition, level: number): void {
  const highest = VEHICLE_CONDITION_LEVELS[condition];
  play.change(vehicle, (it) => {
    it.effects = it.effects.filter(({ feature }) => feature !== condition);
    if (level > 0) it.effects.push({ feature: condition, ...(highest > 1 && { level: Math.min(highest, level) }) });
  });
  if (condition === 'blown-tires') changeHelm(play, vehicle, { tiresLost: undefined });
}

export const hasNoPower = (vehicle: Combatant): boolean => vehicleLevel(vehicle, 'loss-of-power') === 3;

export const cannotPullAway = (vehicle: Combatant): Refusal =>
  unless(!isTotaled(vehicle), `${vehicle.name} is Totaled.`) ??
  unless(isMoving(vehicle) || !hasNoPower(vehicle), `${vehicle.name} has lost all power.`);
