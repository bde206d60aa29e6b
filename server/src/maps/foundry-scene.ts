import { z } from 'zod';
import { Coordinate, listOf } from './drawing.ts';

const Length = z.number().positive().max(1e9);
const Figure = Coordinate.nullish();
const Text = z.string().nullish();
const Levels = listOf(z.string());

const Wall = z.object({
  c: z.tuple([Coordinate, Coordinate, Coordinate, Coordinate]),
  move: Figure,
  sense: Figure,
  sight: Figure,
  door: Figure,
  ds: Figure,
  dir: Figure,
  levels: Levels,
});
export type FoundryWall = z.infer<typeof Wall>;

const Glow = z.object({ dim: Figure, bright: Figure, color: z.unknown().optional(), negative: z.boolean().nullish() });

const Light = Glow.extend({
  x: Coordinate,
  y: Coordinate,
  tintColor: z.unknown().optional(),
  config: Glow.nullish(),
  hidden: z.boolean().nullish(),
  levels: Levels,
});

const Background = z.object({ src: Text, offsetX: Figure, offsetY: Figure }).nullish();

const Grid = z.object({ size: Length, type: Figure, distance: Length.nullish(), units: Text });

const Tile = z.object({
  x: Coordinate,
  y: Coordinate,
  width: Coordinate,
  height: Coordinate,
  img: Text,
  texture: Background,
});

/** The keys of every version at once, since the stamp that names the version can be missing. */
export const FoundryScene = z.object({
  name: Text,
  width: Length,
  height: Length,
  padding: z.number().min(0).max(10).nullish(),
  grid: z.preprocess((grid) => (typeof grid === 'number' ? { size: grid } : grid), Grid),
  gridType: Figure,
  gridDistance: Length.nullish(),
  gridUnits: Text,
  shiftX: Figure,
  shiftY: Figure,
  img: Text,
  background: Background,
  levels: listOf(z.object({ _id: Text, name: Text, background: Background })),
  initialLevel: Text,
  tiles: listOf(Tile),
  walls: listOf(Wall),
  lights: listOf(Light),
});
export type FoundryScene = z.infer<typeof FoundryScene>;
