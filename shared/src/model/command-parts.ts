import { z } from 'zod';
import { MOVE_MODES } from './terms.ts';
import { Id, LIMITS, Square } from './values.ts';

export const order = <Verb extends string, Shape extends z.ZodRawShape>(verb: Verb, shape: Shape) =>
  z.strictObject({ do: z.literal(verb), ...shape });

export const Ids = z.array(Id).max(LIMITS.creaturesInScene);
export const Target = z.union([Id, Square]);
export const Mode = z.enum(MOVE_MODES).optional();
/** With no map, whom an area catches. */
export const Caught = { caught: Ids.optional() };
