import fs from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { codeOf } from '../errors.ts';

/** Gives nothing for a file that is not there, as when another server has just removed it. */
export const unlessMissing = <T>(work: Promise<T>): Promise<T | undefined> =>
  work.catch((error: unknown) => {
    if (codeOf(error) === 'ENOENT') return undefined;
    throw error;
  });

export const namesIn = async (folder: string): Promise<string[]> => (await unlessMissing(readdir(folder))) ?? [];

/** In milliseconds since it was written. A missing file counts as new. */
export async function ageOf(path: string, now = new Date()): Promise<number> {
  const found = await unlessMissing(stat(path));
  return found ? now.getTime() - found.mtimeMs : 0;
}

/** Puts a file, or a folder's list of names, on the disk. */
export function flush(path: string): void {
  const isFolder = fs.statSync(path).isDirectory();
  // Windows can neither open a folder nor flush a file that is open only for reading.
  if (isFolder && process.platform === 'win32') return;
  const descriptor = fs.openSync(path, isFolder ? 'r' : 'r+');
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}
