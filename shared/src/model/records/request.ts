import { z } from 'zod';
import { ROLL_MODES } from '../terms.ts';
import { Dc, Id, Name, text } from '../values.ts';
import { Procedure } from './procedure.ts';
import { DREAD_TERMS } from './tension.ts';
import { Trial } from './trial.ts';

export const Call = z.object({
  trial: Trial,
  dc: Dc.optional(),
  /** One more advantage or disadvantage, beside the creature's own. */
  mode: z.enum(ROLL_MODES).optional(),
  /** They succeed or fail as one team, or as two against each other. */
  group: z.enum(['challenge', 'contest']).optional(),
  reason: text(200).optional(),
  /** The clock that its results tick, and the dread that failing brings. Players are sent neither. */
  clock: Id.optional(),
  dread: z.enum(DREAD_TERMS).optional(),
});
export type Call = z.infer<typeof Call>;

/** A roll that the GM has asked for and not everyone has made. It holds up nothing. */
export const RollRequest = Call.extend({
  id: Id,
  scene: Id,
  /** Whose lead gives the rest of the party advantage. */
  ledBy: Name.optional(),
  /** The set piece that it is a step of. Players are sent only `weighty`: that it may change more than the log. */
  script: z.object({ procedure: Procedure, step: z.int().min(0) }).optional(),
  weighty: z.boolean().optional(),
  asked: z.array(
    z.object({ creature: Id, result: z.object({ total: z.int(), success: z.boolean().optional() }).optional() }),
  ),
});
export type RollRequest = z.infer<typeof RollRequest>;
