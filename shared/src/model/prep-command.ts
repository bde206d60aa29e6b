import { z } from 'zod';
import { order } from './command-parts.ts';
import { Id } from './values.ts';

export const PrepCommand = z.discriminatedUnion('do', [order('pause', { paused: z.boolean() })]);
export type PrepCommand = z.infer<typeof PrepCommand>;

export const SeatCommand = z.discriminatedUnion('do', [
  order('pick-hero', { hero: Id }),
  order('give-up-hero', { hero: Id }),
]);
export type SeatCommand = z.infer<typeof SeatCommand>;
