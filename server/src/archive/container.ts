import { createReadStream, createWriteStream } from 'node:fs';
import { mkdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { json } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { FORMAT_VERSION, HOSTING_LIMITS } from '@setpiece/shared';
import { extract, pack } from 'tar-stream';
import { z } from 'zod';
import product from '../../../package.json' with { type: 'json' };
import { diskIsFull, isDiskFull, PlainError } from '../errors.ts';
import { newerRelease } from '../storage/format.ts';
import { knownMigrations } from '../storage/migrations.ts';

/** An export or a backup is a gzipped tar file that starts with this, so that a wrong file is refused at once. */
const MANIFEST = 'setpiece.json';
const MANIFEST_BYTES = 4096;

/** No other name reaches the file system. */
const ENTRY = /^(tables\/[a-z_]{1,60}\.jsonl|pictures\/[\da-f]{64}\.(source|webp))$/;

const Age = z.object({ release: z.string(), format: z.int(), migrations: z.int().min(1) });
const Manifest = Age.extend({ holds: z.enum(['campaign', 'server']) });
export type Manifest = z.infer<typeof Manifest>;

/** Files on the disk, by their names in the archive. */
export type Contents = Map<string, string>;

export interface Archive extends Pick<Manifest, 'holds' | 'migrations'> {
  contents: Contents;
}

interface Room {
  bytes: number;
  files: number;
}

const ROOM: Record<Manifest['holds'], Room> = {
  campaign: { bytes: HOSTING_LIMITS.unpackedBytes, files: HOSTING_LIMITS.archiveFiles },
  server: { bytes: Infinity, files: Infinity },
};

const WRONG_SORT = {
  campaign: 'That is a backup of a whole server. Put it back with "setpiece restore".',
  server: 'That is the export of one campaign. Import it on the host’s page.',
};

const notOurs = (): PlainError => new PlainError('That is not a Setpiece export or backup.', 415);

export const damagedArchive = (why: string): PlainError =>
  new PlainError(`The file is damaged (${why}), so nothing was changed.`, 422);

export async function writeArchive({ contents, ...about }: Archive, to: Writable): Promise<void> {
  const tar = pack();
  const fill = async (): Promise<void> => {
    const manifest: Manifest = { ...about, release: product.version, format: FORMAT_VERSION };
    tar.entry({ name: MANIFEST }, JSON.stringify(manifest));
    for (const [name, path] of contents) {
      const { size } = await stat(path);
      await pipeline(createReadStream(path), tar.entry({ name, size }));
    }
    tar.finalize();
  };
  fill().catch((error: Error) => tar.destroy(error));
  // Most of it is pictures, which more effort would not make smaller.
  await pipeline(tar, createGzip({ level: 1 }), to);
}

function checkManifest(given: unknown, holds: Manifest['holds']): Manifest {
  const age = Age.safeParse(given).data;
  if (!age) throw notOurs();
  const isLater = age.release.localeCompare(product.version, 'en', { numeric: true }) > 0;
  if (isLater || age.format > FORMAT_VERSION || age.migrations > knownMigrations().length)
    throw newerRelease('That file');
  const manifest = Manifest.safeParse(given).data;
  if (!manifest) throw notOurs();
  if (manifest.holds !== holds) throw new PlainError(WRONG_SORT[holds], 415);
  return manifest;
}

/** Unpacks into a folder. By the time that it resolves, gzip's checksum has vouched for every byte. */
export async function readArchive(
  from: Readable,
  folder: string,
  holds: Manifest['holds'],
  room: Room = ROOM[holds],
): Promise<Archive> {
  const tooLarge = new PlainError(`Unpacked, the file is larger than the limit of ${room.bytes / 2 ** 30} GB.`, 413);
  const [tar, contents] = [extract(), new Map<string, string>()];
  let manifest: Manifest | undefined;
  let [unpacked, promised] = [0, 0];

  async function* counted(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    for await (const chunk of chunks) {
      unpacked += chunk.length;
      if (unpacked > room.bytes) throw tooLarge;
      yield chunk;
    }
  }

  async function unpack(): Promise<void> {
    for await (const entry of tar) {
      const { name, type, size = 0 } = entry.header;
      if (!manifest) {
        if (name !== MANIFEST || size > MANIFEST_BYTES) throw notOurs();
        manifest = checkManifest(await json(entry), holds);
        continue;
      }
      if (type !== 'file' || !ENTRY.test(name) || contents.has(name)) throw damagedArchive('it holds a stray file');
      promised += size;
      if (promised > room.bytes) throw tooLarge;
      if (contents.size >= room.files) throw new PlainError(`The file holds more than ${room.files} others.`, 413);
      contents.set(name, join(folder, name));
      await pipeline(entry, createWriteStream(join(folder, name)));
    }
  }

  for (const inner of ['tables', 'pictures']) await mkdir(join(folder, inner));
  const results = await Promise.allSettled([unpack(), pipeline(from, createGunzip(), counted, tar)]);
  const errors: unknown[] = results.flatMap((result) => (result.status === 'rejected' ? [result.reason] : []));
  if (manifest && errors.length === 0) return { holds, migrations: manifest.migrations, contents };
  if (errors.some(isDiskFull)) throw diskIsFull();
  throw (
    errors.find((error) => error instanceof PlainError) ??
    (manifest ? damagedArchive('it is cut short, or its bytes have changed') : notOurs())
  );
}
