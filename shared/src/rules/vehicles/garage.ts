import { tell, words } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import { type Combatant, combatant, creaturesOf, required, type World } from '../../engine/world.ts';
import {
  type CommandOf,
  type Creature,
  type Gear,
  type Id,
  SIZES,
  titleOf,
  VEHICLE_CONDITION_LEVELS,
  type VehicleBlock,
  type VehicleSheet,
} from '../../model/index.ts';
import { maxHpOf, sizeOf } from '../creatures/stats.ts';
import { freeGearId, newGear } from '../gear/gear.ts';
import { badItem, cannotKeep } from '../gm/copies.ts';
import { type Newcomer, newCreature, numberedNames, overcrowded } from '../gm/roster.ts';
import { type GmRules, given, type Refusal, unless } from '../rule.ts';
import { inTheWayOf, lacksRoom, roomNear } from '../space/placing.ts';
import { namedIn, offTheMap, spaceOf } from '../space/scene.ts';
import { spanOfSize } from '../space/span.ts';
import { crash, riskCrash } from './crashes.ts';
import { blockOf, CONVOY_SPEEDS, isHangingOn, isVehicle, livingAboard, requiredRide, rollingUnder } from './crew.ts';
import { repairTo } from './repair.ts';
import { cannotSit, fitToBoard, lacksSeats, seat, unboard, vehicleNamed } from './seats.ts';
import {
  changeHelm,
  conditionName,
  describeSpeed,
  hasTires,
  isTotaled,
  setSpeed,
  standsStill,
  tooFast,
} from './state.ts';

/** The campaign's own first. Each one's `id` is what `add-vehicle` takes. */
export const vehicleCatalogue = ({ state, content }: World): VehicleBlock[] => [
  ...Object.values(state.copies)
    .flatMap((copy) => (copy.is === 'vehicle' ? [{ ...copy.block, id: copy.id }] : []))
    .sort((a, b) => a.name.localeCompare(b.name)),
  ...content.vehicles.values(),
];

export function vehicleToAdd(world: World, vehicle: Id | VehicleBlock): VehicleBlock {
  if (typeof vehicle !== 'string') return vehicle;
  return required(
    vehicleCatalogue(world).find(({ id }) => id === vehicle),
    'There is no such vehicle.',
  );
}

/** It keeps what it was given, and the rounds in the weapons that it keeps, as far as they fit. */
function gearUnder(owned: readonly Gear[], old: VehicleBlock['weapons'], weapons: VehicleBlock['weapons']): Gear[] {
  const gear = owned.filter(({ item }) => !old.some(({ id }) => id === item));
  for (const custom of weapons) {
    const left = owned.find(({ item }) => item === custom.id)?.rounds;
    const rounds = custom.rounds && Math.min(left ?? custom.rounds, custom.rounds);
    gear.push({ ...newGear(custom, gear), id: freeGearId(custom.id, gear), custom, ...given({ rounds }) });
  }
  return gear;
}

type Parked = Omit<Newcomer, 'hp' | 'gear'>;

export const newVehicle = (block: VehicleBlock, parked: Parked): [Creature, VehicleSheet] => [
  newCreature({
    icon: 'vehicle',
    helm: { speed: 'stopped', facing: 2 },
    hp: block.hull?.hp ?? 1,
    gear: gearUnder([], [], block.weapons),
    ...parked,
  }),
  { id: parked.id, is: 'vehicle', block },
];

export function addVehicle(play: Play, order: Omit<CommandOf<'add-vehicle'>, 'do'>): Combatant {
  const { scene, near, hidden = false } = order;
  const block = vehicleToAdd(play, order.vehicle);
  const crew = [...new Set(order.crew)].map((id) => namedIn(play, scene, id));
  const [name = block.name] = numberedNames(play, scene, order.name ?? block.name, 1, hidden);
  const [creature, sheet] = newVehicle(block, {
    id: play.newId('vehicle'),
    name,
    side: crew[0]?.now.side ?? order.side ?? 'foes',
    scene,
    at: roomNear(play, scene, near, spanOfSize(block.size)),
    rank: Math.max(0, ...creaturesOf(play).map(({ rank }) => rank)) + 1,
    hidden,
  });
  play.put('sheets', sheet);
  play.put('creatures', creature);
  const vehicle = combatant(play, creature.id);
  const rolling = rollingUnder(vehicle);
  if (rolling) setSpeed(play, vehicle, CONVOY_SPEEDS[rolling.pace]);
  tell(play, words`${vehicle} enters the scene.`);
  for (const [place, who] of crew.entries()) seat(play, who, vehicle, place === 0);
  return vehicle;
}

export const badVehicle = (world: World, { weapons }: VehicleBlock): Refusal =>
  unless(
    weapons.every(({ kind }) => kind === 'ranged'),
    'A vehicle’s weapons are ranged.',
  ) ?? weapons.map((weapon) => badItem(world, weapon)).find(Boolean);

function cannotCrew(world: World, scene: Id, block: VehicleBlock, crew: readonly Id[]): Refusal {
  const giant = crew
    .map((id) => fitToBoard(namedIn(world, scene, id)))
    .find((who) => SIZES.indexOf(sizeOf(who)) >= Math.max(SIZES.indexOf('large'), SIZES.indexOf(block.size)));
  return lacksSeats(block, new Set(crew).size) ?? (giant && `${giant.name} is too large for the ${block.name}.`);
}

