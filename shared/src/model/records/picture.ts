import { z } from 'zod';
import { Id, Point } from '../values.ts';

/** `bytes` is for a picture. Base64 makes one a third larger, so a file that holds it may have `fileBytes`. */
export const MAP_LIMITS = { bytes: 100 * 2 ** 20, fileBytes: 150 * 2 ** 20, pixels: 150_000_000 } as const;

/** A token's or a handout's picture. It is scaled down to `side` pixels. */
export const SMALL_PICTURE_LIMITS = { bytes: 20 * 2 ** 20, side: 2048 } as const;

export const tooManyBytes = (limit: number, what = 'file'): string =>
  `The ${what} is larger than the limit of ${limit / 2 ** 20} MB.`;

const Pixels = z.int().positive();
const Length = z.number().positive();

/** Where a picture lies on the grid: its top left corner, and its width and height, in squares and their fractions. */
export const PictureBox = z.object({ at: Point, size: z.tuple([Length, Length]).readonly() });
export type PictureBox = z.infer<typeof PictureBox>;

export const Picture = PictureBox.extend({
  /** The hash of the file that the GM gave. */
  file: Id,
  pixels: z.tuple([Pixels, Pixels]).readonly(),
  /** The side of a tile's footprint, in those pixels. */
  tile: Pixels,
});
export type Picture = z.infer<typeof Picture>;

/** What an import took the grid from. `none` is a mere starting point, for a picture that gives no hint. */
export type GridSource = 'file' | 'name' | 'typed' | 'none';

export interface MapAdded {
  is: 'added';
  scene: Id;
  grid: GridSource;
  warnings: string[];
  /** It has open doors, and its exporter saves windows as those. */
  mayHaveWindows: boolean;
}

/** The answer to an upload. `picture` is the name that a Foundry scene has for it. */
export type MapReply = MapAdded | { is: 'wants-picture'; picture?: string };

/** The share of the server's work on a map that is done. Missing while it has none in hand. */
export interface MapProgress {
  share?: number;
}

const PORTRAIT = 'picture:';

/** A creature's `icon` names either one of the game's icons or an uploaded picture. */
export const portraitIcon = (file: Id): Id => `${PORTRAIT}${file}`;
export const portraitFile = (icon: Id | undefined): Id | undefined =>
  icon?.startsWith(PORTRAIT) ? icon.slice(PORTRAIT.length) : undefined;
