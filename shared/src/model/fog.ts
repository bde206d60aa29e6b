import { z } from 'zod';
import { order } from './command-parts.ts';
import { FOG_MODES } from './scene.ts';
import { Id } from './values.ts';

/** A set of a scene's squares, row after row: the lengths of its runs, starting with a run that is not in the set. */
export const Runs = z.array(z.int().min(0));
export type Runs = z.infer<typeof Runs>;

/** What the party has explored of one scene. Its id is the scene's. */
export const Fog = z.object({
  id: Id,
  /** The width that the runs were counted on. Those of another width belong to an earlier grid, and mean nothing. */
  columns: z.int().min(1),
  explored: Runs,
});
export type Fog = z.infer<typeof Fog>;

export const FogCommand = z.discriminatedUnion('do', [order('set-fog', { scene: Id, fog: z.enum(FOG_MODES) })]);
export type FogCommand = z.infer<typeof FogCommand>;
