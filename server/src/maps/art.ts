import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { MAP_LIMITS, type Point, SMALL_PICTURE_LIMITS, tooManyBytes } from '@setpiece/shared';
import PQueue from 'p-queue';
import type { Sharp, SharpOptions } from 'sharp';
import { diskIsFull, PlainError, reasonOf } from '../errors.ts';

/** sharp takes 30 MB, so it is loaded when the first picture comes. */
export async function openPicture(input: string | Buffer, options?: SharpOptions): Promise<Sharp> {
  const { default: sharp } = await import('sharp');
  // Its cache would keep files open that are about to be moved or removed, and whole pictures in memory.
  sharp.cache(false);
  return sharp(input, options);
}

/** A small file can hold a great many pixels. */
const shrinking = new PQueue({ concurrency: 1 });

const SIGNATURES = /^(\x89PNG|\xff\xd8\xff|RIFF.{4}WEBP)/s;

/** A picture on the disk. `pixels` are its width and height, the right way up. */
export interface Art {
  path: string;
  pixels: Point;
}

export const startOf = (path: string): Promise<Buffer> => buffer(createReadStream(path, { end: 4095 }));

export const isPicture = async (path: string): Promise<boolean> =>
  SIGNATURES.test((await startOf(path)).toString('latin1', 0, 12));

/** The decoder's words may quote a path of the server's, which is nobody's business. */
export const damagedAt =
  (path: string) =>
  (error: unknown): never => {
    const reason = reasonOf(error).replaceAll(path, 'the file');
    if (/space left|write/i.test(reason)) throw diskIsFull();
    throw new PlainError(`The picture is damaged or cut short (${reason}). Export it again.`, 422);
  };

export const openArt = (path: string): Promise<Sharp> =>
  openPicture(path, { autoOrient: true, failOn: 'error', limitInputPixels: MAP_LIMITS.pixels });

/** Reads the header alone, so that a picture past a limit is refused at once. */
export async function measureArt(path: string, what = 'The file'): Promise<Art> {
  if (!(await isPicture(path))) throw new PlainError(`${what} is not a PNG, JPEG or WebP picture.`, 415);
  if ((await stat(path)).size > MAP_LIMITS.bytes) throw new PlainError(tooManyBytes(MAP_LIMITS.bytes, 'picture'), 413);
  const { autoOrient } = await (await openPicture(path, { limitInputPixels: false })).metadata().catch(damagedAt(path));
  const { width, height } = autoOrient;
  if (width * height > MAP_LIMITS.pixels) {
    const limit = MAP_LIMITS.pixels / 1e6;
    throw new PlainError(`The picture is ${width} by ${height} pixels, and the limit is ${limit} megapixels.`, 413);
  }
  return { path, pixels: [width, height] };
}

/** Decodes all of it and keeps none, to learn whether it is whole. */
export async function proveArt({ path }: Art): Promise<void> {
  await (await openArt(path)).resize(8, 8, { fit: 'fill' }).raw().toBuffer().catch(damagedAt(path));
}

/** Only its pixels are kept: where a photograph was taken, for one, is not. */
export async function smallPictureOf(path: string): Promise<Buffer> {
  await measureArt(path);
  const { side } = SMALL_PICTURE_LIMITS;
  const small = (await openArt(path))
    .resize(side, side, { fit: 'inside', withoutEnlargement: true })
    .webp({ quality: 85 });
  return shrinking.add(() => small.toBuffer()).catch(damagedAt(path));
}
