import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { FORMAT_VERSION, portraitFile } from '@setpiece/shared';
import { sql } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { restoreBackup } from '../src/archive/restore.ts';
import { migrationsIn } from '../src/storage/migrations.ts';
import { openStorage, openStore } from '../src/storage/open.ts';
import { Browser } from './support/browser.ts';
import { fixtureOf } from './support/fixture.ts';
import { answerAll, serverFor } from './support/server.ts';
import { DATABASES, settingsFor } from './support/storage.ts';

/** For each format, how many migrations the release that wrote its fixture had. */
const RELEASES = [{ format: 1, migrations: 1 }];

test('every format has a fixture', () => {
  expect(RELEASES.map(({ format }) => format)).toEqual(Array.from({ length: FORMAT_VERSION }, (_, index) => index + 1));
});

describe.each(DATABASES)('on %s', (database) => {
  test.each(RELEASES)('a campaign of format $format opens whole, and plays on', async ({ format, migrations }) => {
    const [settings, { rows, install }] = [await settingsFor(database), fixtureOf(format)];
    await install(settings, migrations);
    const server = await serverFor(settings);
    const [{ id }] = rows('campaigns');
    expect(server.hostLink).toContain(rows('installation')[0].host_secret);
    for (const { seat, secret } of rows('seat_keys')) {
      const browser = new Browser(server.url);
      await browser.open(`/seat/${secret}`);
      expect((await browser.sit(id)).seat).toBe(seat);
    }

    const gm = await server.host.sit(id);
    // The GM's view lacks only pauses, and the layouts of scenes that are not open.
    for (const { kind, id, body } of rows('records'))
      if (kind !== 'pauses' && (kind !== 'layouts' || id === 'first-scene'))
        expect(gm.view[kind][id]).toMatchObject(body);
    const told = rows('log')
      .filter(({ audiences }) => audiences.includes('gm'))
      .sort((a, b) => a.position - b.position);
    expect(gm.log).toMatchObject(told.map(({ id, body, undone }) => ({ id, card: body, undone })));

    const { picture, id: yard } = Object.values(gm.view.scenes).find((scene) => scene.picture);
    for (const path of [
      `maps/${picture.file}?tile=${picture.tile}&level=0&at=0`,
      `pictures/${portraitFile(gm.creature('Mara Voss').icon)}`,
    ])
      expect((await server.host.open(`/api/campaigns/${id}/${path}`)).status).toBe(200);

    const [{ action }] = Object.values(gm.view.prompts);
    await answerAll(gm);
    expect([gm.view.prompts, gm.log.length > told.length]).toEqual([{}, true]);
    const older = rows('deeds').find(({ body }) => body.replay?.command.do === 'damage').action;
    const wounded = rows('deeds').find((deed) => deed.action === older).body.before[0].record;
    await gm.play({ do: 'undo', action: older, confirmed: [action] });
    expect(gm.view.creatures[wounded.id].hp).toBe(wounded.hp);
    await gm.play({ do: 'show-scene', scene: yard });
    expect(gm.view.layouts[yard]).toBeDefined();

    // The backup that was made before migrating goes back in, and is migrated in its turn.
    await server.close();
    const [backup, ...others] = readdirSync(join(settings.data, 'backups'));
    expect([backup, others]).toEqual([expect.stringContaining('before-migration'), []]);
    await restoreBackup(settings, join(settings.data, 'backups', backup));
    const again = await (await serverFor(settings)).host.sit(id);
    expect([again.log.length, Object.keys(again.view.prompts).length]).toEqual([told.length, 1]);
    await again.play({ do: 'say', text: 'Still here' });
  });
});

test('a database with a migration from a newer release is refused untouched', async () => {
  const settings = await settingsFor(DATABASES.at(-1));
  const { database } = await openStorage(settings);
  await database.sql.execute(sql`insert into drizzle.__drizzle_migrations (hash, created_at) values ('later', 1e15)`);
  await database.close();
  await expect(openStorage(settings)).rejects.toThrow('saved by a newer release of Setpiece, and is untouched');
  const store = await openStore(settings);
  await expect(migrationsIn(store.database.sql)).rejects.toThrow('newer release');
  await store.database.close();
});
