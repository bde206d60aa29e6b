import { existsSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { PGlite } from '@electric-sql/pglite';
import { drizzle } from 'drizzle-orm/pglite';
import { migrate } from 'drizzle-orm/pglite/migrator';
import { PlainError, reasonOf, report } from '../errors.ts';
import { MIGRATIONS_FOLDER } from '../paths.ts';
import type { Database } from './database.ts';
import { flush } from './disk.ts';
import { lockFolder } from './lock.ts';
import { SyncedFS } from './synced-fs.ts';

export const WRITES_BETWEEN_UPKEEP = 100;

function start(folder: string): Promise<PGlite> {
  const defaults = PGlite.defaultStartParams.filter((parameter) => parameter !== '-F');
  return PGlite.create({
    fs: new SyncedFS(folder),
    startParams: [...defaults, '-c', 'fsync=on', '-c', 'wal_sync_method=fsync'],
  });
}

/** A kill during the first start leaves a folder that never opens, so it gets its name only when it is whole. */
async function create(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  rmSync(draft, { recursive: true, force: true });
  await (await start(draft)).close();
  for (const name of ['.', ...readdirSync(draft, { recursive: true, encoding: 'utf8' })]) flush(join(draft, name));
  renameSync(draft, folder);
  flush(dirname(folder));
}

/** PGlite has no background workers. Left alone, its files and its recovery after a crash grow without end. */
async function keepUp(client: PGlite): Promise<void> {
  try {
    await setImmediate();
    await client.exec('VACUUM');
    await client.exec('CHECKPOINT');
  } catch (error) {
    report('The upkeep of the database failed', error);
  }
}

/** PGlite, in `database` inside the data folder. */
export async function openEmbedded(dataFolder: string): Promise<Database> {
  const unlock = lockFolder(dataFolder);
  const folder = join(dataFolder, 'database');
  try {
    if (!existsSync(folder)) await create(folder);
    const client = await start(folder);
    const sql = drizzle(client);
    await migrate(sql, { migrationsFolder: MIGRATIONS_FOLDER });
    let writes = 0;
    let upkeep = Promise.resolve();
    return {
      sql,
      async write(work) {
        // PGlite runs on this thread and never waits, so a run of writes would starve every socket and timer.
        await setImmediate();
        const result = await sql.transaction(work);
        if (++writes % WRITES_BETWEEN_UPKEEP === 0) upkeep = keepUp(client);
        return result;
      },
      async close() {
        await upkeep;
        await client.close();
        unlock();
      },
    };
  } catch (error) {
    unlock();
    throw new PlainError(`Cannot open the database in ${folder}: ${reasonOf(error)}.`);
  }
}
