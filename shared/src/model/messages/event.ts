import { z } from 'zod';
import { COVER_GRADES, ROLL_MODES, SIDES } from '../terms.ts';
import { Id } from '../values.ts';
import { Cue } from './cue.ts';

/** A sentence whose names keep their side, so that the log can colour them. */
export const Phrase = z.array(z.union([z.string(), z.object({ name: z.string(), side: z.enum(SIDES) })]));
export type Phrase = z.infer<typeof Phrase>;

export const plainText = (phrase: Phrase): string =>
  phrase.map((part) => (typeof part === 'string' ? part : part.name)).join('');

/** One labelled part of a sum. */
export const Term = z.object({ label: z.string(), value: z.int() });
export type Term = z.infer<typeof Term>;

/** What happened on the map since the card before. */
const Cued = z.object({ cues: z.array(Cue).optional() });

const Line = Cued.extend({
  is: z.literal('line'),
  text: Phrase,
  /** Rounds and turns divide the log. */ heading: z.boolean().optional(),
  /** For the GM, who can follow it up with one press. */
  exposure: z.object({ target: Id, peril: Id }).optional(),
});

export const RollCard = Cued.extend({
  is: z.literal('roll'),
  kind: z.enum(['attack', 'check', 'save']),
  title: Phrase,
  verdict: z.object({ text: z.string(), success: z.boolean() }).optional(),
  mode: z.enum(ROLL_MODES),
  /** Both d20s under advantage or disadvantage; none when it fails by itself. */
  faces: z.array(z.int()),
  kept: z.int(),
  terms: z.array(Term),
  total: z.int(),
  against: Term.optional(),
  cover: z.enum(COVER_GRADES).optional(),
  critical: z.boolean().optional(),
  /** Rolled by hand and typed in. */
  physical: z.boolean().optional(),
  notes: z.array(z.string()),
});
export type RollCard = z.infer<typeof RollCard>;

/** A rolled amount and its sum: "11 ballistic", "d12 rolled 8, Dexterity +3". */
const Amount = Cued.extend({
  is: z.literal('amount'),
  headline: z.string(),
  detail: z.string(),
  physical: z.boolean().optional(),
});

const Speaker = z.object({ name: z.string(), role: z.enum(['gm', 'player']) });

const Chat = z.object({ is: z.literal('chat'), from: Speaker, text: z.string(), whisperTo: z.string().optional() });

export const DiceCard = z.object({
  is: z.literal('dice'),
  from: Speaker,
  notation: z.string(),
  label: z.string().optional(),
  secret: z.boolean(),
  /** A part with no faces is a plain number. `value` carries the part's sign. */
  parts: z.array(
    z.object({ text: z.string(), value: z.int(), faces: z.array(z.object({ face: z.int(), kept: z.boolean() })) }),
  ),
  total: z.int(),
});
export type DiceCard = z.infer<typeof DiceCard>;

/** A card holds finished words and figures, so an old log never depends on old rules. */
export const Card = z.discriminatedUnion('is', [Line, RollCard, Amount, Chat, DiceCard]);
export type Card = z.infer<typeof Card>;

/** All players as one audience. Any other audience is a seat's id. */
export const PLAYERS = 'players';

/** Who is told, and in which words, is settled when it happens. */
export interface GameEvent {
  /** The command that it belongs to. A command keeps its id through its pauses. */
  action: string;
  to: string[];
  card: Card;
}
