import fs, { existsSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setImmediate, setTimeout } from 'node:timers/promises';
import { PGlite } from '@electric-sql/pglite';
import { drizzle } from 'drizzle-orm/pglite';
import { diskIsFull, PlainError, reasonOf, report } from '../errors.ts';
import { logger } from '../logger.ts';
import type { Database, Sql } from './database.ts';
import { flush } from './disk.ts';
import { lockFolder } from './lock.ts';
import { SyncedFS } from './synced-fs.ts';

export const WRITES_BETWEEN_UPKEEP = 100;

/** PostgreSQL stops dead if it cannot write its log, which grows 16 MB at a time. Refusing early keeps it readable. */
const RESERVE_BYTES = 64 * 2 ** 20;
const RESTART_MILLISECONDS = 2000;

function start(files: SyncedFS): Promise<PGlite> {
  const defaults = PGlite.defaultStartParams.filter((parameter) => parameter !== '-F');
  return PGlite.create({ fs: files, startParams: [...defaults, '-c', 'fsync=on', '-c', 'wal_sync_method=fsync'] });
}

function hasRoom(folder: string): boolean {
  const { bavail, bsize, blocks } = fs.statfsSync(folder);
  // Some network drives give no figures.
  return blocks === 0 || bavail * bsize >= RESERVE_BYTES;
}

/** A kill during the first start leaves a folder that never opens, so it gets its name only when it is whole. */
async function create(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  rmSync(draft, { recursive: true, force: true });
  await (await start(new SyncedFS(draft))).close();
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

export class Unopenable extends PlainError {
  readonly folder: string;

  constructor(folder: string, error: unknown) {
    super(`Cannot open the database in ${folder}: ${reasonOf(error)}. "setpiece restore" puts a backup in its place.`);
    this.folder = folder;
  }
}

interface Engine {
  client: PGlite;
  sql: Sql;
  isDead: boolean;
}

/** Keeps an engine running on a folder, starting another when one dies. The new one recovers as after a crash. */
async function supervise(folder: string): Promise<{ engine(): Engine; stop(): Promise<void> }> {
  let isStopping = false;
  let restarting = Promise.resolve();

  async function ignite(): Promise<Engine> {
    const files = new SyncedFS(folder);
    const client = await start(files);
    const started = { client, sql: drizzle(client), isDead: false };
    files.onPanic = () => {
      if (started.isDead) return;
      started.isDead = true;
      logger.error('The embedded database cannot write to its disk. It will start again when it can.');
      restarting = restart();
    };
    return started;
  }

  async function restart(): Promise<void> {
    while (engine.isDead && !isStopping) {
      await setTimeout(RESTART_MILLISECONDS);
      try {
        if (hasRoom(folder)) engine = await ignite();
      } catch (error) {
        report('The embedded database did not start', error);
      }
    }
  }

  let engine = await ignite();
  return {
    engine: () => engine,
    async stop() {
      isStopping = true;
      await restarting;
      if (!engine.isDead) await engine.client.close();
    },
  };
}

/** PGlite, in `database` inside the data folder. */
export async function openEmbedded(dataFolder: string): Promise<Database> {
  const unlock = lockFolder(dataFolder);
  const folder = join(dataFolder, 'database');
  try {
    if (!existsSync(folder)) await create(folder);
    const { engine, stop } = await supervise(folder);
    let writes = 0;
    let upkeep = Promise.resolve();
    const requireRoom = (): void => {
      if (!hasRoom(folder)) throw diskIsFull();
    };
    const writing = async <T>(work: (running: Engine) => Promise<T>): Promise<T> => {
      // PGlite runs on this thread and never waits, so a run of writes would starve every socket and timer.
      await setImmediate();
      requireRoom();
      const result = await work(engine());
      if (++writes % WRITES_BETWEEN_UPKEEP === 0) upkeep = keepUp(engine().client);
      return result;
    };
    return {
      get sql() {
        return engine().sql;
      },
      write: (work) => writing(({ sql }) => sql.transaction(work)),
      writeAtOnce: (statement, parameters) =>
        writing(async ({ client }) => (await client.query(statement, parameters)).rows.length),
      async check() {
        requireRoom();
        await engine().client.query('select 1');
      },
      // The lock has seen to that.
      requireAlone: async () => {},
      async close() {
        await upkeep;
        await stop();
        unlock();
      },
    };
  } catch (error) {
    unlock();
    throw hasRoom(dataFolder) ? new Unopenable(folder, error) : diskIsFull(`the database in ${folder}`);
  }
}
