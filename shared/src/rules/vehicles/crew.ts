import { has } from '../../engine/features/hooks.ts';
import { type Combatant, everyoneIn, maybeCombatant, required, type World } from '../../engine/world.ts';
import type { Helm, Id, Rolling, VehicleBlock, VehicleProperty, VehicleSpeed } from '../../model/index.ts';

/** The effect of having won the wheel from a driver who is still in the seat. */
export const SEIZED_WHEEL = 'seized-the-wheel';
/** The effect that hampers whoever steers in the round after the wheel was taken, or fought over. */
export const UNSETTLED = 'awkward-at-the-wheel';

export const isVehicle = (who: Combatant): boolean => !!who.now.helm;

export const vehiclesIn = (world: World, scene: Id): Combatant[] => everyoneIn(world, scene, ({ helm }) => !!helm);

const notOne = (who: Combatant): string => `${who.name} is not a vehicle.`;

export function blockOf(vehicle: Combatant): VehicleBlock {
  const { sheet } = vehicle;
  return required(sheet.is === 'vehicle' ? sheet.block : undefined, notOne(vehicle));
}

export const helmOf = (vehicle: Combatant): Helm => required(vehicle.now.helm, notOne(vehicle));

export const isBuilt = (vehicle: Combatant, property: VehicleProperty): boolean =>
  blockOf(vehicle).properties.includes(property);

export const isMoving = (vehicle: Combatant): boolean => helmOf(vehicle).speed !== 'stopped';

/** On a rolling road, it keeps its place on the grid by keeping up with the rest. */
export const rollingUnder = ({ world, now }: Combatant): Rolling | undefined =>
  world.state.scenes[now.scene]?.road?.rolling;

/** The way that a rolling road runs, and the speed category of each pace. */
export const CONVOY_FACING = 2;
export const CONVOY_SPEEDS: Record<Rolling['pace'], VehicleSpeed> = { low: 'mid', high: 'high' };

export const isHangingOn = (who: Combatant): boolean => !!who.now.aboard?.hold;

/** The vehicle that it is in, or hangs on to. */
export const vehicleOf = (who: Combatant): Combatant | undefined => maybeCombatant(who.world, who.now.aboard?.vehicle);

/** Everyone in it, the dead too, in the order in which they roll. */
export const aboardOf = (vehicle: Combatant): Combatant[] =>
  vehicle.now.helm ? everyoneIn(vehicle.world, vehicle.now.scene, ({ aboard }) => aboard?.vehicle === vehicle.id) : [];

export const livingAboard = (vehicle: Combatant): Combatant[] =>
  aboardOf(vehicle).filter(({ now }) => now.status !== 'dead');

/** Whoever is in the driver's seat, in whatever state. */
export function seatedDriverOf(vehicle: Combatant): Combatant | undefined {
  const who = maybeCombatant(vehicle.world, helmOf(vehicle).driver);
  return who?.now.aboard?.vehicle === vehicle.id && !isHangingOn(who) ? who : undefined;
}

export function driverOf(vehicle: Combatant): Combatant | undefined {
  const claimants = [...aboardOf(vehicle).filter((who) => has(who, SEIZED_WHEEL)), seatedDriverOf(vehicle)];
  return claimants.find((who) => who && !isHangingOn(who) && !has(who, 'incapacitated'));
}

/** A player's view can lack the driver and still know that there is one. */
export function hasDriver(vehicle: Combatant): boolean {
  const { sheet } = vehicle;
  return sheet.is === 'vehicle' && sheet.glimpsed ? sheet.glimpsed.driven : !!driverOf(vehicle);
}

/** The vehicle that it is driving. */
export function drivenBy(who: Combatant): Combatant | undefined {
  const vehicle = vehicleOf(who);
  return vehicle && driverOf(vehicle) === who ? vehicle : undefined;
}

export const requiredDrive = (who: Combatant): Combatant => required(drivenBy(who), `${who.name} is not driving.`);

export const requiredRide = (who: Combatant): Combatant => required(vehicleOf(who), `${who.name} is not in a vehicle.`);
