import fs from 'node:fs';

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
