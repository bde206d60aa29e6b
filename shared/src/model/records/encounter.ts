import { z } from 'zod';
import { Id } from '../values.ts';

/** Tells a creature's further slots from its first, which has none. */
const Nth = z.int().min(2).optional();

export const Slot = z.object({ creature: Id, nth: Nth, initiative: z.int() });
export type Slot = z.infer<typeof Slot>;

const Lineup = z.object({
  id: Id,
  scene: Id,
  order: z.array(Slot),
  /** Those in the fight who act only when they are given a turn. */
  slotless: z.array(Id).optional(),
});

/** Initiative is rolled and open to change; nobody has had a turn. */
const Rolled = Lineup.extend({ phase: z.literal('initiative') });

const Fighting = Lineup.extend({
  phase: z.literal('fighting'),
  round: z.int().min(1),
  /** In a player's view, null while a creature that they do not know of acts. */
  turn: Id.nullable(),
  /** Which of that creature's slots it is. */
  nth: Nth,
  /** The latest turns, oldest first. Who goes next follows from these, so reordering skips and repeats nobody. */
  taken: z.array(z.object({ creature: Id, nth: Nth, round: z.int() })),
  /** How many turns the GM has stepped back from the latest. */
  back: z.int().min(0),
  /** The latest of `taken` has had its end: whoever had the turn after it has left. */
  ended: z.boolean().optional(),
  /** Latecomers whose place in this round had already passed. */
  waiting: z.array(Id),
});
export type Fighting = z.infer<typeof Fighting>;

export const Encounter = z.discriminatedUnion('phase', [Rolled, Fighting]);
export type Encounter = z.infer<typeof Encounter>;
