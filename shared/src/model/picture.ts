import { z } from 'zod';
import { order } from './command-parts.ts';
import { Id, Point } from './values.ts';

export const MAP_LIMITS = { bytes: 100 * 2 ** 20, pixels: 150_000_000 } as const;

/** A token's or a handout's picture. It is scaled down to `side` pixels. */
export const SMALL_PICTURE_LIMITS = { bytes: 20 * 2 ** 20, side: 2048 } as const;

export const tooManyBytes = (limit: number): string => `The file is larger than the limit of ${limit / 2 ** 20} MB.`;

/** `size` is in squares from the map's corner, and may be fractional. */
export const Picture = z.object({ file: Id, size: Point });
export type Picture = z.infer<typeof Picture>;

const PORTRAIT = 'picture:';

/** A creature's `icon` names either one of the game's icons or an uploaded picture. */
export const portraitIcon = (file: Id): Id => `${PORTRAIT}${file}`;
export const portraitFile = (icon: Id | undefined): Id | undefined =>
  icon?.startsWith(PORTRAIT) ? icon.slice(PORTRAIT.length) : undefined;

export const PictureCommand = z.discriminatedUnion('do', [order('set-portrait', { target: Id, file: Id.optional() })]);
export type PictureCommand = z.infer<typeof PictureCommand>;
