import { z } from 'zod';
import { Dc, Id, Name, text } from '../values.ts';
import { Trial } from './trial.ts';

/** Each has a d10 table of complications. The last two are for vehicles. */
export const CHASE_SETTINGS = [
  'streets',
  'building',
  'rooftops',
  'underground',
  'woodland',
  'caves',
  'city-roads',
  'back-roads',
] as const;
export type ChaseSetting = (typeof CHASE_SETTINGS)[number];

export const CHASE_SETTING_NAMES: Record<ChaseSetting, string> = {
  streets: 'Urban streets',
  building: 'Building interior',
  rooftops: 'City rooftops',
  underground: 'Urban underground',
  woodland: 'Park or woodland',
  caves: 'Cave or ruins',
  'city-roads': 'City streets, driving',
  'back-roads': 'Back roads, driving',
};

export const DRIVING_SETTINGS: readonly ChaseSetting[] = ['city-roads', 'back-roads'];

/** Whoever rolls uses the one of these that suits them best. */
export const Trials = z.array(Trial).min(1).max(4);

/** How the roller's vehicle or mount bears on a roll. On foot, none of it counts. */
export const Handling = z.strictObject({
  /** This modifier of the vehicle is added. */
  adds: z.enum(['str', 'dex', 'con']).optional(),
  /** The bonus can be no higher than the vehicle's Dexterity modifier. */
  capped: z.boolean().optional(),
  /** The save is the vehicle's own, with none of the driver's bonus. */
  own: z.boolean().optional(),
  /**
   * Disadvantage for a Medium or smaller vehicle (`light`), a Huge one (`bulky`, which also bars a Gargantuan one from
   * trying) or one that is not All-Terrain (`off-road`). Advantage for a Gargantuan one (`massive`) or the `larger` of two.
   */
  favours: z.enum(['light', 'bulky', 'off-road', 'massive', 'larger']).optional(),
});
export type Handling = z.infer<typeof Handling>;

/** `uphill` is for the predators, since the prey goes down the slope first. */
export const GROUND_LIMITS = ['prey', 'uphill', 'driver', 'explosives', 'once-per-side'] as const;
export type GroundLimit = (typeof GROUND_LIMITS)[number];

/** One way to Gain Ground. */
export const GroundOption = z.strictObject({
  id: Id,
  name: text(200),
  attempt: Trials,
  /** Without it, the attempt is made against the chase DC. */
  against: Trials.optional(),
  /** It hinders an opponent, whom the one who tries it picks. Otherwise it seeks an edge, and the GM's choice opposes it. */
  hampers: z.boolean().optional(),
  only: z.array(z.enum(GROUND_LIMITS)).max(GROUND_LIMITS.length).optional(),
  /** For both sides of the contest. */
  handling: Handling.optional(),
  /** It is this creature's own idea, and nobody else's to try. */
  owner: Id.optional(),
});
export type GroundOption = z.infer<typeof GroundOption>;

export const MOST_GROUND_OPTIONS = 12;

export const Complication = z.strictObject({
  id: Id,
  name: Name,
  text: text(500).optional(),
  /** A hazard calls for a save, and a challenge for a check. */
  kind: z.enum(['hazard', 'challenge']),
  trials: Trials,
  /** In place of the chase DC. */
  dc: Dc.optional(),
  handling: Handling.optional(),
  /** A reaction that helps: a police `badge` passes the save for a whole side, and a `passenger` can make it for the driver. */
  relief: z.enum(['badge', 'passenger']).optional(),
  options: z.array(GroundOption).max(MOST_GROUND_OPTIONS),
});
export type Complication = z.infer<typeof Complication>;

/** An entry of a setting's table, which comes up on these faces of a d10. */
export interface TableEntry {
  id: Id;
  setting: ChaseSetting;
  faces: number[];
  complication: Complication;
}
