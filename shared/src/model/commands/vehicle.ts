import { z } from 'zod';
import {
  Facing,
  Obstacle,
  Road,
  VEHICLE_CONDITIONS,
  VEHICLE_CONTESTS,
  VEHICLE_SPEEDS,
  VehicleBlock,
} from '../records/vehicle.ts';
import { SIDES } from '../terms.ts';
import { Dc, Id, Ids, Name, Square, text } from '../values.ts';
import { deed, order, Target } from './parts.ts';

const Speed = z.enum(VEHICLE_SPEEDS);
const Condition = z.enum(VEHICLE_CONDITIONS);

/** What a creature does with a vehicle. A driver's `move` and `shift` move the vehicle. */
export const VEHICLE_DEEDS = [
  /** With `drive`, into the driver's seat. */
  deed('board', { target: Id, drive: z.boolean().optional() }),
  deed('get-out', {}),
  deed('buckle', { belted: z.boolean() }),
  deed('wind-windows', { shut: z.boolean() }),
  deed('take-wheel', {}),
  deed('change-speed', { speed: Speed }),
  deed('steer', { facing: Facing }),
  /** The GM names the DC. */
  deed('stunt', { dc: Dc, what: text(200).optional() }),
  /** A contest with the driver of the vehicle `target`. */
  deed('outdrive', { target: Id, contest: z.enum(VEHICLE_CONTESTS) }),
  /** On a map, these two first drive up to their target. A square stands for the first obstacle on the way to it. */
  deed('push', { target: Id }),
  deed('ram', { target: Target }),
  deed('repair', { target: Id, condition: Condition }),
] as const;

/** What the GM does with vehicles. `fall`, `damage`, `place`, `give`, `edit-creature` and `remove` work on them too. */
export const VehicleCommand = z.discriminatedUnion('do', [
  order('add-vehicle', {
    scene: Id,
    /** An id of the catalogue or of the campaign's copies, or the GM's own figures. */
    vehicle: z.union([Id, VehicleBlock]),
    near: Square,
    name: Name.optional(),
    side: z.enum(SIDES).optional(),
    hidden: z.boolean().optional(),
    /** The driver first. */
    crew: Ids.optional(),
  }),
  order('edit-vehicle', { target: Id, block: VehicleBlock }),
  /** With `copy`, it replaces that one. */
  order('keep-vehicle', { block: VehicleBlock, copy: Id.optional() }),
  order('set-vehicle', { target: Id, speed: Speed.optional(), facing: Facing.optional() }),
  /** `level: 0` repairs it. */
  order('set-vehicle-condition', { target: Id, condition: Condition, level: z.int().min(0).max(3) }),
  /** Puts a creature into a vehicle, or without `vehicle` out of its own. */
  order('seat', { target: Id, vehicle: Id.optional(), drive: z.boolean().optional() }),
  /** `dc` is for the conditions, before speed. What is left out comes from the scene's road. */
  order('risk-crash', { target: Id, dc: Dc.optional(), into: Obstacle.optional() }),
  order('crash', { target: Id, into: Obstacle.optional() }),
  order('set-road', { scene: Id, road: Road.strict() }),
]);
export type VehicleCommand = z.infer<typeof VehicleCommand>;
