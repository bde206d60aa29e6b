import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { refill } from '../../src/archive/restore.ts';
import { openStore, type StorageSettings } from '../../src/storage/open.ts';
import { rowsOf } from './archives.ts';

/** A server's tables and pictures, as the release that brought in a format left them. Never change one. */
export function fixtureOf(format: number) {
  const folder = join(import.meta.dirname, `../fixtures/format-${format}`);
  const rows = (table: string) => rowsOf(readFileSync(join(folder, `${table}.jsonl`)));
  async function install(settings: StorageSettings, migrations: number) {
    const contents = new Map(readdirSync(folder).map((name) => [`tables/${name}`, join(folder, name)]));
    const { database } = await openStore(settings);
    await database.write((tx) => refill(tx, { holds: 'server', migrations, contents }));
    await database.close();
    cpSync(join(folder, 'pictures'), join(settings.data, 'pictures'), { recursive: true });
  }
  return { rows, install };
}
