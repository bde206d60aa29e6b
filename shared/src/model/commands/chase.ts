import { z } from 'zod';
import { CHASE_LIMITS, ChaseLead, ChaseRounds, Crew } from '../records/chase.ts';
import { CHASE_SETTINGS, Complication, GroundOption, Trials } from '../records/chase-complication.ts';
import { VEHICLE_SPEEDS } from '../records/vehicle.ts';
import { Dc, Distance, Id, Ids, Name, Square, text } from '../values.ts';
import { deed, order } from './parts.ts';

const Setting = z.enum(CHASE_SETTINGS);
const Points = z.int().min(-CHASE_LIMITS.points).max(CHASE_LIMITS.points);
/** An entry of any table by its id, or one that the GM has written. */
const Pick = z.union([Id, Complication]);
const Plan = z.array(Pick).max(CHASE_LIMITS.rounds);

/** Where a chase comes out. The prey, or everyone, is put around `near`, and the predators around `behind`. */
const Arrival = z.strictObject({ scene: Id, near: Square, behind: Square.optional() });
export type Arrival = z.infer<typeof Arrival>;

/** What a creature does in a chase. */
export const CHASE_DEEDS = [
  deed('brace', {}),
  deed('gain-ground', {
    /** One of the complication's options. */
    option: Id.optional(),
    /** In place of an option, and from the GM alone. Without `against`, it is made against the chase DC. */
    contest: GroundOption.pick({ attempt: true, against: true, handling: true }).optional(),
    /** Who opposes it. An NPC can take on several with one roll. For the party it counts only where the option hampers. */
    targets: Ids.min(1).optional(),
    /** NPCs of its side who give up their turns in this round, so that it has advantage. */
    joined: Ids.optional(),
  }),
  /** It costs nothing. The GM answers with `add-option` or `decline-idea`. */
  deed('suggest-idea', { idea: text(200) }),
  /** One of the prey picks among the `routes` on offer. */
  deed('choose-route', { complication: Id }),
  /** It stops moving for this turn. */
  deed('halt', {}),
  deed('drop-out', {}),
] as const;

/** What the GM does about a chase. `scene` is always where the chase, or the fight that it comes from, now is. */
export const ChaseCommand = z.discriminatedUnion('do', [
  /** It moves its creatures, with their mounts and vehicles, to a scene of its own, which the GM then has open. */
  order('start-chase', {
    scene: Id,
    name: Name.optional(),
    race: z.boolean().optional(),
    /** In a chase there are two: the prey, then the predators. */
    sides: z
      .array(z.strictObject({ name: Name.optional(), creatures: Ids.min(1), points: Points.optional() }))
      .min(2)
      .max(CHASE_LIMITS.sides),
    /** Whoever is not named here stays as they are: on foot, mounted or seated. */
    crews: z.array(Crew).max(CHASE_LIMITS.sides).optional(),
    setting: Setting,
    /** High on the roads, and low anywhere else, unless it is given. */
    speed: z.enum(VEHICLE_SPEEDS).exclude(['stopped']).optional(),
    dc: Dc,
    rounds: ChaseRounds,
    secret: z.boolean().optional(),
    lead: ChaseLead.optional(),
    feet: Distance.min(10).optional(),
    plan: Plan.optional(),
    /** Out of a fight, it starts without the last round of combat. */
    atOnce: z.boolean().optional(),
  }),
  /** `lead: null` takes the difference limit away, and `pacesetter: null` the GM's choice. */
  order('edit-chase', {
    scene: Id,
    setting: Setting.optional(),
    dc: Dc.optional(),
    rounds: ChaseRounds.optional(),
    secret: z.boolean().optional(),
    lead: ChaseLead.nullable().optional(),
    feet: Distance.min(10).optional(),
    pacesetter: Id.nullable().optional(),
    plan: Plan.optional(),
  }),
  /** Opens the round. Without `pick` it takes the next of the plan; with none planned, or with `roll`, it rolls on the table. */
  order('complication', {
    scene: Id,
    pick: Pick.optional(),
    roll: z.boolean().optional(),
    dc: Dc.optional(),
    rollers: Ids.optional(),
  }),
  /** Lets the prey choose. Without `routes`, three are drawn from the table. */
  order('offer-routes', { scene: Id, routes: z.array(Pick).min(2).max(CHASE_LIMITS.routes).optional() }),
  /** One more way to Gain Ground in this round. With the `owner` of the waiting idea, it answers that idea. */
  order('add-option', { scene: Id, option: GroundOption.omit({ id: true }) }),
  order('decline-idea', { scene: Id }),
  order('give-points', { scene: Id, side: Id, points: Points }),
  /** Brings in a creature of the chase's scene, or brings back one that is out. */
  order('join-chase', { target: Id, side: Id }),
  /**
   * These go their own way. Prey whom nobody follows gets away; with pursuers they are a second chase, on the same points.
   * With `fight`, they drop out and fight it out in a scene of their own.
   */
  order('split-chase', { scene: Id, creatures: Ids.min(1), fight: z.boolean().optional() }),
  /** Without `winner`, the points decide. In the last round of combat, it calls the chase off. */
  order('end-chase', { scene: Id, winner: Id.optional() }),
  /** After the end: a fight in the same order, where they are or at `to`. Without `creatures`, all who did not get away. */
  order('to-combat', { scene: Id, to: Arrival.optional(), creatures: Ids.min(1).optional() }),
  /** After the end: no fight. Without `creatures`, the party goes to `to`, with any prey that it caught. */
  order('close-chase', { scene: Id, to: Arrival.optional(), creatures: Ids.min(1).optional() }),
  /** The caught prey makes a group check as this round ends. Without `creatures`, all of them who can run. */
  order('flee-again', { scene: Id, trials: Trials, creatures: Ids.min(1).optional() }),
]);
export type ChaseCommand = z.infer<typeof ChaseCommand>;
