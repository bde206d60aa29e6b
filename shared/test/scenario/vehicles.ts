import { z } from 'zod';
import { Play } from '../../src/engine/play.ts';
import {
  applyChanges,
  BLANK_TAPE,
  combatant,
  defenseOf,
  driverOf,
  heightOf,
  helmOf,
  SIDES,
  SIZES,
  Square,
  VEHICLE_DOMAINS,
  VEHICLE_PROPERTIES,
  VEHICLE_SPEEDS,
  vehicleConditions,
} from '../../src/game.ts';
import { newVehicle } from '../../src/rules/vehicles/garage.ts';
import { seat } from '../../src/rules/vehicles/seats.ts';
import { FIRST_SCENE } from '../../src/table/campaigns.ts';
import { content } from './content.ts';
import { effectOf } from './effects.ts';

const int = z.int();

const Figures = z
  .strictObject({
    str: int,
    dex: int,
    con: int,
    av: int,
    size: z.enum(SIZES),
    domain: z.enum(VEHICLE_DOMAINS),
    seats: int,
    properties: z.array(z.enum(VEHICLE_PROPERTIES)),
  })
  .partial();

export const VehicleMember = z
  .strictObject({
    at: Square,
    side: z.enum(SIDES),
    speed: z.enum(VEHICLE_SPEEDS),
    facing: int,
    driver: z.string(),
    passengers: z.array(z.string()),
    conditions: z.array(z.string()),
  })
  .partial()
  .extend({ vehicle: z.union([z.string(), Figures]) });

const PLAIN = { domain: 'land', size: 'huge', seats: 20, str: 0, dex: 0, con: 0, av: 2, properties: [], weapons: [] };

function blockFor(id, vehicle) {
  if (typeof vehicle !== 'string') return { id, name: id, shape: 'car', ...PLAIN, ...vehicle };
  if (!content.vehicles.has(vehicle)) throw new Error(`unknown vehicle ${vehicle}`);
  return content.vehicles.get(vehicle);
}

export function enterVehicle(state, id, member, rank) {
  const { vehicle, at = [0, 0], side = 'foes', speed = 'stopped', facing = 2, conditions = [] } = member;
  const [creature, sheet] = newVehicle(blockFor(id, vehicle), {
    id,
    name: id,
    rank,
    side,
    scene: FIRST_SCENE,
    at,
    helm: { speed, facing },
    effects: conditions.map(effectOf),
  });
  return applyChanges(state, [
    { kind: 'creatures', id, record: creature },
    { kind: 'sheets', id, record: sheet },
  ]);
}

/** Once the whole cast has entered. */
export function seatCrews(state, cast) {
  const play = new Play(state, content, 'stage', BLANK_TAPE, () => 1);
  for (const [id, { vehicle, driver, passengers = [] }] of Object.entries(cast)) {
    if (!vehicle) continue;
    const crew = [driver ?? [], passengers].flat();
    const stranger = crew.find((name) => !cast[name]);
    if (stranger) throw new Error(`${stranger} is in ${id} but not in the cast`);
    // With no driver, it is on the side of whoever is in it.
    if (crew[0]) play.change(combatant(play, id), (it) => Object.assign(it, { side: state.creatures[crew[0]].side }));
    for (const name of crew) seat(play, combatant(play, name), combatant(play, id), name === driver);
  }
  return play.state;
}

/** A condition with levels goes by its bare name too, and by the one level that it is at. */
const conditionsOf = (vehicle) =>
  vehicleConditions(vehicle).flatMap(({ condition, level }) => [condition, `${condition}-${level}`]);

export const VEHICLE = {
  has: (vehicle, asked) => asked.filter((id) => conditionsOf(vehicle).includes(id)),
  lacks: (vehicle, asked) => asked.filter((id) => !conditionsOf(vehicle).includes(id)),
  speed: (vehicle) => helmOf(vehicle).speed,
  defense: defenseOf,
  at: ({ now }) => now.at,
  height: heightOf,
  facing: (vehicle) => helmOf(vehicle).facing,
  driver: (vehicle) => driverOf(vehicle)?.id ?? null,
};
