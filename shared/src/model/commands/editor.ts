import { z } from 'zod';
import { Colour, Doorway, Drawing, FLOORS, Floor, Light, MATERIALS, Prop, Wall } from '../records/layout.ts';
import { EDITOR_LIMITS, MOST_PIECES, type PieceKind } from '../records/pieces.ts';
import { Across } from '../records/scene.ts';
import { Id, LIMITS, Point, Rating, Square, text } from '../values.ts';
import { order } from './parts.ts';

const placesAmong = (kind: PieceKind): z.ZodOptional<z.ZodArray<z.ZodInt>> =>
  z.array(z.int().min(0).max(MOST_PIECES[kind])).max(MOST_PIECES[kind]).optional();

/** Pieces, by their places in the scene's blueprint. */
export const Picked = z.strictObject({
  walls: placesAmong('walls'),
  doors: placesAmong('doors'),
  props: placesAmong('props'),
  floors: placesAmong('floors'),
  lights: placesAmong('lights'),
  drawings: placesAmong('drawings'),
});
export type Picked = z.infer<typeof Picked>;

const Range = z.number().positive().max(EDITOR_LIMITS.lightRange);

const NewPieces = z
  .strictObject({
    walls: z.array(Wall),
    doors: z.array(Doorway),
    props: z.array(Prop),
    floors: z.array(Floor),
    lights: z.array(Light.extend({ range: Range })),
    drawings: z.array(Drawing),
  })
  .partial()
  .refine((pieces) => JSON.stringify(pieces).length <= EDITOR_LIMITS.charactersAtOnce, 'are too many to add at once');

export const DOOR_STATES = ['closed', 'open', 'locked', 'kicked-in'] as const;
export type DoorState = (typeof DOOR_STATES)[number];

/** Each piece takes the parts that apply to its kind. */
export const Alteration = z
  .strictObject({
    into: z.enum(['wall', 'door', 'window']),
    /** It brings its own cover and Armor Value, unless those are given too. */
    material: z.enum(MATERIALS),
    cover: Wall.shape.cover,
    av: Rating,
    state: z.enum(DOOR_STATES),
    secret: z.boolean(),
    /** A door swings the other way. */
    flip: z.literal(true),
    floor: z.enum(FLOORS),
    range: Range,
    colour: Colour,
    text: text(200),
  })
  .partial();
export type Alteration = z.infer<typeof Alteration>;

export const GROUNDS = ['difficult', 'water', 'clear'] as const;
export type Ground = (typeof GROUNDS)[number];

/** From its top left square to its bottom right one. */
const Patch = z
  .tuple([Square, Square])
  .refine(([first, last]) => first[0] <= last[0] && first[1] <= last[1], 'must start at its top left square');
export type Patch = z.infer<typeof Patch>;

const areaOf = ([first, last]: Patch): number => (last[0] - first[0] + 1) * (last[1] - first[1] + 1);

const Patches = z
  .array(Patch)
  .min(1)
  .max(EDITOR_LIMITS.patchesAtOnce)
  .refine(
    (patches) => patches.reduce((sum, patch) => sum + areaOf(patch), 0) <= LIMITS.squaresAcross ** 2,
    'cover too much ground at once',
  );

/** `revision` is that of the blueprint in which the pieces were picked. */
const Picking = { scene: Id, revision: z.int(), picked: Picked };

export const LayoutEdit = z.discriminatedUnion('do', [
  order('add-pieces', { scene: Id, pieces: NewPieces }),
  order('remove-pieces', Picking),
  /** `turn` is a quarter turn clockwise, before the shift. */
  order('move-pieces', { ...Picking, shift: Point, turn: z.boolean().optional() }),
  order('copy-pieces', { ...Picking, shift: Point }),
  /** Drags whichever of their ends and corners lie at `from`. */
  order('move-corner', { ...Picking, from: Point, to: Point }),
  order('change-pieces', { ...Picking, change: Alteration }),
  order('paint-ground', { scene: Id, ground: z.enum(GROUNDS), patches: Patches }),
]);
export type LayoutEdit = z.infer<typeof LayoutEdit>;

export const EditorCommand = z.discriminatedUnion('do', [
  LayoutEdit,
  order('resize-scene', { scene: Id, columns: Across, rows: Across }),
  /** Puts back all the cover that has been destroyed. */
  order('mend-scene', { scene: Id }),
]);
export type EditorCommand = z.infer<typeof EditorCommand>;
