import { cpSync, mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import postgres from 'postgres';
import { afterAll, beforeAll, describe, inject, onTestFinished } from 'vitest';
import { newId } from '../../src/random.ts';
import { openStorage, type Storage, type StorageSettings } from '../../src/storage/open.ts';

export const emptyFolder = () => mkdtempSync(join(inject('scratch'), 'data-'));

/** A data folder whose embedded database is migrated and empty. */
export function preparedFolder() {
  const folder = emptyFolder();
  cpSync(join(inject('scratch'), 'template'), folder, { recursive: true });
  return folder;
}

async function administer(statement: string) {
  const client = postgres(inject('postgresUrl') as string);
  await client.unsafe(statement);
  await client.end();
}

async function createDatabase(name: string) {
  await administer(`create database ${name}`);
  const url = new URL(inject('postgresUrl') as string);
  url.pathname = name;
  return { data: emptyFolder(), databaseUrl: url.href };
}

/** Those that this machine has. The last is the quickest to start. */
export const DATABASES = inject('postgresUrl') ? ['PGlite', 'PostgreSQL'] : ['PGlite'];

/** A server's settings, with an empty database for this test alone. */
export async function settingsFor(database?: string) {
  const address = { port: 0, host: 'localhost' };
  if (database === 'PGlite') return { ...address, data: preparedFolder() };
  const name = `setpiece_test_${newId()}`;
  onTestFinished(() => administer(`drop database ${name} with (force)`));
  return { ...address, ...(await createDatabase(name)) };
}

type Suite = (current: () => Storage, reopen: () => Promise<void>) => void;

function withStorage(settingsOf: () => Promise<StorageSettings>, suite: Suite) {
  let settings: StorageSettings;
  let storage: Storage | undefined;
  const close = async () => {
    await storage?.database.close();
    storage = undefined;
  };
  beforeAll(async () => {
    settings = await settingsOf();
    storage = await openStorage(settings);
  });
  afterAll(close);
  suite(
    () => storage as Storage,
    async () => {
      await close();
      storage = await openStorage(settings);
    },
  );
}

/** Runs a suite on a database of its own in each engine. */
export function onBothDatabases(suite: Suite) {
  describe('on PGlite', () => withStorage(async () => ({ data: preparedFolder() }), suite));

  describe.skipIf(!inject('postgresUrl'))('on PostgreSQL', () => {
    const name = `setpiece_test_${newId()}`;
    afterAll(() => administer(`drop database ${name} with (force)`));
    withStorage(() => createDatabase(name), suite);
  });
}
