import { z } from 'zod';
import { COVER_GRADES } from './terms.ts';
import { Id, LIMITS, Point, Square, text } from './values.ts';

const Colour = z.string().regex(/^#[0-9a-f]{6}$/);

export const ArmorValue = z.int().min(0).max(10);

/** A material names and draws a wall. What the wall stops is in its own figures. */
export const MATERIALS = ['concrete', 'brick', 'drywall', 'glass', 'sandbags', 'metal', 'curtain'] as const;

export const Wall = z.object({
  from: Point,
  to: Point,
  cover: z.enum(COVER_GRADES).exclude(['none']),
  av: ArmorValue,
  transparent: z.boolean().optional(),
  /** It hides what is behind it, but can be walked through. */
  passable: z.boolean().optional(),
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

/** `range` is in squares. The inner half of it is bright, and the rest dim. */
export const Light = z.object({ at: Point, range: z.number().positive(), colour: Colour.optional() });
export type Light = z.infer<typeof Light>;

export const Drawing = z.discriminatedUnion('is', [
  z.object({ is: z.literal('stroke'), points: z.array(Point).min(2).max(2000), colour: Colour }),
  z.object({ is: z.literal('text'), at: Point, text: text(200), colour: Colour }),
]);
export type Drawing = z.infer<typeof Drawing>;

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
  /** Counts the edits, so that one which names pieces by their places in these lists is known to be stale. */
  revision: z.int().optional(),
});
export type Layout = z.infer<typeof Layout>;

export const Door = z.object({
  id: Id,
  scene: Id,
  from: Point,
  to: Point,
  av: ArmorValue,
  open: z.boolean(),
  /** Players learn this by trying it. */
  locked: z.boolean().optional(),
  /** While it is closed, players see wall. */
  secret: z.boolean().optional(),
  /** Kicked in: it is open, and no longer closes. */
  broken: z.boolean().optional(),
});
export type Door = z.infer<typeof Door>;
