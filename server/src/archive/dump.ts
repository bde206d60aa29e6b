import { appendFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type SQL, sql } from 'drizzle-orm';
import { PgliteDatabase } from 'drizzle-orm/pglite';
import PQueue from 'p-queue';
import { newId } from '../random.ts';
import { atOneMoment, type Sql } from '../storage/database.ts';
import type { Contents } from './container.ts';
import { entryOf } from './rows.ts';

const ROWS_IN_FETCH = 200;
const PAGES_IN_FETCH = 8;

/** Tables by name, each with the SQL that picks and orders its rows. */
export type Wanted = Record<string, SQL>;

/** PostgreSQL has a few connections, and play needs the rest. */
const dumping = new PQueue({ concurrency: 2 });

/** PostgreSQL's driver gives the rows, and PGlite's an object that has them. */
async function linesFrom(db: Sql, query: SQL): Promise<string[]> {
  const result = (await db.execute(query)) as { line: string }[] | { rows: { line: string }[] };
  return (Array.isArray(result) ? result : result.rows).map(({ line }) => line);
}

async function* byCursor(tx: Sql, table: string, which?: SQL): AsyncGenerator<string[]> {
  await tx.execute(
    sql`declare dump no scroll cursor for select to_jsonb(t)::text as line from ${sql.identifier(table)} t ${which}`,
  );
  for (;;) {
    const lines = await linesFrom(tx, sql.raw(`fetch ${ROWS_IN_FETCH} from dump`));
    if (lines.length === 0) break;
    yield lines;
  }
  await tx.execute(sql`close dump`);
}

/** A table that was written in one go has its rows in order, and no empty page before its end. */
async function* byPages(db: Sql, table: string): AsyncGenerator<string[]> {
  for (let page = 0; ; page += PAGES_IN_FETCH) {
    const within = sql.raw(`ctid >= '(${page},0)' and ctid < '(${page + PAGES_IN_FETCH},0)'`);
    const query = sql`select to_jsonb(t)::text as line from ${sql.identifier(table)} t where ${within} order by ctid`;
    const lines = await linesFrom(db, query);
    if (lines.length === 0) return;
    yield lines;
  }
}

async function writeTables(
  wanted: Wanted,
  folder: string,
  read: (table: string) => AsyncIterable<string[]>,
): Promise<Contents> {
  const contents: Contents = new Map();
  for (const table of Object.keys(wanted)) {
    const path = join(folder, `${table}.jsonl`);
    await writeFile(path, '');
    for await (const lines of read(table)) await appendFile(path, `${lines.join('\n')}\n`);
    contents.set(entryOf(table), path);
  }
  return contents;
}

/** PGlite has one connection, so commands wait for any transaction. Copying rows is far quicker than making JSON. */
async function dumpCopies(db: Sql, wanted: Wanted, folder: string): Promise<Contents> {
  const dump = newId();
  const copyOf = (table: string): string => `${table}_${dump}`;
  await db.transaction(async (tx) => {
    for (const [table, which] of Object.entries(wanted)) {
      const [from, to] = [sql.identifier(table), sql.identifier(copyOf(table))];
      await tx.execute(sql`create temporary table ${to} as select * from ${from} ${which}`);
    }
  });
  try {
    return await writeTables(wanted, folder, (table) => byPages(db, copyOf(table)));
  } finally {
    for (const table of Object.keys(wanted)) await db.execute(sql`drop table ${sql.identifier(copyOf(table))}`);
  }
}

/**
 * Writes rows as lines of JSON, inside the caller's transaction. It names no column, so it also reads a database that
 * is yet to be migrated.
 */
export const dumpWithin = (tx: Sql, wanted: Wanted, folder: string): Promise<Contents> =>
  writeTables(wanted, folder, (table) => byCursor(tx, table, wanted[table]));

/** The same as of one moment, while play goes on. */
export const dumpTables = (db: Sql, wanted: Wanted, folder: string): Promise<Contents> =>
  dumping.add(() =>
    db instanceof PgliteDatabase
      ? dumpCopies(db as Sql, wanted, folder)
      : atOneMoment(db, (tx) => dumpWithin(tx, wanted, folder)),
  );
