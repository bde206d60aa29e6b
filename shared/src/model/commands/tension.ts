import { z } from 'zod';
import { CLOCK_FACE, Doom, DREAD_TERMS } from '../records/tension.ts';
import { Id, Name } from '../values.ts';
import { order } from './parts.ts';

export const TensionCommand = z.discriminatedUnion('do', [
  order('add-clock', { ...CLOCK_FACE, rival: Name.optional(), shown: z.boolean().optional() }),
  order('tick-clock', { clock: Id, ticks: z.int().min(-10).max(10), rival: z.boolean().optional() }),
  order('show-clock', { clock: Id, shown: z.boolean() }),
  order('remove-clock', { clock: Id }),
  order('set-doom', { scene: Id, left: Doom.shape.left.optional(), quiet: z.boolean().optional() }),
  order('recharge-with-doom', { target: Id, feature: Id }),
  /** `roll` stands in for the d100. */
  order('inflict-dread', { target: Id, term: z.enum(DREAD_TERMS), roll: z.int().min(1).max(100).optional() }),
  order('cure-dread', { target: Id, feature: Id }),
]);
export type TensionVerb = z.infer<typeof TensionCommand>['do'];
