import { createWriteStream, existsSync } from 'node:fs';
import { mkdir, readdir, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { diskIsFull, isDiskFull } from '../errors.ts';
import { logger } from '../logger.ts';
import { atOneMoment, hasTable, type Sql } from '../storage/database.ts';
import { flush } from '../storage/disk.ts';
import { migrationsIn } from '../storage/migrations.ts';
import type { Store } from '../storage/open.ts';
import { TABLE_NAMES } from '../storage/schema.ts';
import { type Archive, type Contents, writeArchive } from './container.ts';
import { pictureEntries } from './pictures.ts';
import { dumpTable } from './rows.ts';

type Occasion = 'hourly' | 'before-migration' | 'before-restore';

/** Runs the work in a transaction. */
type Reader = <T>(work: (tx: Sql) => Promise<T>) => Promise<T>;

export const BACKUP_EXTENSION = '.setpiece-backup';
export const BACKUPS_KEPT = { latest: 8, days: 30 };

const KEPT_NAME = /^(\d{4}-\d\d-\d\d)T(\d\d)-(\d\d)-(\d\d)Z-([a-z-]+)\.setpiece-backup$/;

export interface KeptBackup {
  name: string;
  at: Date;
  occasion: string;
}

/** The moment in UTC, as every system allows it in a file's name. */
export const stampOf = (at: Date): string => `${at.toISOString().slice(0, 19).replaceAll(':', '-')}Z`;

const folderOf = (data: string): string => join(data, 'backups');

async function dumpDatabase(tx: Sql, scratch: string): Promise<Archive> {
  const contents: Contents = new Map();
  for (const table of TABLE_NAMES)
    if (await hasTable(tx, table)) contents.set(...(await dumpTable(tx, table, scratch)));
  return { holds: 'server', migrations: await migrationsIn(tx), contents };
}

/** Lends the whole server as an archive: its database as of one moment, and its pictures. */
export function withBackup<T>({ database, pictures }: Store, use: (archive: Archive) => Promise<T>): Promise<T> {
  return pictures.withScratch(async (scratch) => {
    const archive = await atOneMoment(database.sql, (tx) => dumpDatabase(tx, scratch));
    return use({ ...archive, contents: new Map([...archive.contents, ...(await pictureEntries(pictures))]) });
  });
}

/** The file is whole or absent, and only its owner may read it: it holds every link's secret. */
export async function saveArchive(archive: Archive, path: string): Promise<void> {
  const draft = `${path}.part`;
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
  const names = existsSync(folderOf(data)) ? await readdir(folderOf(data)) : [];
  return names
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

/** Backs the database up into the data folder, and gives the path. Pictures lie there already, and never change. */
export async function keepBackup(
  { data, database, pictures }: Store,
  occasion: Occasion,
  read: Reader = (work) => atOneMoment(database.sql, work),
): Promise<string> {
  const path = join(folderOf(data), `${stampOf(new Date())}-${occasion}${BACKUP_EXTENSION}`);
  try {
    await mkdir(folderOf(data), { recursive: true });
    await pictures.withScratch(async (scratch) => saveArchive(await read((tx) => dumpDatabase(tx, scratch)), path));
  } catch (error) {
    throw isDiskFull(error) ? diskIsFull('a backup') : error;
  }
  for (const { name } of outdated(await keptBackups(data))) await rm(join(folderOf(data), name));
  logger.info({ path }, 'Backed up');
  return path;
}
