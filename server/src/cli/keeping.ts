import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { counted } from '@setpiece/shared';
import { BACKUP_EXTENSION, saveArchive, stampOf, withBackup } from '../archive/backups.ts';
import { restoreBackup } from '../archive/restore.ts';
import { codeOf, PlainError, reasonOf } from '../errors.ts';
import { newSecret } from '../random.ts';
import { hostLinkAt, type Settings } from '../server.ts';
import { FolderInUse } from '../storage/lock.ts';
import { migrationsIn } from '../storage/migrations.ts';
import { openStore, type Store } from '../storage/open.ts';
import { campaigns, installation } from '../storage/schema.ts';

/** A mistyped folder must not pass for an empty server. */
async function withStore<T>(settings: Settings, work: (store: Store) => Promise<T>): Promise<T> {
  const { data, databaseUrl } = settings;
  const empty = new PlainError(`Setpiece has kept nothing in ${databaseUrl ? 'that database' : data} yet.`);
  if (!databaseUrl && !existsSync(join(data, 'database'))) throw empty;
  const store = await openStore(settings);
  try {
    if ((await migrationsIn(store.database.sql)) === 0) throw empty;
    return await work(store);
  } finally {
    await store.database.close();
  }
}

export async function backUp(settings: Settings, given = '.'): Promise<void> {
  const isFolder = existsSync(given) && statSync(given).isDirectory();
  const path = resolve(given, isFolder ? stampOf(new Date()) + BACKUP_EXTENSION : '');
  if (existsSync(path)) throw new PlainError(`${path} is there already. Choose another name, or a folder.`);
  try {
    const count = await withStore(settings, async (store) => {
      await withBackup(store, (archive) => saveArchive(archive, path));
      return store.database.sql.$count(campaigns);
    });
    console.log(`Saved ${counted(count, 'campaign')} to ${path}`);
  } catch (error) {
    if (error instanceof FolderInUse)
      throw new PlainError('Setpiece is running. Stop it first, or use "Download a backup" on the host’s page.');
    throw codeOf(error)?.startsWith('E') ? new PlainError(`Cannot write ${path} (${reasonOf(error)}).`) : error;
  }
}

export async function restore(settings: Settings, file: string): Promise<void> {
  try {
    accessSync(file, constants.R_OK);
  } catch (error) {
    throw new PlainError(`Cannot read ${file} (${reasonOf(error)}).`);
  }
  const earlier = await restoreBackup(settings, file);
  console.log(`Restored ${file}${earlier ? `\nWhat was there before is kept in ${earlier}` : ''}`);
}

async function hostSecretIn({ database }: Store, replace?: boolean): Promise<string> {
  if (replace) {
    await database.requireAlone();
    await database.write((tx) => tx.update(installation).set({ hostSecret: newSecret() }));
  }
  const [row] = await database.sql.select({ secret: installation.hostSecret }).from(installation);
  if (!row) throw new PlainError('There is no host’s link yet. Start Setpiece once.');
  return row.secret;
}

export async function printHostLink(settings: Settings, replace?: boolean): Promise<void> {
  try {
    const secret = await withStore(settings, (store) => hostSecretIn(store, replace));
    console.log(hostLinkAt(settings.publicUrl ?? `http://localhost:${settings.port}`, secret));
  } catch (error) {
    if (replace || !(error instanceof FolderInUse) || !error.note) throw error;
    console.log(error.note);
  }
}
