import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';

/** The database, or a transaction on it. Inside a transaction use only its own handle: the outer one hangs on PGlite. */
export type Sql = PgDatabase<PgQueryResultHKT>;

export interface Database {
  sql: Sql;
  /** One transaction that writes. It is on disk when this resolves. */
  write<T>(work: (tx: Sql) => Promise<T>): Promise<T>;
  close(): Promise<void>;
}
