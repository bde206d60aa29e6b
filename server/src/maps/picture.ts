import { MAP_LIMITS, type Point } from '@setpiece/shared';
import sharp from 'sharp';
import { PlainError, reasonOf } from '../errors.ts';

/** Phones' graphics cards take no larger texture. */
export const LONGEST_SIDE = 8192;

const SIGNATURES = /^(\x89PNG|\xff\xd8\xff|RIFF.{4}WEBP)/s;

/** `width` and `height` are in pixels, the right way up. */
export interface Picture {
  bytes: Buffer;
  width: number;
  height: number;
}

export const isPicture = (bytes: Buffer): boolean => SIGNATURES.test(bytes.toString('latin1', 0, 12));

function damaged(error: unknown): never {
  throw new PlainError(`The picture is damaged or cut short (${reasonOf(error)}). Export it again.`, 422);
}

/** Reads the header alone, so that a picture past the limit is refused at once. */
export async function measurePicture(bytes: Buffer): Promise<Picture> {
  const { autoOrient } = await sharp(bytes, { limitInputPixels: false }).metadata().catch(damaged);
  const { width, height } = autoOrient;
  if (width * height > MAP_LIMITS.pixels) {
    const limit = MAP_LIMITS.pixels / 1e6;
    throw new PlainError(`The picture is ${width} by ${height} pixels, and the limit is ${limit} megapixels.`, 413);
  }
  return { bytes, width, height };
}

/** As WebP, with a clear margin to the left and above, given as shares of the picture's width and height. */
export function convertPicture({ bytes, width, height }: Picture, margin: Point): Promise<Buffer> {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(width * (1 + margin[0]), height * (1 + margin[1])));
  const [left, top] = [Math.floor(width * margin[0] * scale), Math.floor(height * margin[1] * scale)];
  const scaled = (pixels: number, taken: number): number =>
    Math.max(1, Math.min(Math.round(pixels * scale), LONGEST_SIDE - taken));
  const picture = sharp(bytes, { autoOrient: true, failOn: 'error', limitInputPixels: MAP_LIMITS.pixels });
  picture.resize(scaled(width, left), scaled(height, top), { fit: 'fill' });
  if (left > 0 || top > 0) picture.extend({ left, top, background: 'transparent' });
  return picture.webp({ quality: 85, effort: 2 }).toBuffer().catch(damaged);
}
