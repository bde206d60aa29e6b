import { z } from 'zod';
import { Id } from '../values.ts';
import { Device } from './area.ts';
import { Loot } from './item.ts';
import type { FOG_MODES } from './scene.ts';

export type FogMode = (typeof FOG_MODES)[number];

/** The scene in a player's view while there is no hero on any map. */
export const NOWHERE = 'nowhere';

/** A set of a scene's squares, row after row: the lengths of its runs, starting with a run that is not in the set. */
export const Runs = z.array(z.int().min(0));
export type Runs = z.infer<typeof Runs>;

/** What can change on explored ground, as the party last saw it. */
export const Memory = z.object({
  /** Any other door was closed. One that is `found` is secret, but has been seen open. */
  doors: z.record(Id, z.enum(['open', 'broken', 'found'])),
  breaches: z.array(Id),
  loot: z.array(Loot),
  devices: z.array(Device),
});
export type Memory = z.infer<typeof Memory>;

export const NO_MEMORY: Memory = { doors: {}, breaches: [], loot: [], devices: [] };

/** What the party has explored of one scene. Its id is the scene's. */
export const Fog = z.object({
  id: Id,
  /** The width that the runs were counted on. Those of another width belong to an earlier grid, and mean nothing. */
  columns: z.int().min(1),
  explored: Runs,
  /** It is in no player's view, which shows the things themselves as they are remembered. */
  memory: Memory.optional(),
  /** In a player's view alone: what the party sees now, and in the dark how that is lit. */
  inSight: Runs.optional(),
  lit: z.object({ bright: Runs, dim: Runs }).optional(),
});
export type Fog = z.infer<typeof Fog>;
