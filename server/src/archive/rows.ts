import { createReadStream } from 'node:fs';
import { appendFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { HOSTING_LIMITS } from '@setpiece/shared';
import { type SQL, sql } from 'drizzle-orm';
import split from 'split2';
import type { Sql } from '../storage/database.ts';
import { type Contents, damagedArchive } from './container.ts';

const ROWS_IN_FETCH = 200;
const BATCH_BYTES = 2 ** 18;

type Lines = { line: string }[];

const entryOf = (table: string): string => `tables/${table}.jsonl`;

/**
 * Writes a table's rows as lines of JSON, and gives the file as an entry of `Contents`. It names no column, so it
 * also reads a database that is yet to be migrated.
 */
export async function dumpTable(tx: Sql, table: string, folder: string, which: SQL = sql``): Promise<[string, string]> {
  const path = join(folder, `${table}.jsonl`);
  await writeFile(path, '');
  await tx.execute(
    sql`declare dump no scroll cursor for select to_jsonb(t)::text as line from ${sql.identifier(table)} t ${which}`,
  );
  for (;;) {
    // PostgreSQL's driver gives the rows, and PGlite's an object that has them.
    const result = (await tx.execute(sql.raw(`fetch ${ROWS_IN_FETCH} from dump`))) as Lines | { rows: Lines };
    const rows = Array.isArray(result) ? result : result.rows;
    if (rows.length === 0) break;
    await appendFile(path, rows.map(({ line }) => `${line}\n`).join(''));
  }
  await tx.execute(sql`close dump`);
  return [entryOf(table), path];
}

/** A table's rows, a statement's worth at a time. */
export async function* rowsIn(contents: Contents, table: string): AsyncGenerator<unknown[]> {
  const path = contents.get(entryOf(table));
  if (!path) throw damagedArchive(`it has no table of ${table}`);
  const file = createReadStream(path, { highWaterMark: 2 ** 20 });
  // A failure destroys the last stream, and so is thrown by the loop.
  const lines: AsyncIterable<string> = pipeline(file, split({ maxLength: HOSTING_LIMITS.rowBytes }), () => {});
  let [batch, bytes]: [unknown[], number] = [[], 0];
  try {
    for await (const line of lines) {
      batch.push(JSON.parse(line));
      bytes += line.length;
      if (bytes < BATCH_BYTES) continue;
      yield batch;
      [batch, bytes] = [[], 0];
    }
  } catch {
    throw damagedArchive(
      `a row of its ${table} is not JSON, or is longer than ${HOSTING_LIMITS.rowBytes / 2 ** 20} MB`,
    );
  }
  if (batch.length > 0) yield batch;
}
