import type { Id } from '@setpiece/shared';
import { sql } from 'drizzle-orm';
import { knownMigrations } from '../storage/migrations.ts';
import type { Store } from '../storage/open.ts';
import type { Archive } from './container.ts';
import { dumpTables, type Wanted } from './dump.ts';
import { notePictures, pictureEntries } from './pictures.ts';
import { rowsIn } from './rows.ts';

export const EXPORT_EXTENSION = '.setpiece';

/** Each with the order of its rows. No table of secrets is among them, so an export opens no door at its old home. */
const EXPORTED: Wanted = {
  records: sql`kind, id`,
  deeds: sql`seq`,
  log: sql`position`,
  restore_points: sql`at`,
  restore_records: sql`point`,
};

/** A picture is served only while a record names it, and these hold the records that are or may come back. */
export const PICTURED_TABLES = ['records', 'deeds', 'restore_records'];

export const rowsOfCampaign = (campaign: Id, tables = Object.keys(EXPORTED)): Wanted =>
  Object.fromEntries(tables.map((table) => [table, sql`where campaign = ${campaign} order by ${EXPORTED[table]}`]));

/** Lends one campaign as an archive: its records, undo history, log, restore points and pictures. */
export function withExport<T>(
  { database, pictures }: Store,
  campaign: Id,
  use: (archive: Archive) => Promise<T>,
): Promise<T> {
  return pictures.withScratch(async (scratch) => {
    const tables = await dumpTables(database.sql, rowsOfCampaign(campaign), scratch);
    const wanted = new Set<string>();
    for (const table of PICTURED_TABLES) {
      for await (const rows of rowsIn(tables, table)) notePictures(rows, wanted);
    }
    const contents = new Map([...tables, ...(await pictureEntries(pictures, wanted))]);
    return use({ holds: 'campaign', migrations: knownMigrations().length, contents });
  });
}
