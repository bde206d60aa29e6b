import { z } from 'zod';
import { DAMAGE_TYPES, SKILLS } from '../terms.ts';
import { DiceText, Id, LIMITS, Point, Square } from '../values.ts';
import { Duration } from './creature.ts';
import { Explosive, Kit } from './item.ts';
import { Peril } from './peril.ts';

/** Ground that something is about to hit. Total cover from `origin` shelters, unless `pv` pierces it. */
export const Hazard = z.object({
  name: z.string(),
  origin: Point,
  squares: z.array(Square),
  pv: z.int().optional(),
  /** In feet, when it is round. */
  radius: z.int().optional(),
  /** Where it was thrown or fired from. */
  thrownFrom: Point.optional(),
  /** The height of its origin, and how many feet it reaches above and below that when it is not round. */
  height: z.int().optional(),
  rise: z.int().optional(),
  /** With no map: whom it catches, and which of them lie where they dived to. */
  caught: z.array(Id).optional(),
  dived: z.array(Id).optional(),
});
export type Hazard = z.infer<typeof Hazard>;

const Lasting = z.object({ id: Id, scene: Id, ends: Duration.optional() });

export const FieldOfFire = Lasting.extend({
  is: z.literal('field-of-fire'),
  shooter: Id,
  /** The shooter's gun. Players are not sent it. */
  gear: Id.optional(),
  hazard: Hazard,
  outline: z.array(Point),
  damage: z.object({ dice: DiceText, type: z.enum(DAMAGE_TYPES), rolled: z.int().optional() }),
  /** Whom it has hit in the present turn. */
  struck: z.array(Id),
});
export type FieldOfFire = z.infer<typeof FieldOfFire>;

/** Smoke, which nobody sees into or through, or a flare's light. `radius` is in feet. */
export const Cloud = Lasting.extend({ is: z.enum(['smoke', 'light']), centre: Square, radius: z.int() });
export type Cloud = z.infer<typeof Cloud>;

/** Ground that a feature holds for a while. The feature says what it does there. */
export const Zone = Lasting.extend({
  is: z.literal('zone'),
  feature: Id,
  source: Id.optional(),
  centre: Square,
  /** In feet. */
  radius: z.int(),
  /** It is a square twice its radius across, whose top left square is `centre`. */
  square: z.boolean().optional(),
  /** With no map: who is in it. */
  caught: z.array(Id).optional(),
  /** Who has entered it in the present turn. */
  struck: z.array(Id),
});
export type Zone = z.infer<typeof Zone>;

export const Area = z.discriminatedUnion('is', [FieldOfFire, Cloud, Zone]);
export type Area = z.infer<typeof Area>;

/** A mine, charge or trap on the ground, or something that goes off when its time `ends`. */
export const Device = Lasting.extend({
  at: Square,
  item: z.discriminatedUnion('is', [Explosive, Kit]),
  /** Missing when the GM put it there. */
  owner: Id.optional(),
  /** Players are sent nothing of it. */
  secret: z.boolean(),
  /** With this, `item` only names it, and `at` is its top left square. */
  peril: Peril.optional(),
  /** Who has studied it, and whether they worked it out; and who has searched for it in vain. */
  analysis: z.record(Id, z.boolean()).optional(),
  missedBy: z.array(Id).optional(),
  /** The check that its owner has yet to make for setting it. */
  setWith: z.enum(SKILLS).optional(),
  /** It has been sprung, and strikes so many more times. */
  roundsLeft: z.int().optional(),
});
export type Device = z.infer<typeof Device>;

const Reach = z.int().min(5).max(500);
const Origin = z.union([Id, Square]);

/** A shape that the GM lays down. A cone or a line starts at a creature or a square, and leaves it out. */
export const Template = z.discriminatedUnion('is', [
  z.strictObject({ is: z.literal('circle'), centre: Square, feet: Reach }),
  z.strictObject({ is: z.literal('square'), corner: Square, feet: Reach }),
  z.strictObject({ is: z.literal('cone'), from: Origin, toward: Square, feet: Reach }),
  z.strictObject({ is: z.literal('line'), from: Origin, toward: Square, feet: Reach, width: Reach.optional() }),
  z.strictObject({ is: z.literal('named'), caught: z.array(Id).min(1).max(LIMITS.creaturesInScene) }),
]);
export type Template = z.infer<typeof Template>;
