import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { sql } from 'drizzle-orm';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import type { Database } from '../src/storage/database.ts';
import { openEmbedded, WRITES_BETWEEN_UPKEEP } from '../src/storage/embedded.ts';
import { lockFolder } from '../src/storage/lock.ts';
import { migrate } from '../src/storage/migrations.ts';
import { campaigns } from '../src/storage/schema.ts';
import { emptyFolder, preparedFolder } from './support/storage.ts';

afterEach(() => vi.restoreAllMocks());

async function open(folder = preparedFolder()) {
  const database = await openEmbedded(folder);
  onTestFinished(() => database.close());
  return database;
}

async function writeRows(database: Database, count: number) {
  for (let row = 0; row < count; row++) {
    await database.write((tx) => tx.insert(campaigns).values({ id: `c${row}`, invitation: `i${row}` }));
  }
}

test('every commit is flushed to the disk', async () => {
  const database = await open();
  const fsync = vi.spyOn(fs, 'fsyncSync');
  await writeRows(database, 50);
  expect(fsync.mock.calls.length).toBeGreaterThanOrEqual(50);
});

test('a folder is opened by one database at a time', async () => {
  const folder = preparedFolder();
  const first = await openEmbedded(folder);
  await expect(openEmbedded(folder)).rejects.toThrow(`is in use by another Setpiece (process ${process.pid})`);
  await first.close();
  await open(folder);
});

test('the lock of a process that has ended is taken over', () => {
  const folder = emptyFolder();
  const { pid } = spawnSync(process.execPath, ['--version']);
  fs.writeFileSync(join(folder, `setpiece-${pid}-0.pid`), '');
  lockFolder(folder)();
  expect(fs.readdirSync(folder)).toEqual([]);
});

test('a lock is taken over when its process id now belongs to another program', () => {
  const folder = emptyFolder();
  fs.writeFileSync(join(folder, `setpiece-${process.ppid}-99999999999.pid`), '');
  lockFolder(folder)();
  expect(fs.readdirSync(folder)).toEqual([]);
});

test('it vacuums and makes a checkpoint as the writes add up', async () => {
  const database = await open();
  const upkeep = async () => {
    const [row] = await database.sql
      .select({
        checkpoint: sql<string>`checkpoint_lsn::text`,
        // Only a vacuum counts a table's rows.
        counted: sql<number>`(select reltuples::int from pg_class where relname = 'campaigns')`,
      })
      .from(sql`pg_control_checkpoint()`);
    return row;
  };
  const before = await upkeep();
  await writeRows(database, WRITES_BETWEEN_UPKEEP + 1);
  const after = await upkeep();
  expect(after?.counted).toBe(WRITES_BETWEEN_UPKEEP);
  expect(after?.checkpoint).not.toBe(before?.checkpoint);
});

test('what a kill during the first start left behind does no harm', async () => {
  const folder = emptyFolder();
  fs.mkdirSync(join(folder, 'database.new'));
  fs.writeFileSync(join(folder, 'database.new/PG_VERSION'), '19\n');
  const database = await open(folder);
  await database.write((tx) => migrate(tx));
  await writeRows(database, 1);
  expect(fs.readdirSync(folder).filter((name) => name.startsWith('database'))).toEqual(['database']);
});

test('a run of writes lets the event loop turn between them', async () => {
  const database = await open();
  let turns = 0;
  const count = () => {
    turns++;
    next = setImmediate(count);
  };
  let next = setImmediate(count);
  await writeRows(database, 20);
  clearImmediate(next);
  expect(turns).toBeGreaterThanOrEqual(20);
});
