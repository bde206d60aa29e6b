import { z } from 'zod';
import { ABILITIES, ROLL_MODES, SKILLS } from './terms.ts';
import { Dc, Id, Name, text } from './values.ts';

/** A d20 roll that the GM can call for. A check names an ability, a skill or both. */
export const Trial = z.discriminatedUnion('is', [
  z
    .strictObject({ is: z.literal('check'), ability: z.enum(ABILITIES).optional(), skill: z.enum(SKILLS).optional() })
    .refine(({ ability, skill }) => ability || skill, 'needs an ability or a skill'),
  z.strictObject({ is: z.literal('save'), ability: z.enum(ABILITIES) }),
  z.strictObject({ is: z.literal('luck') }),
]);
export type Trial = z.infer<typeof Trial>;

export const Call = z.object({
  trial: Trial,
  dc: Dc.optional(),
  /** One more advantage or disadvantage, beside the creature's own. */
  mode: z.enum(ROLL_MODES).optional(),
  /** They succeed or fail as one team, or as two against each other. */
  group: z.enum(['challenge', 'contest']).optional(),
  reason: text(200).optional(),
});
export type Call = z.infer<typeof Call>;

/** A roll that the GM has asked for and not everyone has made. It holds up nothing. */
export const RollRequest = Call.extend({
  id: Id,
  scene: Id,
  /** Whose lead gives the rest of the party advantage. */
  ledBy: Name.optional(),
  asked: z.array(
    z.object({ creature: Id, result: z.object({ total: z.int(), success: z.boolean().optional() }).optional() }),
  ),
});
export type RollRequest = z.infer<typeof RollRequest>;
