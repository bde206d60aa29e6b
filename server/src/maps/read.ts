import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { MAP_LIMITS, tooManyBytes } from '@setpiece/shared';
import PQueue from 'p-queue';
import { PlainError } from '../errors.ts';
import { type Art, isPicture, measureArt, startOf } from './art.ts';
import { type Drawing, type GivenFile, warningsAmong } from './drawing.ts';
import { readFoundry } from './foundry.ts';
import { guessGrid } from './guess.ts';
import { readJson } from './json.ts';
import { readUniversalVtt } from './universal-vtt.ts';

const WANTED = 'Use a Universal VTT file, a Foundry scene, or a PNG, JPEG or WebP picture.';
const NO_HINT = 'Neither the picture nor its name gives a grid, so the size of its squares is a guess.';

/** Parsing takes its time from the thread that plays, and holds the whole drawing in memory. */
const parsing = new PQueue({ concurrency: 2 });

const stemOf = (name: string): string => name.replace(/(\.(dd2vtt|df2vtt|uvtt|json|txt|png|jpe?g|webp))+$/i, '');

function barePicture(name: string, art: Art, columns?: number): Drawing {
  const { size, grid } = columns
    ? ({ size: [columns, (columns * art.pixels[1]) / art.pixels[0]], grid: 'typed' } as const)
    : guessGrid(name, art.pixels);
  const warnings = warningsAmong(grid === 'none' && NO_HINT);
  return { name, size, grid, corner: [0, 0], walls: [], doors: [], lights: [], art, warnings };
}

async function readScene({ name, path }: GivenFile, scratch: string, beside?: Art): Promise<Drawing> {
  const { size } = await stat(path);
  if (size > MAP_LIMITS.fileBytes) throw new PlainError(tooManyBytes(MAP_LIMITS.fileBytes), 413);
  const start = await startOf(path);
  const text = new TextDecoder().decode(start).trimStart();
  if (text === '' && size === start.length) throw new PlainError('The file is empty. Export the map again.', 422);
  if (/^[^{]/.test(text)) throw new PlainError(`The file is not a map that Setpiece reads. ${WANTED}`, 415);

  const imagePath = join(scratch, 'image');
  const json = await parsing.add(() => readJson(path, imagePath));
  if ('resolution' in json) {
    const holdsOne = !beside && (await stat(imagePath)).size > 0;
    const art = holdsOne ? await measureArt(imagePath, 'The picture inside the file') : beside;
    return readUniversalVtt(json, stemOf(name), art);
  }
  if ('pixelsPerTile' in json) {
    throw new PlainError('The file was exported for Roll20. Export the map as Universal VTT or for Foundry.', 415);
  }
  if ('grid' in json) return readFoundry(json, stemOf(name), beside);
  throw new PlainError(`The file is JSON, but has neither a "resolution" nor a "grid". ${WANTED}`, 415);
}

/**
 * Reads a map, or a map and its picture. It goes by content, since an extension is often wrong. A picture that a file
 * holds is left in the folder `scratch`. `columns` counts only for a bare picture.
 */
export async function readDrawing(files: readonly GivenFile[], scratch: string, columns?: number): Promise<Drawing> {
  const kinds = await Promise.all(files.map(({ path }) => isPicture(path)));
  const [picture, ...morePictures] = files.filter((_, index) => kinds[index]);
  const [scene, ...moreScenes] = files.filter((_, index) => !kinds[index]);
  if (morePictures.length + moreScenes.length > 0) {
    throw new PlainError('Add one map at a time: one file, or a scene with its PNG, JPEG or WebP picture.', 422);
  }
  const art = picture && (await measureArt(picture.path));
  if (scene) return readScene(scene, scratch, art);
  if (picture && art) return barePicture(stemOf(picture.name), art, columns);
  throw new PlainError(`No file was given. ${WANTED}`);
}
