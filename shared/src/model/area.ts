import { z } from 'zod';
import { Duration } from './creature.ts';
import { DAMAGE_TYPES } from './terms.ts';
import { DiceText, Id, Point, Square } from './values.ts';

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
});
export type Hazard = z.infer<typeof Hazard>;

const Lasting = z.object({ id: Id, scene: Id, ends: Duration.optional() });

export const FieldOfFire = Lasting.extend({
  is: z.literal('field-of-fire'),
  shooter: Id,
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

export const Area = z.discriminatedUnion('is', [FieldOfFire, Cloud]);
export type Area = z.infer<typeof Area>;
