import { drizzle } from 'drizzle-orm/postgres-js';
import { migrate } from 'drizzle-orm/postgres-js/migrator';
import postgres from 'postgres';
import { PlainError, reasonOf } from '../errors.ts';
import { MIGRATIONS_FOLDER } from '../paths.ts';
import type { Database } from './database.ts';

const CONNECT_SECONDS = 5;

export async function openPostgres(url: string): Promise<Database> {
  const client = postgres(url, { connect_timeout: CONNECT_SECONDS, onnotice: () => {} });
  const sql = drizzle(client);
  try {
    await migrate(sql, { migrationsFolder: MIGRATIONS_FOLDER });
  } catch (error) {
    await client.end({ timeout: 0 });
    const { host, pathname } = new URL(url);
    throw new PlainError(`Cannot use the PostgreSQL database at ${host}${pathname}: ${reasonOf(error)}.`);
  }
  return { sql, write: (work) => sql.transaction(work), close: () => client.end({ timeout: CONNECT_SECONDS }) };
}
