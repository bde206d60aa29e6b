import { z } from 'zod';

export const MINUTES_IN_HOUR = 60;
export const MINUTES_IN_DAY = 24 * MINUTES_IN_HOUR;

/** A state holds at most one clock, under this id. */
export const CLOCK = 'clock';

/** Minutes since midnight before the campaign's first day. It is apart from the campaign, so that undo keeps them apart. */
export const Clock = z.object({ id: z.literal(CLOCK), minutes: z.int().min(0) });
export type Clock = z.infer<typeof Clock>;
