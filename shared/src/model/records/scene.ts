import { z } from 'zod';
import { Distance, Id, LIMITS, Name, Point } from '../values.ts';
import type { Door, Layout } from './layout.ts';
import { Picture } from './picture.ts';
import { Road } from './vehicle.ts';

export const Across = z.int().min(1).max(LIMITS.squaresAcross);

export const VISIBILITIES = ['good', 'poor', 'none'] as const;

export const FOG_MODES = ['sight', 'hand', 'off'] as const;

export const Scene = z.object({
  id: Id,
  name: Name,
  columns: Across,
  rows: Across,
  visibility: z.enum(VISIBILITIES),
  /** It is fog or smoke that spoils the visibility, so neither light nor night vision helps. */
  haze: z.boolean().optional(),
  underwater: z.boolean().optional(),
  /** There is no map, and squares only lay out the tokens. The sides start `feet` apart. */
  mapless: z.object({ feet: Distance }).optional(),
  picture: Picture.optional(),
  road: Road.optional(),
  /** What players see: what their heroes can (the default), what the GM has uncovered by hand, or everything. */
  fog: z.enum(FOG_MODES).optional(),
  /** Its place in the GM's list. Scenes without one come last. */
  order: z.number().optional(),
  /** Only in a view: the scene is not in use, and this many creatures are left out with its ground. */
  shelved: z.int().optional(),
});
export type Scene = z.infer<typeof Scene>;

/** Within `radius` squares of `centre`, cover with an Armor Value below `pv` is gone. */
export const Breach = z.object({
  id: Id,
  scene: Id,
  centre: Point,
  radius: z.number(),
  pv: z.int(),
  shape: z.enum(['circle', 'square']),
});
export type Breach = z.infer<typeof Breach>;

/** A scene before it has ids: what a map file or the sample gives. */
export interface ScenePlan {
  scene: Omit<Scene, 'id'>;
  layout: Omit<Layout, 'id'>;
  doors: Omit<Door, 'id' | 'scene'>[];
}

/** Map files say where walls and doors are, but not what they are made of. */
export const IMPORTED = { wall: { cover: 'total', av: 4 }, door: { av: 2 } } as const;

export const EMPTY_SCENE: ScenePlan = {
  scene: { name: 'Opening scene', columns: 30, rows: 20, visibility: 'good' },
  layout: { walls: [], props: [], floors: [], lights: [], difficult: [] },
  doors: [],
};
