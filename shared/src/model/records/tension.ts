import { z } from 'zod';
import { Id, Name } from '../values.ts';

export const CLOCK_KINDS = ['progress', 'danger', 'racing'] as const;
export const CLOCK_SEGMENTS = [4, 6, 8, 10] as const;
export const MOST_CLOCKS = 20;

const Filled = z.int().min(0).max(10);
export const CLOCK_FACE = { name: Name, kind: z.enum(CLOCK_KINDS), segments: z.literal(CLOCK_SEGMENTS) };

/** A clock of segments, as against the campaign's clock of minutes. It outlasts scenes. */
export const Tracker = z.object({
  id: Id,
  ...CLOCK_FACE,
  rank: z.int(),
  filled: Filled,
  /** In a race, the other side's. */
  rival: z.object({ name: Name, filled: Filled }).optional(),
  shown: z.boolean(),
});
export type Tracker = z.infer<typeof Tracker>;

export const MOST_DOOM = 20;

/** The GM's Doom in one fight. It is in no player's view, since it counts hidden foes. */
export const Doom = z.object({
  id: Id,
  scene: Id,
  left: z.int().min(0).max(MOST_DOOM),
  /** The GM is not asked about heroes' saves. */
  quiet: z.boolean().optional(),
});
export type Doom = z.infer<typeof Doom>;

export const DREAD_TERMS = ['short-term', 'long-term', 'indefinite'] as const;
export type DreadTerm = (typeof DREAD_TERMS)[number];
