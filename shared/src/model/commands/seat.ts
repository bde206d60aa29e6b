import { z } from 'zod';
import { Id } from '../values.ts';
import { order } from './parts.ts';

export const SeatCommand = z.discriminatedUnion('do', [
  order('pick-hero', { hero: Id }),
  /** `hero` may also be an NPC that was handed over. */
  order('give-up-hero', { hero: Id }),
  order('look-from', { creature: Id }),
  order('hand-over', { creature: Id, seat: Id }),
  order('remove-seat', { seat: Id }),
]);
export type SeatCommand = z.infer<typeof SeatCommand>;
