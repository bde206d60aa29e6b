import { sql } from 'drizzle-orm';
import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';

/** The database, or a transaction on it. Inside a transaction use only its own handle: the outer one hangs on PGlite. */
export type Sql = PgDatabase<PgQueryResultHKT>;

export interface Database {
  readonly sql: Sql;
  /** One transaction that writes. It is on disk when this resolves. */
  write<T>(work: (tx: Sql) => Promise<T>): Promise<T>;
  /** One prepared statement that writes, in a single round trip. It is on disk when this gives its count of rows. */
  writeAtOnce(statement: string, parameters: (string | number | null)[]): Promise<number>;
  /** Throws if a write would now fail, as far as that can be told without writing. */
  check(): Promise<void>;
  /** Throws if a server is running on it. */
  requireAlone(): Promise<void>;
  close(): Promise<void>;
}

/** All that the work reads is of one moment. */
export const atOneMoment = <T>(db: Sql, work: (tx: Sql) => Promise<T>): Promise<T> =>
  db.transaction(work, { isolationLevel: 'repeatable read', accessMode: 'read only' });

export async function hasTable(db: Sql, name: string): Promise<boolean> {
  const [found] = await db.select({ name: sql<string | null>`name::text` }).from(sql`to_regclass(${name}) as name`);
  return Boolean(found?.name);
}

/** A statement takes only so many parameters. */
const ROWS_IN_STATEMENT = 1000;

export function* inBatches<T>(rows: readonly T[]): Generator<T[]> {
  for (let start = 0; start < rows.length; start += ROWS_IN_STATEMENT)
    yield rows.slice(start, start + ROWS_IN_STATEMENT);
}
