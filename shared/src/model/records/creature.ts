import { z } from 'zod';
import { ABILITIES, COVER_GRADES, MOVE_MODES, SIDES } from '../terms.ts';
import { Distance, Height, Id, Name, Rating, Square } from '../values.ts';
import { Bonds, Gear } from './item.ts';
import { Ailment } from './peril.ts';
import { Aboard, Helm } from './vehicle.ts';

/** Runs out when `of` has started, or ended, this many more turns. */
export const Duration = z.object({ at: z.enum(['start', 'end']), of: Id, turns: z.int().min(1) });
export type Duration = z.infer<typeof Duration>;

/** A condition, or any other feature that a creature has for a while. */
export const Effect = z.object({
  feature: Id,
  level: z.int().min(1).optional(),
  /** The creature that caused it: the grappler, the one feared. */
  source: Id.optional(),
  /** What caused it, in words. */
  cause: z.string().optional(),
  ends: Duration.optional(),
  /** A save at the end of each of the bearer's turns ends it. */
  saveEnds: z.object({ ability: z.enum(ABILITIES), dc: z.int() }).optional(),
  /** A figure or some words that the feature itself reads: a Stealth result, a readied action's trigger. */
  amount: z.number().optional(),
  note: z.string().optional(),
  /** What was picked when it was given. */
  choices: z.array(Id).optional(),
  bonds: Bonds.optional(),
  /** Where a tether is made fast, when that is not to its `source`. */
  anchor: Square.optional(),
  /** The DC of the poison or drug behind it. */
  poisonDc: z.int().optional(),
  ailment: Ailment.optional(),
  /** The ailment or the gear that it belongs to. It stands beside the same effect from elsewhere. */
  partOf: Id.optional(),
});
export type Effect = z.infer<typeof Effect>;

/** What a creature has used since its turn last started. */
export const Spent = z.object({
  action: z.boolean(),
  bonus: z.boolean(),
  reaction: z.boolean(),
  /** How many reactions, for a creature that has several. */
  reactions: z.int().optional(),
  /** The one free draw or pick-up. */
  draw: z.boolean(),
  /** That was the first of a pair of weapons, and the second is still free. */
  pairing: z.boolean().optional(),
  /** It has an action in reserve, which is spent before its own. */
  spare: z.boolean().optional(),
  /** Its bonus action went on what its action could have paid for, so the two can still change places. */
  either: z.boolean().optional(),
  feet: z.int(),
  /** Those feet, by the speed that they came out of. */
  feetBy: z.partialRecord(z.enum(MOVE_MODES), z.int()).optional(),
  diagonals: z.int(),
  dashes: z.int(),
  /** The squares it has stood on, the first being where it started. */
  trail: z.array(Square),
  /** With no map: whom its latest moves headed for, and by how many feet they closed the range. */
  approach: z.object({ toward: Id, feet: z.int() }).optional(),
  /** The gear of each attack within its Attack action, or else `special` (a grapple, say), `grenade` or `suppress`. */
  attacks: z.array(Id),
  /** Those of them that were light weapons, which may since have been thrown. */
  light: z.array(Id).optional(),
});
export type Spent = z.infer<typeof Spent>;

export const NOTHING_SPENT: Spent = {
  action: false,
  bonus: false,
  reaction: false,
  draw: false,
  feet: 0,
  diagonals: 0,
  dashes: 0,
  trail: [],
  attacks: [],
};

/** What the GM has said of a creature's place, where there is no map. Cover without `av` stops everything. */
export const Stated = z.object({
  feet: Distance.optional(),
  cover: z.enum(COVER_GRADES).optional(),
  av: Rating.optional(),
});
export type Stated = z.infer<typeof Stated>;

export const STANDING_ANSWERS = ['ask', 'always', 'never'] as const;

/** Players see an NPC's hit points as a share of this: 4 is unhurt, 1 is nearly down. */
export const HEALTH_BANDS = 4;

export const Creature = z.object({
  id: Id,
  name: Name,
  side: z.enum(SIDES),
  /** Which picture an NPC's token shows. Heroes show their initials. */
  icon: Id.optional(),
  scene: Id,
  /** Its top left square. */
  at: Square,
  height: Height.optional(),
  /** How it last moved, when not by running. */
  mode: z.enum(MOVE_MODES).optional(),
  /** Its mount, whose square it shares. */
  riding: Id.optional(),
  aboard: Aboard.optional(),
  /** Only a vehicle has one. */
  helm: Helm.optional(),
  /** With no map: how it stands toward the other side, and toward single creatures. */
  stated: Stated.optional(),
  statedTo: z.record(Id, Stated).optional(),
  /** When several creatures roll at once, the lowest goes first. */
  rank: z.int(),
  /** Unnoticed by the other side. Players are sent nothing of a hidden NPC. */
  hidden: z.boolean(),
  hp: z.int().min(0),
  tempHp: z.int().min(0),
  status: z.enum(['up', 'dying', 'stable', 'dead']),
  deathSaves: z.object({ successes: z.int(), failures: z.int() }),
  hitDiceSpent: z.int().min(0),
  armorDamaged: z.boolean(),
  effects: z.array(Effect),
  gear: z.array(Gear),
  /** Rounds outside its guns, by kind, where the table counts them. */
  spares: z.record(Id, z.int().min(0)).optional(),
  spent: Spent,
  /** Uses spent, by feature. */
  used: z.record(z.string(), z.int()),
  /** Reactions that are answered without asking. */
  standing: z.record(z.string(), z.enum(STANDING_ANSWERS)),
});
export type Creature = z.infer<typeof Creature>;