type Verb =
  | 'add-vehicle'
  | 'edit-vehicle'
  | 'keep-vehicle'
  | 'set-vehicle'
  | 'set-vehicle-condition'
  | 'seat'
  | 'risk-crash'
  | 'crash'
  | 'set-road';

export const garageRules: GmRules<Verb> = {
  'add-vehicle': {
    check(world, { scene, vehicle, near, crew = [] }) {
      const block = vehicleToAdd(world, vehicle);
      return (
        badVehicle(world, block) ??
        cannotCrew(world, scene, block, crew) ??
        overcrowded(world, scene, 1) ??
        lacksRoom(world, scene, near, spanOfSize(block.size))
      );
    },
    run: (play, command) => void addVehicle(play, command),
  },

  'edit-vehicle': {
    check(world, { target, block }) {
      const vehicle = combatant(world, target);
      const space = { ...spaceOf(vehicle), span: spanOfSize(block.size) };
      const [other] = spanOfSize(blockOf(vehicle).size) < space.span ? inTheWayOf(vehicle, space) : [];
      return (
        badVehicle(world, block) ??
        lacksSeats(block, livingAboard(vehicle).filter((who) => !isHangingOn(who)).length) ??
        offTheMap(world, vehicle.now.scene, space) ??
        (other && `At that size, ${other.name} is in the way.`)
      );
    },
    run(play, { target, block }) {
      const vehicle = combatant(play, target);
      const gear = gearUnder(vehicle.now.gear, blockOf(vehicle).weapons, block.weapons);
      const wear = block.hull ? maxHpOf(vehicle) - vehicle.now.hp : 0;
      play.put('sheets', { id: target, is: 'vehicle', block });
      play.change(vehicle, (it) =>
        Object.assign(it, { gear, hp: Math.max(Number(!block.hull), (block.hull?.hp ?? 0) - wear) }),
      );
      tell(play, words`The GM edits ${vehicle}’s figures.`, null);
    },
  },

  'keep-vehicle': {
    check: (world, { block, copy }) => cannotKeep(world, 'vehicle', copy) ?? badVehicle(world, block),
    run(play, { block, copy = play.newId('copy') }) {
      play.put('copies', { id: copy, is: 'vehicle', block });
      tell(play, words`The campaign keeps the vehicle ${block.name}.`, null);
    },
  },

  'set-vehicle': {
    check(world, { target, speed = 'stopped' }) {
      const vehicle = combatant(world, target);
      return (
        tooFast(vehicle, speed) ??
        unless(speed === 'stopped' || !isTotaled(vehicle), `${vehicle.name} is Totaled. Repair it first.`)
      );
    },
    run(play, { target, speed, facing }) {
      const vehicle = combatant(play, target);
      changeHelm(play, vehicle, given({ facing }));
      if (speed) setSpeed(play, vehicle, speed);
      tell(play, speed ? words`The GM has ${vehicle} ${describeSpeed(speed)}.` : words`The GM turns ${vehicle}.`);
    },
  },

  'set-vehicle-condition': {
    check(world, { target, condition, level }) {
      const [vehicle, highest] = [combatant(world, target), VEHICLE_CONDITION_LEVELS[condition]];
      return (
        unless(isVehicle(vehicle), `${vehicle.name} is not a vehicle.`) ??
        unless(level <= highest, `${titleOf(condition)} goes up to level ${highest}.`) ??
        unless(condition !== 'blown-tires' || level === 0 || hasTires(vehicle), `${vehicle.name} has no tires.`)
      );
    },
    run(play, { target, condition, level }) {
      const vehicle = combatant(play, target);
      repairTo(play, vehicle, condition, level);
      if (isTotaled(vehicle)) setSpeed(play, vehicle, 'stopped');
      tell(
        play,
        level > 0
          ? words`The GM gives ${vehicle} ${conditionName(condition, level)}.`
          : words`The GM ends ${titleOf(condition)} on ${vehicle}.`,
      );
    },
  },

  seat: {
    check(world, { target, vehicle }) {
      const who = combatant(world, target);
      return vehicle ? cannotSit(who, vehicleNamed(who, vehicle)) : void requiredRide(who);
    },
    run(play, { target, vehicle: id, drive }) {
      const who = combatant(play, target);
      const vehicle = id ? vehicleNamed(who, id) : requiredRide(who);
      if (id) seat(play, who, vehicle, drive);
      else unboard(play, who);
      tell(play, words`The GM puts ${who} ${!id ? 'out of' : drive ? 'at the wheel of' : 'into'} ${vehicle}.`);
    },
  },

  'risk-crash': {
    check: (world, { target }) => standsStill(combatant(world, target)),
    run: (play, { target, dc, into }) => riskCrash(play, combatant(play, target), { dc, into }),
  },

  crash: {
    check: (world, { target }) => standsStill(combatant(world, target)),
    run: (play, { target, into }) => void crash(play, combatant(play, target), into),
  },

  'set-road': {
    check: (world, { scene }) => unless(world.state.scenes[scene], 'That scene is not on the table.'),
    run(play, { scene, road }) {
      // Whether the road rolls is for the pack that has the rules of it.
      const { rolling: _, ...conditions } = road;
      play.update('scenes', scene, (it) =>
        Object.assign(it, { road: { ...conditions, ...given({ rolling: it.road?.rolling }) } }),
      );
      tell(play, words`Driving conditions are now DC ${road.dc}${road.offRoad ? ', off-road' : ''}.`);
    },
  },
};
