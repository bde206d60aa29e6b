import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { HOSTING_LIMITS } from '@setpiece/shared';
import split from 'split2';
import { type Contents, damagedArchive } from './container.ts';

const BATCH_BYTES = 2 ** 18;

export const entryOf = (table: string): string => `tables/${table}.jsonl`;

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
