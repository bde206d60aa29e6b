import { z } from 'zod';
import { FOG_MODES } from '../records/scene.ts';
import { Id, LIMITS } from '../values.ts';
import { order } from './parts.ts';

const MOST_RUNS = 10_000;

export const FogCommand = z.discriminatedUnion('do', [
  order('set-fog', { scene: Id, fog: z.enum(FOG_MODES) }),
  /** Uncovers these squares, or covers them again. */
  order('paint-fog', {
    scene: Id,
    squares: z
      .array(
        z
          .int()
          .min(0)
          .max(LIMITS.squaresAcross ** 2),
      )
      .max(MOST_RUNS),
    explored: z.boolean(),
  }),
  /** The party forgets the scene, but for what it sees now. */
  order('reset-fog', { scene: Id }),
]);
export type FogCommand = z.infer<typeof FogCommand>;
