import { z } from 'zod';
import { PACKS } from './campaign.ts';
import { order } from './command-parts.ts';
import type { ConvoyVerb } from './convoy-command.ts';
import type { MannerVerb } from './manner.ts';
import type { TensionVerb } from './tension.ts';
import { Id } from './values.ts';
import type { WastelandVerb } from './wasteland.ts';

export const MINUTES_IN_HOUR = 60;
export const MINUTES_IN_DAY = 24 * MINUTES_IN_HOUR;

/** A state holds at most one clock, under this id. */
export const CLOCK = 'clock';

/** Minutes since midnight before the campaign's first day. It is apart from the campaign, so that undo keeps them apart. */
export const Clock = z.object({ id: z.literal(CLOCK), minutes: z.int().min(0) });
export type Clock = z.infer<typeof Clock>;

export const DeskCommand = z.discriminatedUnion('do', [
  order('set-pack', { pack: z.enum(PACKS), on: z.boolean() }),
  order('set-system', { system: Id, on: z.boolean() }),
  order('advance-clock', {
    minutes: z
      .int()
      .min(1)
      .max(366 * MINUTES_IN_DAY),
  }),
]);

/** The commands whose rules come with a pack. */
export type PackVerb = WastelandVerb | ConvoyVerb | MannerVerb | TensionVerb;
