import { z } from 'zod';
import { SIDES } from '../terms.ts';
import { Id, Point, Square } from '../values.ts';

const Placed = z.object({ scene: Id });

/** A point of the map. With no map it is a creature, wherever its card or its figure is drawn. */
const Spot = z.union([Point, Id]);

/** An unbroken stretch of a move, from the square where it starts. */
const Walk = Placed.extend({
  is: z.literal('walk'),
  who: Id,
  path: z.array(Square),
  /** For drawing a creature that is out of sight again by the end. A vehicle has none. */
  looks: z.object({ name: z.string(), side: z.enum(SIDES), icon: Id.optional(), span: z.int() }).optional(),
});

const Strike = Placed.extend({ is: z.enum(['shot', 'swing']), from: Spot, to: Spot });

/** `radius` is in squares. */
const Blast = Placed.extend({ is: z.literal('blast'), at: Spot, radius: z.number(), thrownFrom: Spot.optional() });

/** An area of any other shape. */
const Sweep = Placed.extend({ is: z.literal('sweep'), squares: z.array(Square) });

/** A word or a number that floats up from a creature. */
const Callout = Placed.extend({
  is: z.literal('callout'),
  at: Spot,
  text: z.string(),
  tone: z.enum(['harm', 'relief', 'plain']),
});

/** Something for the table to show as a card arrives. Like the card, it holds only what its audience may know. */
export const Cue = z.discriminatedUnion('is', [Walk, Strike, Blast, Sweep, Callout]);
export type Cue = z.infer<typeof Cue>;
export type CueOf<Is extends Cue['is']> = Cue & { is: Is };
