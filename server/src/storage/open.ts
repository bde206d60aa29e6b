import { accessSync, constants, mkdirSync } from 'node:fs';
import { FORMAT_VERSION } from '@setpiece/shared';
import { lt } from 'drizzle-orm';
import { keepBackup } from '../archive/backups.ts';
import { PlainError, reasonOf } from '../errors.ts';
import { newId, newSecret } from '../random.ts';
import type { Database, Sql } from './database.ts';
import { openEmbedded } from './embedded.ts';
import { newerRelease } from './format.ts';
import { knownMigrations, lockSchema, migrate, migrationsIn } from './migrations.ts';
import { Pictures } from './pictures.ts';
import { openPostgres } from './postgres.ts';
import { installation } from './schema.ts';

export interface Installation {
  /** Not a secret. It tells this server's cookies from another's. */
  id: string;
  hostSecret: string;
}

/** The database, whatever it holds, and the data folder. */
export interface Store {
  data: string;
  database: Database;
  pictures: Pictures;
}

export interface Storage extends Store {
  installation: Installation;
}

export interface StorageSettings {
  data: string;
  databaseUrl?: string;
}

function prepareFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    accessSync(folder, constants.R_OK | constants.W_OK);
  } catch (error) {
    throw new PlainError(`Cannot write to the data folder ${folder} (${reasonOf(error)}). Choose another with --data.`);
  }
}

/** Brings the database up to this release. If it throws, the transaction leaves all as it was. */
export async function claimInstallation(tx: Sql): Promise<Installation> {
  await migrate(tx);
  const format = FORMAT_VERSION;
  await tx
    .insert(installation)
    .values({ id: newId(), hostSecret: newSecret(), format })
    .onConflictDoUpdate({ target: installation.only, set: { format }, setWhere: lt(installation.format, format) });
  const [row] = await tx.select().from(installation);
  if (!row || row.format > format) throw newerRelease('The database');
  return { id: row.id, hostSecret: row.hostSecret };
}

/** Neither migrates nor checks what is stored. */
export async function openStore({ data, databaseUrl }: StorageSettings): Promise<Store> {
  prepareFolder(data);
  const database = await (databaseUrl ? openPostgres(databaseUrl) : openEmbedded(data));
  return { data, database, pictures: new Pictures(data) };
}

export async function openStorage(settings: StorageSettings): Promise<Storage> {
  const store = await openStore(settings);
  try {
    // Not through `write`, which a nearly full disk refuses: the tables should still open, to be read and exported.
    const claimed = await store.database.sql.transaction(async (tx) => {
      await lockSchema(tx);
      const had = await migrationsIn(tx);
      if (had > 0 && had < knownMigrations().length) await keepBackup(store, 'before-migration', (work) => work(tx));
      return claimInstallation(tx);
    });
    return { ...store, installation: claimed };
  } catch (error) {
    await store.database.close();
    throw error;
  }
}
