import { z } from 'zod';
import { Id, LIMITS, Path } from '../values.ts';
import { Hazard } from './area.ts';

export const Answer = z.object({
  take: z.boolean(),
  /** It becomes the standing answer. */
  remember: z.boolean().optional(),
  /** One of the question's options. */
  with: Id.optional(),
  /** A dive's squares; empty to drop in place. */
  path: Path.optional(),
  /** Physical dice, as they fell. */
  faces: z.array(z.int().min(1)).max(LIMITS.diceInRoll).optional(),
});
export type Answer = z.infer<typeof Answer>;

export const Question = z.object({
  /** Its entry on the tape. */
  key: z.string(),
  creature: Id,
  /** What is offered: `dive-for-cover`, `opportunity-attack`, a feature's id, or `dice`. */
  offer: Id,
  options: z.array(z.object({ id: Id, label: z.string(), detail: z.string().optional() })).optional(),
  dice: z.object({ count: z.int(), sides: z.int() }).optional(),
  /** The GM decides, though it is about a hero. */
  forGm: z.boolean().optional(),
  answer: Answer.optional(),
});
export type Question = z.infer<typeof Question>;

/** What a paused command is waiting for. */
export const Prompt = z.object({
  id: Id,
  scene: Id,
  /** The command that paused. */
  action: Id,
  title: z.string(),
  lines: z.array(z.string()),
  hazard: Hazard.optional(),
  questions: z.array(Question),
  /** It belongs to a mere roll, and play goes on around it. */
  aside: z.boolean().optional(),
});
export type Prompt = z.infer<typeof Prompt>;

/** Every die and every choice of one command, keyed by creature, purpose and occurrence. */
export const Tape = z.object({ dice: z.record(z.string(), z.int()), answers: z.record(z.string(), Answer) });
export type Tape = z.infer<typeof Tape>;

export const BLANK_TAPE: Tape = { dice: {}, answers: {} };
