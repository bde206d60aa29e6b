import { maybeCombatant, type World } from '../../engine/world.ts';
import type { CreatureCommand, GameCommand } from '../../model/index.ts';
import { heightOf } from '../movement/modes.ts';
import { type Refusal, unless } from '../rule.ts';
import { blockOf, drivenBy, isBuilt, isHangingOn, isVehicle, rollingUnder, vehicleOf } from './crew.ts';
import { drivingRules } from './driving.ts';
import { rammingRules } from './ramming.ts';
import { repairRules } from './repair.ts';
import { seatRules } from './seats.ts';
import { cannotPullAway } from './state.ts';

export { vehicleFeatures } from './features.ts';
export { garageRules } from './garage.ts';

export const vehicleRules = { ...seatRules, ...drivingRules, ...rammingRules, ...repairRules };

const FOR_THE_LIVING: readonly GameCommand['do'][] = [
  'grapple',
  'shove',
  'trip',
  'disarm',
  'restrain',
  'help',
  'first-aid',
  'mount',
  'set-hp',
  'heal',
  'temp-hp',
  'set-condition',
  'set-air',
  'grant-reroll',
  'join-combat',
];

/** These treat the grid as ground that stands still. */
const FOR_FIXED_GROUND: readonly GameCommand['do'][] = [
  'board',
  'get-out',
  'change-speed',
  'steer',
  'stunt',
  'outdrive',
  'push',
  'ram',
];
const FROM_A_SEAT: readonly GameCommand['do'][] = ['buckle', 'wind-windows', 'take-wheel'];

function barredAboard(world: World, command: CreatureCommand): Refusal {
  const who = maybeCombatant(world, command.by);
  if (who && isVehicle(who)) return `${who.name} is a vehicle: its driver acts for it.`;
  if (who && rollingUnder(who) && FOR_FIXED_GROUND.includes(command.do)) return 'That is not done on a rolling road.';
  const vehicle = who && vehicleOf(who);
  if (!vehicle) return undefined;
  if (isHangingOn(who) && FROM_A_SEAT.includes(command.do)) return `${who.name} has to climb inside first.`;
  if (command.do === 'jump' || command.do === 'mount') return `${who.name} has to get out of ${vehicle.name} first.`;
  if (command.do !== 'move' && command.do !== 'shift' && command.do !== 'change-height') return undefined;
  const refusal =
    unless(drivenBy(who), `${who.name} is a passenger. Get out, or take the wheel.`) ?? cannotPullAway(vehicle);
  if (refusal || command.do !== 'change-height') return refusal;
  const { domain } = blockOf(vehicle);
  const dives = domain === 'water' && isBuilt(vehicle, 'enclosed') && command.to <= 0;
  return (
    unless(dives || (domain === 'air' && command.to >= 0), `${vehicle.name} cannot go there.`) ??
    unless(!isBuilt(vehicle, 'gliding') || command.to < heightOf(vehicle), `${vehicle.name} climbs only on the wind.`)
  );
}

/** What a command's own rule would allow, but for its naming a vehicle or coming from inside one. */
export function barredByVehicles(world: World, command: GameCommand): Refusal {
  const named = 'target' in command && typeof command.target === 'string' ? command.target : undefined;
  const target = maybeCombatant(world, named);
  if (target && isVehicle(target) && FOR_THE_LIVING.includes(command.do))
    return `${target.name} is a vehicle, and that is for creatures.`;
  return 'by' in command ? barredAboard(world, command) : undefined;
}
