import type { Edges } from '../../geometry/region.ts';
import type { Id, Picture, PictureBox, Point, State } from '../../model/index.ts';
import { isExplored } from '../sight/explored.ts';

/** All that decides how a picture is cut. */
export type Cut = Pick<Picture, 'pixels' | 'tile'>;

export type { Edges };

/** In squares. A player gets a whole tile once any of its footprint is explored, so footprints stay small. */
const FOOTPRINT = { usual: 4, largest: 6 } as const;

/** In pixels. Every level halves the one before, so a side is a multiple of `step`. */
const TILE = { step: 16, largest: 512, coarsest: 32 } as const;

/** Tiles travel in square batches of at most this many pixels, and tiles, a side. */
const BATCH = { pixels: 1024, tiles: 16 } as const;

/** The side of the tiles for a picture on this grid. `present` is kept if it will do, which saves cutting it again. */
export function tileFor(pixels: Point, { size }: PictureBox, present?: number): number {
  const square = Math.min(pixels[0] / size[0], pixels[1] / size[1]);
  const steps = Math.max(1, Math.round((square * FOOTPRINT.usual) / TILE.step));
  const fitting = Math.min(steps * TILE.step, TILE.largest);
  return present && present <= square * FOOTPRINT.largest && present >= fitting / 2 ? present : fitting;
}

/** Level 0 is the picture's own resolution. */
export const coarsestLevel = ({ tile }: Cut): number => Math.max(0, Math.ceil(Math.log2(tile / TILE.coarsest)));

/** How many footprints there are across and down. They are numbered row after row. */
export const tilesAcross = ({ pixels, tile }: Cut): Point => [Math.ceil(pixels[0] / tile), Math.ceil(pixels[1] / tile)];

export function tileCount(cut: Cut): number {
  const [columns, rows] = tilesAcross(cut);
  return columns * rows;
}

export const batchSpan = ({ tile }: Cut, level: number): number =>
  Math.min(BATCH.tiles, Math.floor((BATCH.pixels * 2 ** level) / tile));

/** In the picture's own pixels, and the same at every level. */
export function pixelsOfTile(cut: Cut, index: number): Edges {
  const { pixels, tile } = cut;
  const [columns] = tilesAcross(cut);
  const [left, top] = [(index % columns) * tile, Math.floor(index / columns) * tile];
  return [left, top, Math.min(left + tile, pixels[0]), Math.min(top + tile, pixels[1])];
}

/** Where a pixel of the picture lies, in squares. */
export const pointOfPixel = ({ at, size, pixels }: Picture, [x, y]: Point): Point => [
  at[0] + (x / pixels[0]) * size[0],
  at[1] + (y / pixels[1]) * size[1],
];

/** In squares. */
export function footprintOf(picture: Picture, index: number): Edges {
  const [left, top, right, bottom] = pixelsOfTile(picture, index);
  return [...pointOfPixel(picture, [left, top]), ...pointOfPixel(picture, [right, bottom])];
}

/** The browser asks for no other tile, and the server gives no other. */
export const mayHaveTile = (view: State, scene: Id, picture: Picture, index: number): boolean =>
  index < tileCount(picture) && isExplored(view, scene, footprintOf(picture, index));
