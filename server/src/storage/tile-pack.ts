import { type FileHandle, open } from 'node:fs/promises';
import { type Cut, coarsestLevel, tileCount } from '@setpiece/shared';
import type { Tile } from '../maps/cut.ts';

/**
 * A cut is one file, since thousands would each need a flush. It starts with a table that has, for each tile of each
 * level, where its bytes start and how many they are.
 */
const ENTRY_BYTES = 8;

const entryOf = (cut: Cut, level: number, index: number): number => (level * tileCount(cut) + index) * ENTRY_BYTES;

async function using<T>(path: string, flags: string, work: (file: FileHandle) => Promise<T>): Promise<T> {
  const file = await open(path, flags);
  return work(file).finally(() => file.close());
}

export function writePack(path: string, cut: Cut, tiles: AsyncIterable<Tile>): Promise<void> {
  return using(path, 'w', async (file) => {
    const table = Buffer.alloc(entryOf(cut, coarsestLevel(cut) + 1, 0));
    await file.writeFile(table);
    let end = table.length;
    for await (const { level, index, webp } of tiles) {
      table.writeUInt32BE(webp.length, table.writeUInt32BE(end, entryOf(cut, level, index)));
      await file.writeFile(webp);
      end += webp.length;
    }
    await file.write(table, 0, table.length, 0);
  });
}

export function readPack(path: string, cut: Cut, level: number, indices: readonly number[]): Promise<Buffer[]> {
  return using(path, 'r', async (file) => {
    const read = async (start: number, length: number): Promise<Buffer> =>
      (await file.read(Buffer.alloc(length), 0, length, start)).buffer;
    const table = await read(entryOf(cut, level, 0), tileCount(cut) * ENTRY_BYTES);
    return Promise.all(
      indices.map((index) =>
        read(table.readUInt32BE(index * ENTRY_BYTES), table.readUInt32BE(index * ENTRY_BYTES + 4)),
      ),
    );
  });
}
