import { z } from 'zod';
import { COVER_GRADES } from './terms.ts';
import { Distance, Id, LIMITS, Name, Point, Square } from './values.ts';

const ArmorValue = z.int().min(0).max(10);

/** A material names and draws a wall. What the wall stops is in its own figures. */
export const MATERIALS = ['concrete', 'brick', 'drywall', 'glass', 'sandbags', 'metal'] as const;

export const Wall = z.object({
  from: Point,
  to: Point,
  cover: z.enum(COVER_GRADES).exclude(['none']),
  av: ArmorValue,
  transparent: z.boolean().optional(),
  material: z.enum(MATERIALS).optional(),
});
export type Wall = z.infer<typeof Wall>;

/** `cover: 'none'` is scenery that stops nothing. */
export const PROPS = {
  crate: { name: 'Crate', cover: 'half', av: 1 },
  barrel: { name: 'Steel drum', cover: 'half', av: 2 },
  desk: { name: 'Desk', cover: 'half', av: 2 },
  car: { name: 'Car', cover: 'half', av: 2 },
  cabinet: { name: 'Cabinet', cover: 'three-quarters', av: 2 },
  pillar: { name: 'Pillar', cover: 'total', av: 4 },
  container: { name: 'Shipping container', cover: 'total', av: 3 },
  boat: { name: 'Boat', cover: 'none', av: 1 },
  bollard: { name: 'Bollard', cover: 'none', av: 3 },
  chair: { name: 'Chair', cover: 'none', av: 1 },
} as const;
export type PropKind = keyof typeof PROPS;

/** A rectangle: its top left corner, and its width and height in squares. */
const Box = z.object({ at: Point, size: Point });

export const Prop = Box.extend({ kind: z.enum(Object.keys(PROPS) as PropKind[]) });
export type Prop = z.infer<typeof Prop>;

export const Floor = Box.extend({
  kind: z.enum(['water', 'asphalt', 'concrete', 'timber', 'quay', 'hazard-stripes', 'parking-bay']),
});
export type Floor = z.infer<typeof Floor>;

/** `range` is in squares. */
export const Light = z.object({ at: Point, range: z.number().positive() });
export type Light = z.infer<typeof Light>;

/** Everything in a scene that is large and seldom changes. Its id is the scene's. */
export const Layout = z.object({
  id: Id,
  walls: z.array(Wall).max(LIMITS.walls),
  props: z.array(Prop),
  /** Painted in order. */
  floors: z.array(Floor),
  lights: z.array(Light),
  difficult: z.array(Square),
});
export type Layout = z.infer<typeof Layout>;

export const Across = z.int().min(1).max(LIMITS.squaresAcross);

export const VISIBILITIES = ['good', 'poor', 'none'] as const;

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
  /** `size` is in squares from the map's corner, and may be fractional. */
  picture: z.object({ file: Id, size: Point }).optional(),
});
export type Scene = z.infer<typeof Scene>;

export const Door = z.object({ id: Id, scene: Id, from: Point, to: Point, av: ArmorValue, open: z.boolean() });
export type Door = z.infer<typeof Door>;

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
  scene: { name: 'Empty scene', columns: 30, rows: 20, visibility: 'good' },
  layout: { walls: [], props: [], floors: [], lights: [], difficult: [] },
  doors: [],
};
