import { basename, join } from 'node:path';
import { type Id, Picture } from '@setpiece/shared';
import { measureArt } from '../maps/art.ts';
import { fileIn } from '../storage/claims.ts';
import { hashOf, type Pictures } from '../storage/pictures.ts';
import { type Contents, damagedArchive } from './container.ts';

const FOLDER = 'pictures/';

/**
 * Adds the names of the pictures that a value refers to, in a record of any kind. A map counts only where an upload
 * put it: players know its hash, and must not get it unfogged by typing that into a campaign of their own.
 */
export function notePictures(value: unknown, names: Set<string>): void {
  if (typeof value === 'string') {
    for (const file of value.match(/\b[\da-f]{64}\b/g) ?? []) names.add(`${file}.webp`);
  } else if (value && typeof value === 'object') {
    const map = 'tile' in value ? Picture.safeParse(value).data : undefined;
    if (map) names.add(`${map.file}.source`);
    for (const inner of Object.values(value)) notePictures(inner, names);
  }
}

/** All the server's pictures, or those among `wanted`. Tiles are left out, since they are cut again when asked for. */
export async function pictureEntries(pictures: Pictures, wanted?: Set<string>): Promise<[string, string][]> {
  const names = (await pictures.originals()).filter((name) => !wanted || wanted.has(name));
  return names.map((name) => [FOLDER + name, join(pictures.folder, name)]);
}

/** Campaigns share pictures by name, so one that is not what its name says must never get in. Gives their hashes. */
export async function takePictures(pictures: Pictures, contents: Contents): Promise<Id[]> {
  const paths = [...contents].filter(([name]) => name.startsWith(FOLDER)).map(([, path]) => path);
  for (const path of paths) {
    if (!basename(path).startsWith(await hashOf(path))) throw damagedArchive('a picture is not the one that it names');
    await measureArt(path, 'One of its pictures');
  }
  for (const path of paths) await pictures.moveIn(path, basename(path));
  return paths.map((path) => fileIn(basename(path)));
}
