import { z } from 'zod';
import { COVER_GRADES, MOVE_MODES, ROLL_MODES } from '../terms.ts';
import { Distance, Id, Ids, Square } from '../values.ts';

export const order = <Verb extends string, Shape extends z.ZodRawShape>(verb: Verb, shape: Shape) =>
  z.strictObject({ do: z.literal(verb), ...shape });
export const Target = z.union([Id, Square]);
export const Mode = z.enum(MOVE_MODES).optional();
/** With no map, whom an area catches. */
export const Caught = { caught: Ids.optional() };

/** The GM's last word on one command. */
export const Ruling = z.strictObject({
  cover: z.enum(COVER_GRADES).optional(),
  mode: z.enum(ROLL_MODES).optional(),
  bonus: z.int().min(-30).max(30).optional(),
  /** The range, in place of what the map or the GM's earlier word says. */
  feet: Distance.optional(),
  /** One of the roll's d20s is rolled again. */
  reroll: z.boolean().optional(),
  /** Which roll is meant: the first of this kind, by this creature. Without them, the first d20. */
  roll: z.enum(['attack', 'any']).optional(),
  roller: Id.optional(),
  /** Reactions are offered even to those with a standing answer. */
  askAgain: z.boolean().optional(),
  /** Go ahead although the rules refuse. */
  allow: z.boolean().optional(),
});
export type Ruling = z.infer<typeof Ruling>;

/** A command that a creature carries out. */
export const deed = <Verb extends string, Shape extends z.ZodRawShape>(verb: Verb, shape: Shape) =>
  order(verb, { by: Id, ruling: Ruling.optional(), ...shape });
