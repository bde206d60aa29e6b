import { createHash } from 'node:crypto';
import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { newId } from '../random.ts';
import { flush } from './disk.ts';

/** Named after its content, so that a file never changes and may be cached for good. */
export const pictureFileOf = (webp: Buffer): string => `${createHash('sha256').update(webp).digest('hex')}.webp`;

/** Pictures are files: a large value in PGlite would stall the whole server for seconds. */
export class Pictures {
  readonly folder: string;

  constructor(dataFolder: string) {
    this.folder = join(dataFolder, 'pictures');
  }

  /** The file is whole or absent, whenever the server is killed. */
  async save(webp: Buffer): Promise<void> {
    await mkdir(this.folder, { recursive: true });
    const draft = join(this.folder, `.${newId()}.new`);
    try {
      await writeFile(draft, webp, { flush: true });
      await rename(draft, join(this.folder, pictureFileOf(webp)));
      flush(this.folder);
    } finally {
      await rm(draft, { force: true });
    }
  }
}
