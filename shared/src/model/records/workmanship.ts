import { z } from 'zod';
import { Id, Rating } from '../values.ts';

export const FLAWS = ['broken', 'conspicuous', 'harmful', 'heavy', 'infectious', 'ruined'] as const;
export type Flaw = (typeof FLAWS)[number];

export const MOST_RIDERS = 24;

/** What has befallen one copy of an item. Its flaws and its mods are among its riders. */
export const Workmanship = z.object({
  /** Hit points that it has lost. */
  wear: z.int().min(0).max(9999).optional(),
  /** What it does without while it is broken. */
  idle: z.object({ riders: z.array(Id).max(MOST_RIDERS), av: Rating.optional() }).optional(),
  /** The hero who is attuned to it. */
  owner: Id.optional(),
  /** What was chosen for each rider that leaves a choice. */
  picks: z.record(Id, Id).optional(),
});
export type Workmanship = z.infer<typeof Workmanship>;
