import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { type Cut, coarsestLevel, pixelsOfTile, tileCount } from '@setpiece/shared';
import { damagedAt, openArt, openPicture } from './art.ts';

export interface Tile {
  level: number;
  index: number;
  webp: Buffer;
}

/** Is told the share of the work that is done. It may throw, to stop the work. */
export type Progress = (share: number) => void;

/** The colour of the table, for where a picture is clear. */
const BACKDROP = '#090d12';
const CHANNELS = 3;

/** Of Node's four threads for files and pictures, the others stay free for play. */
const LANES = 2;

/** Decoding takes about this share of the time. */
const DECODING = 0.1;
const LOOK_MILLISECONDS = 200;

/** Unpacks it into a file that is read at any place without being held in memory. */
async function decode(source: string, { pixels }: Cut, path: string, progress: Progress): Promise<void> {
  const decoding = (await openArt(source)).flatten({ background: BACKDROP }).toColourspace('srgb').toFile(path);
  const ended = Promise.allSettled([decoding]);
  try {
    // Sharp tells of no progress, but the file grows.
    while (!(await Promise.race([ended, setTimeout(LOOK_MILLISECONDS)]))) {
      const written = await stat(path).catch(() => ({ size: 0 }));
      progress(DECODING * Math.min(1, written.size / (pixels[0] * pixels[1] * CHANNELS)));
    }
  } finally {
    await ended;
  }
  await decoding.catch(damagedAt(source));
}

/** Every level is made of the footprint's own pixels, so a coarse tile shows nothing of its neighbours. */
async function tilesOn(decoded: string, cut: Cut, index: number): Promise<Tile[]> {
  const [left, top, right, bottom] = pixelsOfTile(cut, index);
  const [width, height] = [right - left, bottom - top];
  const own = await (await openPicture(decoded)).extract({ left, top, width, height }).raw().toBuffer();
  const tiles: Tile[] = [];
  for (let level = 0; level <= coarsestLevel(cut); level++) {
    const webp = await (await openPicture(own, { raw: { width, height, channels: CHANNELS } }))
      .resize(Math.ceil(width / 2 ** level), Math.ceil(height / 2 ** level), { fit: 'fill' })
      // A coarse tile is small, and its flaws would show as a seam.
      .webp({ quality: level === 0 ? 86 : 92, effort: 1 })
      .toBuffer();
    tiles.push({ level, index, webp });
  }
  return tiles;
}

export async function* cutArt(source: string, cut: Cut, scratch: string, progress: Progress): AsyncGenerator<Tile> {
  const decoded = join(scratch, 'decoded.v');
  await decode(source, cut, decoded, progress);
  const count = tileCount(cut);
  for (let first = 0; first < count; first += LANES) {
    progress(DECODING + ((1 - DECODING) * first) / count);
    const indices = Array.from({ length: Math.min(LANES, count - first) }, (_, lane) => first + lane);
    yield* (await Promise.all(indices.map((index) => tilesOn(decoded, cut, index)))).flat();
  }
}
