import { z } from 'zod';
import { ROLL_MODES } from '../terms.ts';
import { Dc, Distance, Id, Name } from '../values.ts';
import { CHASE_SETTINGS, Complication, Trials } from './chase-complication.ts';
import { VEHICLE_SPEEDS } from './vehicle.ts';

export const CHASE_LIMITS = { sides: 20, rounds: 30, lead: 99, points: 999, routes: 4 } as const;

/** The ids of a chase's two sides. A race's are `side-1`, `side-2` and so on. */
export const PREY = 'prey';
export const PREDATOR = 'predator';

export const ChaseSide = z.object({
  id: Id,
  name: Name,
  /** In a race they can fall below 0. */
  points: z.int(),
});
export type ChaseSide = z.infer<typeof ChaseSide>;

export const Runner = z.object({
  creature: Id,
  side: Id,
  /** It takes no further part: it has dropped out, or got away by a route that nobody followed. */
  out: z.enum(['dropped', 'escaped']).optional(),
  /** It has stopped moving in its present turn. */
  stopped: z.boolean().optional(),
  /** It stood still in its last turn, so another such turn puts it out. */
  stalled: z.boolean().optional(),
});
export type Runner = z.infer<typeof Runner>;

/** A vehicle and who is to be in it, the driver first. `vehicle` is one in the scene, or else one of the catalogue. */
export const Crew = z.strictObject({ vehicle: Id, crew: z.array(Id).min(1).max(60) });
export type Crew = z.infer<typeof Crew>;

export const ChaseRounds = z.int().min(1).max(CHASE_LIMITS.rounds);
export const ChaseLead = z.int().min(1).max(CHASE_LIMITS.lead);

/** A scene has at most one chase. Its turns and its round are those of the scene's encounter. */
export const Course = z.object({
  id: Id,
  scene: Id,
  name: Name,
  race: z.boolean(),
  setting: z.enum(CHASE_SETTINGS),
  dc: Dc,
  /** The round limit. Players are not sent one that is `secret`. */
  rounds: ChaseRounds.optional(),
  secret: z.boolean(),
  /** The difference limit. */
  lead: ChaseLead.optional(),
  /** How far apart the sides are, unless the GM states otherwise. */
  feet: Distance,
  /** How fast its vehicles set off, if they can. */
  speed: z.enum(VEHICLE_SPEEDS),
  sides: z.array(ChaseSide),
  runners: z.array(Runner),
  /** The complications to come, in order. Players are sent none. */
  plan: z.array(Complication),
  /** Whom the GM has chosen to oppose the party's tries for an edge. Without one, the best suited does. */
  pacesetter: Id.optional(),
  /** The scene that it set out from. Players are not sent it. */
  origin: Id.optional(),
});
export type Course = z.infer<typeof Course>;

/** The last round of a fight, still in the fight's scene. The prey cannot attack. */
const Fleeing = Course.extend({ phase: z.literal('fleeing'), crews: z.array(Crew) });

/** A round waits for its complication, and nobody has the turn. With `routes`, the prey may choose among them. */
const Waiting = Course.extend({ phase: z.literal('waiting'), routes: z.array(Complication).optional() });

/** How one creature met the round's complication. `points` went to its side, or when negative against it. */
export const Encountered = z.object({
  creature: Id,
  /** "Wisdom save". */
  trial: z.string(),
  /** Both are missing when no die was rolled. */
  face: z.int().optional(),
  total: z.int().optional(),
  success: z.boolean(),
  points: z.int(),
});
export type Encountered = z.infer<typeof Encountered>;

/** What an opponent would roll against a Gain Ground option. */
export const Resistance = z.object({
  option: Id,
  creature: Id,
  trial: z.string(),
  bonus: z.int(),
  mode: z.enum(ROLL_MODES),
  fails: z.boolean(),
});
export type Resistance = z.infer<typeof Resistance>;

const Running = Course.extend({
  phase: z.literal('running'),
  complication: Complication,
  /** Who rolls for it, when the GM has said. Otherwise each hero does who is not a passenger. */
  rollers: z.array(Id).optional(),
  results: z.array(Encountered),
  /** The once-per-side options that have been tried. */
  tried: z.array(z.object({ option: Id, side: Id })),
  /** The sides that have shown a badge. */
  excused: z.array(Id),
  /** A player's own idea for gaining ground, until the GM has picked its contest or turned it down. */
  idea: z.object({ creature: Id, text: z.string() }).optional(),
  /** In a player's view alone, which holds no stat block to work the odds out from. Missing when the table hides Defense. */
  resistances: z.array(Resistance).optional(),
});

export const CHASE_ENDINGS = ['rounds', 'lead', 'dropped-out', 'gm'] as const;

/** `winners` are sides: several when a race is tied, and none when it was called off. */
const Ended = Course.extend({ phase: z.literal('ended'), winners: z.array(Id), why: z.enum(CHASE_ENDINGS) });

/** The fight after a chase that the predators won, in that fight's scene. With `escape`, the prey tries to run as the round ends. */
const Caught = Course.extend({
  phase: z.literal('caught'),
  escape: z.object({ creatures: z.array(Id), trials: Trials }).optional(),
});

export const Chase = z.discriminatedUnion('phase', [Fleeing, Waiting, Running, Ended, Caught]);
export type Chase = z.infer<typeof Chase>;
export type ChaseIn<Phase extends Chase['phase']> = Extract<Chase, { phase: Phase }>;
