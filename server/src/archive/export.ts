import type { Id } from '@setpiece/shared';
import { sql } from 'drizzle-orm';
import { atOneMoment } from '../storage/database.ts';
import { knownMigrations } from '../storage/migrations.ts';
import type { Store } from '../storage/open.ts';
import type { Archive, Contents } from './container.ts';
import { notePictures, pictureEntries } from './pictures.ts';
import { dumpTable, rowsIn } from './rows.ts';

export const EXPORT_EXTENSION = '.setpiece';

/** Each with the order of its rows. No table of secrets is among them, so an export opens no door at its old home. */
const EXPORTED = {
  records: sql`kind, id`,
  deeds: sql`seq`,
  log: sql`position`,
  restore_points: sql`at`,
  restore_records: sql`point`,
};

/** Lends one campaign as an archive: its records, undo history, log, restore points and pictures. */
export function withExport<T>(
  { database, pictures }: Store,
  campaign: Id,
  use: (archive: Archive) => Promise<T>,
): Promise<T> {
  return pictures.withScratch(async (scratch) => {
    const tables: Contents = new Map();
    await atOneMoment(database.sql, async (tx) => {
      for (const [table, order] of Object.entries(EXPORTED)) {
        tables.set(...(await dumpTable(tx, table, scratch, sql`where campaign = ${campaign} order by ${order}`)));
      }
    });
    const wanted = new Set<string>();
    for (const table of ['records', 'deeds', 'restore_records']) {
      for await (const rows of rowsIn(tables, table)) notePictures(rows, wanted);
    }
    const contents = new Map([...tables, ...(await pictureEntries(pictures, wanted))]);
    return use({ holds: 'campaign', migrations: knownMigrations().length, contents });
  });
}
