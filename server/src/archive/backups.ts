import { createWriteStream } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { sql } from 'drizzle-orm';
import { diskIsFull, isDiskFull } from '../errors.ts';
import { logger } from '../logger.ts';
import { hasTable, type Sql } from '../storage/database.ts';
import { flush, namesIn } from '../storage/disk.ts';
import { migrationsIn } from '../storage/migrations.ts';
import type { Store } from '../storage/open.ts';
import { TABLE_NAMES } from '../storage/schema.ts';
import { type Archive, writeArchive } from './container.ts';
import { dumpTables, dumpWithin, type Wanted } from './dump.ts';
import { pictureEntries } from './pictures.ts';

type Occasion = 'hourly' | 'before-migration' | 'before-restore';

/** Runs the work in a transaction that is open already. */
type Reader = <T>(work: (tx: Sql) => Promise<T>) => Promise<T>;

export const BACKUP_EXTENSION = '.setpiece-backup';
export const BACKUPS_KEPT = { latest: 8, days: 30 };

const UNFINISHED = '.part';
const KEPT_NAME = /^(\d{4}-\d\d-\d\d)T(\d\d)-(\d\d)-(\d\d)Z-([a-z-]+)\.setpiece-backup$/;

export interface KeptBackup {
  name: string;
  at: Date;
  occasion: string;
}

/** The moment in UTC, as every system allows it in a file's name. */
export const stampOf = (at: Date): string => `${at.toISOString().slice(0, 19).replaceAll(':', '-')}Z`;

const folderOf = (data: string): string => join(data, 'backups');

export const pathOfBackup = (data: string, name: string): string => join(folderOf(data), name);

async function dumpDatabase(db: Sql, scratch: string, dump = dumpTables): Promise<Archive> {
  const wanted: Wanted = {};
  for (const table of TABLE_NAMES) if (await hasTable(db, table)) wanted[table] = sql``;
  return { holds: 'server', migrations: await migrationsIn(db), contents: await dump(db, wanted, scratch) };
}

/** Lends the whole server as an archive: its database as of one moment, and its pictures. */
export function withBackup<T>({ database, pictures }: Store, use: (archive: Archive) => Promise<T>): Promise<T> {
  return pictures.withScratch(async (scratch) => {
    const archive = await dumpDatabase(database.sql, scratch);
    return use({ ...archive, contents: new Map([...archive.contents, ...(await pictureEntries(pictures))]) });
  });
}

/** The file is whole or absent, and only its owner may read it: it holds every link's secret. */
export async function saveArchive(archive: Archive, path: string): Promise<void> {
  const draft = path + UNFINISHED;
  try {
    await writeArchive(archive, createWriteStream(draft, { mode: 0o600, flush: true }));
    await rename(draft, path);
    flush(dirname(path));
  } catch (error) {
    await rm(draft, { force: true });
    throw error;
  }
}

/** Latest first. */
export async function keptBackups(data: string): Promise<KeptBackup[]> {
  return (await namesIn(folderOf(data)))
    .sort()
    .reverse()
    .flatMap((name) => {
      const [, day, hour, minute, second, occasion] = KEPT_NAME.exec(name) ?? [];
      return occasion ? [{ name, occasion, at: new Date(`${day}T${hour}:${minute}:${second}Z`) }] : [];
    });
}

/** Of each occasion the latest few stay, and the last of each day. Only days that have one count, so a break costs none. */
export function outdated(backups: KeptBackup[]): KeptBackup[] {
  const dayOf = (backup?: KeptBackup): string | undefined => backup?.at.toISOString().slice(0, 10);
  return [...new Set(backups.map(({ occasion }) => occasion))].flatMap((occasion) => {
    const alike = backups.filter((backup) => backup.occasion === occasion);
    const daily = alike.filter((one, index) => dayOf(one) !== dayOf(alike[index - 1])).slice(0, BACKUPS_KEPT.days);
    return alike.slice(BACKUPS_KEPT.latest).filter((backup) => !daily.includes(backup));
  });
}

/**
 * Backs the database up into the data folder, and gives the path. Pictures lie there already, and stay while a backup
 * names them.
 */
export async function keepBackup(
  { data, database, pictures }: Store,
  occasion: Occasion,
  within?: Reader,
): Promise<string> {
  const path = pathOfBackup(data, `${stampOf(new Date())}-${occasion}${BACKUP_EXTENSION}`);
  try {
    await mkdir(folderOf(data), { recursive: true });
    // What a killed server left of its last one.
    for (const name of await namesIn(folderOf(data)))
      if (name.endsWith(occasion + BACKUP_EXTENSION + UNFINISHED)) await rm(pathOfBackup(data, name));
    await pictures.withScratch(async (scratch) => {
      const archive = within?.((tx) => dumpDatabase(tx, scratch, dumpWithin)) ?? dumpDatabase(database.sql, scratch);
      await saveArchive(await archive, path);
    });
  } catch (error) {
    throw isDiskFull(error) ? diskIsFull('a backup') : error;
  }
  for (const { name } of outdated(await keptBackups(data))) await rm(pathOfBackup(data, name));
  logger.info({ path }, 'Backed up');
  return path;
}
