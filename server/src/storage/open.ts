import { accessSync, constants, mkdirSync } from 'node:fs';
import { FORMAT_VERSION } from '@setpiece/shared';
import { gt, lt } from 'drizzle-orm';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { bigint, pgSchema } from 'drizzle-orm/pg-core';
import { PlainError, reasonOf } from '../errors.ts';
import { MIGRATIONS_FOLDER } from '../paths.ts';
import { newId, newSecret } from '../random.ts';
import type { Database, Sql } from './database.ts';
import { openEmbedded } from './embedded.ts';
import { newerRelease } from './format.ts';
import { Pictures } from './pictures.ts';
import { openPostgres } from './postgres.ts';
import { installation } from './schema.ts';

export interface Installation {
  /** Not a secret. It tells this server's cookies from another's. */
  id: string;
  hostSecret: string;
}

export interface Storage {
  database: Database;
  pictures: Pictures;
  installation: Installation;
}

export interface StorageSettings {
  data: string;
  databaseUrl?: string;
}

const appliedMigrations = pgSchema('drizzle').table('__drizzle_migrations', {
  createdAt: bigint('created_at', { mode: 'number' }),
});

function prepareFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    accessSync(folder, constants.R_OK | constants.W_OK);
  } catch (error) {
    throw new PlainError(`Cannot write to the data folder ${folder} (${reasonOf(error)}). Choose another with --data.`);
  }
}

async function claimInstallation(tx: Sql): Promise<Installation> {
  const known = readMigrationFiles({ migrationsFolder: MIGRATIONS_FOLDER }).map(({ folderMillis }) => folderMillis);
  const unknown = await tx.$count(appliedMigrations, gt(appliedMigrations.createdAt, Math.max(...known)));
  if (unknown > 0) throw newerRelease('The database');
  const format = FORMAT_VERSION;
  await tx
    .insert(installation)
    .values({ id: newId(), hostSecret: newSecret(), format })
    .onConflictDoUpdate({ target: installation.only, set: { format }, setWhere: lt(installation.format, format) });
  const [row] = await tx.select().from(installation);
  if (!row || row.format > format) throw newerRelease('The database');
  return { id: row.id, hostSecret: row.hostSecret };
}

export async function openStorage({ data, databaseUrl }: StorageSettings): Promise<Storage> {
  prepareFolder(data);
  const database = await (databaseUrl ? openPostgres(databaseUrl) : openEmbedded(data));
  try {
    return { database, pictures: new Pictures(data), installation: await database.write(claimInstallation) };
  } catch (error) {
    await database.close();
    throw error;
  }
}
