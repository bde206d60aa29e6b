import { z } from 'zod';
import { ABILITIES, SKILLS } from '../terms.ts';

/** A d20 roll that the GM can call for. A check names an ability, a skill or both. */
export const Trial = z.discriminatedUnion('is', [
  z
    .strictObject({ is: z.literal('check'), ability: z.enum(ABILITIES).optional(), skill: z.enum(SKILLS).optional() })
    .refine(({ ability, skill }) => ability || skill, 'needs an ability or a skill'),
  z.strictObject({ is: z.literal('save'), ability: z.enum(ABILITIES) }),
  z.strictObject({ is: z.literal('luck') }),
]);
export type Trial = z.infer<typeof Trial>;
