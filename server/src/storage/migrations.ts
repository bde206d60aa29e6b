import { sql } from 'drizzle-orm';
import { type MigrationMeta, readMigrationFiles } from 'drizzle-orm/migrator';
import { bigint, pgSchema, text } from 'drizzle-orm/pg-core';
import { MIGRATIONS_FOLDER } from '../paths.ts';
import { hasTable, type Sql } from './database.ts';
import { newerRelease } from './format.ts';

/** The table in which drizzle's own tools keep count. */
const applied = pgSchema('drizzle').table('__drizzle_migrations', {
  hash: text('hash').notNull(),
  createdAt: bigint('created_at', { mode: 'number' }),
});

/** Any number will do, so long as every release uses the same. */
const SCHEMA_LOCK = 4747;

export const knownMigrations = (): MigrationMeta[] => readMigrationFiles({ migrationsFolder: MIGRATIONS_FOLDER });

/** Servers that start together take turns. The lock lasts as long as the transaction. */
export async function lockSchema(tx: Sql): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(${SCHEMA_LOCK})`);
}

/** How many migrations the database has had. */
export async function migrationsIn(db: Sql): Promise<number> {
  const count = (await hasTable(db, 'drizzle.__drizzle_migrations')) ? await db.$count(applied) : 0;
  if (count > knownMigrations().length) throw newerRelease('The database');
  return count;
}

/** Drizzle's migrator can neither stop part of the way, as restoring an old backup must, nor join a transaction. */
export async function migrate(tx: Sql, upTo?: number): Promise<void> {
  const had = await migrationsIn(tx);
  if (had === 0) {
    await tx.execute(sql`create schema if not exists drizzle`);
    await tx.execute(
      sql`create table if not exists ${applied} (id serial primary key, hash text not null, created_at bigint)`,
    );
  }
  for (const { sql: statements, hash, folderMillis } of knownMigrations().slice(had, upTo)) {
    for (const statement of statements) await tx.execute(sql.raw(statement));
    await tx.insert(applied).values({ hash, createdAt: folderMillis });
  }
}

export async function forgetMigrations(tx: Sql): Promise<void> {
  await tx.execute(sql`drop table if exists ${applied}`);
}
