import { z } from 'zod';
import { Across } from '../records/scene.ts';
import { MOST_HULL_POINTS, Rolling } from '../records/vehicle.ts';
import { Dc, Id, Name, Square } from '../values.ts';
import { deed, order } from './parts.ts';

export const CONVOY_DEEDS = [
  /** It first drives up to the target. With `spikes` it rakes it, and does not collide. */
  deed('sideswipe', { target: Id, spikes: z.boolean().optional() }),
  /** From one vehicle to another, or from the road. */
  deed('leap', { target: Id }),
  deed('clamber', { to: z.enum(['inside', 'outside']) }),
  deed('bail-out', {}),
  /** The GM names the DC. */
  deed('manoeuvre', { dc: Dc }),
  deed('thump', {}),
  deed('peel-off', {}),
  deed('patch-up', { target: Id }),
] as const;

const Car = z.strictObject({
  vehicle: Id,
  name: Name,
  at: Square,
  /** NPCs, the driver first. A vehicle with none is the party's. */
  crew: z.array(Id).max(10),
});

export const ConvoyCommand = z.discriminatedUnion('do', [
  /** Without `rolling`, everyone pulls up. */
  order('roll-road', { scene: Id, rolling: Rolling.strict().optional() }),
  /** Makes a scene, and brings the party into its vehicles. */
  order('stage-convoy', {
    name: Name,
    columns: Across,
    rows: Across,
    rolling: Rolling.strict(),
    cars: z.array(Car).min(1).max(20),
  }),
  order('hit-head-on', { target: Id }),
  order('set-hull', { target: Id, hp: z.int().min(0).max(MOST_HULL_POINTS) }),
  /** Without `quirk`, one is rolled. */
  order('set-vehicle-quirk', { target: Id, quirk: Id.optional(), on: z.boolean() }),
  /** Knocks a creature off its vehicle, or with `dragged` leaves it trailing. */
  order('knock-off', { target: Id, dragged: z.boolean().optional() }),
  order('set-left-behind', { target: Id, behind: z.boolean() }),
]);

export type ConvoyVerb = z.infer<typeof ConvoyCommand | (typeof CONVOY_DEEDS)[number]>['do'];
