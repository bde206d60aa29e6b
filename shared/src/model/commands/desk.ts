import { z } from 'zod';
import { PACKS } from '../records/campaign.ts';
import { MINUTES_IN_DAY } from '../records/clock.ts';
import { Id } from '../values.ts';
import { order } from './parts.ts';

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
