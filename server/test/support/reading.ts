import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { proveArt } from '../../src/maps/art.ts';
import { planMap } from '../../src/maps/plan.ts';
import { readDrawing } from '../../src/maps/read.ts';
import { emptyFolder } from './storage.ts';

/** Reads files, given by name, as far as an import goes before it cuts the picture. */
export async function importMap(files: Record<string, Buffer | string>, columns?: number) {
  const folder = emptyFolder();
  const given = Object.entries(files).map(([name, content], index) => {
    writeFileSync(join(folder, `${index}`), content);
    return { name, path: join(folder, `${index}`) };
  });
  const drawing = await readDrawing(given, folder, columns);
  if (drawing.art) await proveArt(drawing.art);
  return { ...planMap(drawing), drawing, picture: drawing.art && readFileSync(drawing.art.path) };
}

export const ends = (segments: { from: readonly number[]; to: readonly number[] }[]) =>
  segments.map(({ from, to }) => [...from, ...to]);
