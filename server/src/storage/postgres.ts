import { sql as query } from 'drizzle-orm';
import { drizzle } from 'drizzle-orm/postgres-js';
import postgres from 'postgres';
import { PlainError, reasonOf } from '../errors.ts';
import { newId } from '../random.ts';
import type { Database } from './database.ts';

const CONNECT_SECONDS = 5;
const RECONNECT_SECONDS = 0.2;

/** A server that freezes in mid-commit holds its campaign's place in the journal, and so stalls the others. */
const ABANDONED_MILLISECONDS = 30_000;

export async function openPostgres(url: string): Promise<Database> {
  const name = `setpiece ${newId()}`;
  const client = postgres(url, {
    connect_timeout: CONNECT_SECONDS,
    // The default grows to 20 seconds, for which a table would wait on after the database was back.
    backoff: () => RECONNECT_SECONDS,
    onnotice: () => {},
    connection: { application_name: name, idle_in_transaction_session_timeout: ABANDONED_MILLISECONDS },
  });
  const sql = drizzle(client);
  const check = async (): Promise<void> => void (await client`select 1`);
  try {
    await check();
  } catch (error) {
    await client.end({ timeout: 0 });
    const { host, pathname } = new URL(url);
    throw new PlainError(`Cannot use the PostgreSQL database at ${host}${pathname}: ${reasonOf(error)}.`);
  }
  return {
    sql,
    write: (work) => sql.transaction(work),
    writeAtOnce: async (statement, parameters) =>
      (await client.unsafe(statement, parameters, { prepare: true })).length,
    check,
    async requireAlone() {
      const others = query`datname = current_database() and application_name like 'setpiece %' and application_name <> ${name}`;
      if ((await sql.$count(query`pg_stat_activity`, others)) > 0)
        throw new PlainError('The database is in use by another Setpiece. Stop every server first.');
    },
    close: () => client.end({ timeout: CONNECT_SECONDS }),
  };
}
