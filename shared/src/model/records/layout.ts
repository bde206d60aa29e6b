import { z } from 'zod';
import { COVER_GRADES } from '../terms.ts';
import { Id, LIMITS, Point, Rating, Square, text } from '../values.ts';

export const Colour = z.string().regex(/^#[0-9a-f]{6}$/);

/** A material names and draws a wall. What the wall stops is in its own figures. */
export const MATERIALS = [
  'concrete',
  'brick',
  'drywall',
  'metal',
  'sandbags',
  'glass',
  'bulletproof-glass',
  'curtain',
] as const;
export type Material = (typeof MATERIALS)[number];

export const Wall = z.object({
  from: Point,
  to: Point,
  cover: z.enum(COVER_GRADES).exclude(['none']),
  av: Rating,
  transparent: z.boolean().optional(),
  /** It hides what is behind it, but can be walked through. */
  passable: z.boolean().optional(),
  material: z.enum(MATERIALS).optional(),
});
export type Wall = z.infer<typeof Wall>;

/** `cover: 'none'` is scenery that stops nothing. `size` is its usual one, in squares, when it faces north. */
export const PROPS = {
  crate: { name: 'Crate', cover: 'half', av: 1, size: [1, 1] },
  barrel: { name: 'Steel drum', cover: 'half', av: 2, size: [1, 1] },
  car: { name: 'Car', cover: 'half', av: 2, size: [2, 4] },
  van: { name: 'Van', cover: 'total', av: 2, size: [2, 4] },
  table: { name: 'Table', cover: 'half', av: 2, size: [1, 2] },
  desk: { name: 'Desk', cover: 'half', av: 2, size: [1, 2] },
  chair: { name: 'Chair', cover: 'none', av: 1, size: [0.6, 0.6] },
  sofa: { name: 'Sofa', cover: 'half', av: 1, size: [1, 2] },
  cabinet: { name: 'Cabinet', cover: 'three-quarters', av: 2, size: [1, 2] },
  pillar: { name: 'Pillar', cover: 'total', av: 4, size: [0.6, 0.6] },
  tree: { name: 'Tree', cover: 'total', av: 3, size: [0.5, 0.5] },
  container: { name: 'Shipping container', cover: 'total', av: 3, size: [2, 5] },
  boat: { name: 'Boat', cover: 'none', av: 1, size: [1.55, 4.7] },
  bollard: { name: 'Bollard', cover: 'none', av: 3, size: [0.4, 0.4] },
} as const;
export type PropKind = keyof typeof PROPS;

/** A rectangle: its top left corner, and its width and height in squares. */
const Box = z.object({ at: Point, size: Point });
export type Box = z.infer<typeof Box>;

export const Prop = Box.extend({
  kind: z.enum(Object.keys(PROPS) as PropKind[]),
  /** Quarter turns clockwise from north. It is only a matter of looks: `size` is already as it lies. */
  facing: z.int().min(0).max(3).optional(),
});
export type Prop = z.infer<typeof Prop>;

export const facingOf = ({ facing, size }: Prop): number => facing ?? Number(size[0] > size[1]);

export const FLOORS = [
  'concrete',
  'timber',
  'tiles',
  'carpet',
  'asphalt',
  'grass',
  'dirt',
  'quay',
  'water',
  'hazard-stripes',
  'parking-bay',
] as const;

export const Floor = Box.extend({ kind: z.enum(FLOORS) });
export type Floor = z.infer<typeof Floor>;

/** `range` is in squares. The inner half of it is bright, and the rest dim. */
export const Light = z.object({ at: Point, range: z.number().positive(), colour: Colour.optional() });
export type Light = z.infer<typeof Light>;

export const Drawing = z.discriminatedUnion('is', [
  z.object({ is: z.literal('stroke'), points: z.array(Point).min(2).max(2000), colour: Colour }),
  z.object({ is: z.literal('text'), at: Point, text: text(200), colour: Colour }),
]);
export type Drawing = z.infer<typeof Drawing>;

export const Door = z.object({
  id: Id,
  scene: Id,
  from: Point,
  to: Point,
  av: Rating,
  open: z.boolean(),
  /** Players learn this by trying it. */
  locked: z.boolean().optional(),
  /** While it is closed, players see wall. */
  secret: z.boolean().optional(),
  /** Kicked in: it is open, and no longer closes. */
  broken: z.boolean().optional(),
});
export type Door = z.infer<typeof Door>;

/** A door before it has an id. */
export const Doorway = Door.omit({ id: true, scene: true });
export type Doorway = z.infer<typeof Doorway>;

/** Everything in a scene that is large and seldom changes. Its id is the scene's. */
export const Layout = z.object({
  id: Id,
  walls: z.array(Wall).max(LIMITS.walls),
  props: z.array(Prop),
  /** Painted in order. */
  floors: z.array(Floor),
  lights: z.array(Light),
  difficult: z.array(Square),
  drawings: z.array(Drawing).optional(),
  /** What blasts had destroyed when the map was last edited, kept so that it can be mended. For the GM alone. */
  rubble: z.object({ walls: z.array(Wall), props: z.array(Prop), doors: z.array(Doorway) }).optional(),
  /** Counts the edits, so that one which names pieces by their places in these lists is known to be stale. */
  revision: z.int().optional(),
});
export type Layout = z.infer<typeof Layout>;
