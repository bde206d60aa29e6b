import { createReadStream, renameSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'drizzle-orm';
import { reasonOf } from '../errors.ts';
import { hasTable, type Sql } from '../storage/database.ts';
import { Unopenable } from '../storage/embedded.ts';
import { forgetMigrations, lockSchema, migrate, migrationsIn } from '../storage/migrations.ts';
import { claimInstallation, openStore, type StorageSettings, type Store } from '../storage/open.ts';
import { Pictures } from '../storage/pictures.ts';
import { TABLE_NAMES } from '../storage/schema.ts';
import { keepBackup, stampOf } from './backups.ts';
import { type Archive, damagedArchive, readArchive } from './container.ts';
import { takePictures } from './pictures.ts';
import { rowsIn } from './rows.ts';

/** Makes the tables anew as the backup's release had them, and fills them. */
export async function refill(tx: Sql, { migrations, contents }: Archive): Promise<void> {
  await lockSchema(tx);
  for (const table of TABLE_NAMES.toReversed()) await tx.execute(sql`drop table if exists ${sql.identifier(table)}`);
  await forgetMigrations(tx);
  await migrate(tx, migrations);
  for (const name of TABLE_NAMES) {
    if (!(await hasTable(tx, name))) continue;
    const table = sql.identifier(name);
    for await (const rows of rowsIn(contents, name)) {
      const given = sql`jsonb_populate_recordset(null::${table}, ${JSON.stringify(rows)}::text::jsonb)`;
      await tx.execute(sql`insert into ${table} overriding system value select * from ${given}`).catch((error) => {
        throw damagedArchive(reasonOf(error));
      });
    }
  }
  await tx.execute(sql`select setval(pg_get_serial_sequence('log', 'position'), max(position)) from log`);
}

/** An embedded database that no longer opens is what a backup is for. It is set aside, never removed. */
async function openOrSetAside(settings: StorageSettings): Promise<{ store: Store; earlier?: string }> {
  try {
    return { store: await openStore(settings) };
  } catch (error) {
    if (!(error instanceof Unopenable)) throw error;
    const earlier = join(settings.data, `database-damaged-${stampOf(new Date())}`);
    renameSync(error.folder, earlier);
    return { store: await openStore(settings), earlier };
  }
}

/** Replaces all that the database holds, in one transaction. Gives the path at which that is kept, if it held any. */
export function restoreBackup(settings: StorageSettings, file: string): Promise<string | undefined> {
  return new Pictures(settings.data).withScratch(async (scratch) => {
    const archive = await readArchive(createReadStream(file), scratch, 'server');
    const { store, earlier } = await openOrSetAside(settings);
    const { database, pictures } = store;
    try {
      await database.requireAlone();
      const kept = (await migrationsIn(database.sql)) > 0 ? await keepBackup(store, 'before-restore') : earlier;
      await takePictures(pictures, archive.contents);
      await database.write(async (tx) => {
        await refill(tx, archive);
        await claimInstallation(tx);
      });
      return kept;
    } finally {
      await database.close();
    }
  });
}
