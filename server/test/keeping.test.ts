import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CAMPAIGN_DELETED, HOSTING_LIMITS, newCampaign } from '@setpiece/shared';
import { sql } from 'drizzle-orm';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { BACKUPS_KEPT, keptBackups, outdated } from '../src/archive/backups.ts';
import { backUp, printHostLink, restore } from '../src/cli/keeping.ts';
import { createCampaign, listCampaigns, setDeleted } from '../src/storage/campaigns.ts';
import { AUTOMATIC_POINTS, listPoints, savePoint } from '../src/storage/restore-points.ts';
import { TABLE_NAMES } from '../src/storage/schema.ts';
import { keepUp } from '../src/upkeep.ts';
import { downloaded } from './support/archives.ts';
import { Browser } from './support/browser.ts';
import { pictureOf } from './support/maps.ts';
import { openSample, serverFor, throwGrenade, useServer } from './support/server.ts';
import { DATABASES, emptyFolder, onBothDatabases, settingsFor } from './support/storage.ts';

const HOUR = 3_600_000;
const server = useServer();
afterEach(() => vi.restoreAllMocks());

function printed() {
  const said = vi.spyOn(console, 'log').mockImplementation(() => {});
  return () => said.mock.lastCall?.[0];
}

describe('restore points', () => {
  async function withPoints() {
    const table = await openSample(server.host);
    const path = `/api/campaigns/${table.id}/restore-points`;
    const save = async (name: string) => (await server.host.post(path, { name })).body[0];
    const goBack = async ({ id }) => {
      const { body } = await server.host.post(`${path}/${id}/go-back`, {});
      await table.gm.settled();
      return body;
    };
    return { ...table, save, goBack };
  }

  test('take everything back but the seats and the log, and that can be taken back too', async () => {
    const { id, gm, join, save, goBack } = await withPoints();
    const gone = await join('Cy');
    const [point, then] = [await save('Before the traitor'), (await gm.settled()).view];
    await gm.play({ do: 'remove-seat', seat: gone.seat });
    const ann = await join('Ann', 'Mara Voss');
    const action = await gm.play({ do: 'remove', target: gm.creature('Goon').id });
    await gm.play({ do: 'start-combat', scene: 'first-scene' });
    const [now, told] = [gm.view, gm.log.length];

    const [automatic] = await goBack(point);
    expect([gm.view, gm.log.length]).toEqual([{ ...then, seats: now.seats }, told + 1]);
    expect((await ann.settled()).view).toEqual((await ann.browser.sit(id)).view);
    expect(JSON.stringify(ann.traffic)).not.toContain('traitor');
    expect(await gm.send({ do: 'undo', action })).toMatchObject({ reason: expect.stringContaining('too far back') });

    expect(automatic.automatic).toBe(true);
    await goBack(automatic);
    expect(gm.view).toEqual(now);
  });

  test('count a waiting action as not begun', async () => {
    const { gm, save, goBack } = await withPoints();
    await throwGrenade(gm);
    await goBack(await save('In the air'));
    expect([gm.view.prompts, gm.creature('Mara Voss').gear.at(-1).item]).toEqual([{}, 'fragmentation-grenade']);
    await gm.play({ do: 'start-combat', scene: 'first-scene' });
  });
});

test('a deleted campaign sends everyone away and opens to nobody, until it is brought back whole', async () => {
  const { id, gm, join, invitation } = await openSample(server.host);
  const ann = await join('Ann', 'Mara Voss');
  const isIn = async (list: string) => (await server.host.call(`/api/${list}`)).body.some((each) => each.id === id);
  const dismissed = new Promise((resolve) => ann.socket.once('dismissed', resolve));
  await gm.settled();
  await server.host.post(`/api/campaigns/${id}/delete`, {});
  expect([await dismissed, await isIn('campaigns'), await isIn('deleted-campaigns')]).toEqual([
    CAMPAIGN_DELETED,
    false,
    true,
  ]);
  await expect(ann.browser.sit(id)).rejects.toThrow('was deleted');
  expect((await new Browser(server.url).post(invitation, { name: 'Bo' })).body.error).toBe(CAMPAIGN_DELETED);

  await server.host.post(`/api/campaigns/${id}/undelete`, {});
  expect([await isIn('campaigns'), await isIn('deleted-campaigns')]).toEqual([true, false]);
  expect(await ann.browser.sit(id)).toMatchObject({ view: ann.view, log: ann.log });
});

onBothDatabases((storage) => {
  const create = () => createCampaign(storage().database, newCampaign('Night shift'));
  const later = (hours: number) => new Date(Date.now() + hours * HOUR);

  test('a backup knows of every table', async () => {
    const rows = await storage()
      .database.sql.select({ name: sql`tablename` })
      .from(sql`pg_tables where schemaname = 'public'`);
    expect(rows.map(({ name }) => name).sort()).toEqual(TABLE_NAMES.toSorted());
  });

  test('a backup is kept when an hour has passed and somebody has played', async () => {
    const count = async (hours: number) => {
      await keepUp(storage(), true, later(hours));
      return (await keptBackups(storage().data)).length;
    };
    expect(await count(0), 'with no campaign').toBe(0);
    await create();
    await storage().database.sql.execute(sql`update journal set at = at - interval '1 minute'`);
    vi.setSystemTime(later(-0.01));
    expect(await count(0).finally(() => vi.useRealTimers())).toBe(1);
    expect(await count(2), 'with no play since').toBe(1);
    await create();
    expect([await count(0.5), await count(2)]).toEqual([1, 2]);
  });

  test('a deleted campaign goes for good only when its days are up', async () => {
    const [id, { database }] = [await create(), storage()];
    await database.write((tx) => setDeleted(tx, id, true));
    const isKeptAfter = async (hours: number) => {
      await keepUp(storage(), false, later(hours));
      return (await listCampaigns(database.sql)).some((each) => each.id === id);
    };
    const limit = HOSTING_LIMITS.daysAfterDeleting * 24;
    expect([await isKeptAfter(limit - 1), await isKeptAfter(limit + 1)]).toEqual([true, false]);
  });

  test('named restore points stop at their limit, and automatic ones push out only their like', async () => {
    const [id, { database }] = [await create(), storage()];
    const save = (automatic: boolean) =>
      database.write((tx) => savePoint(tx, id, newCampaign('Then'), { name: 'Point', automatic }));
    for (let count = 0; count < HOSTING_LIMITS.restorePoints; count++) await save(false);
    await expect(save(false)).rejects.toThrow('at most 50 restore points');
    for (let count = 0; count <= AUTOMATIC_POINTS; count++) await save(true);
    expect(await listPoints(database.sql, id)).toHaveLength(HOSTING_LIMITS.restorePoints + AUTOMATIC_POINTS);
  });
});

test('backups thin out to one a day, and hourly ones never push out one from before a migration', () => {
  const at = (hoursAgo: number) => new Date(Date.UTC(2030, 0, 1, 23) - hoursAgo * HOUR);
  const hourly = Array.from({ length: 40 * 4 }, (_, count) => ({ name: '', occasion: 'hourly', at: at(count * 6) }));
  const all = [...hourly, { name: '', occasion: 'before-migration', at: at(9999) }];
  const gone = outdated(all);
  const kept = all.filter((backup) => !gone.includes(backup));
  // The latest eight span two days.
  expect(kept).toHaveLength(BACKUPS_KEPT.latest + (BACKUPS_KEPT.days - 2) + 1);
  expect(kept.slice(-2).map((backup) => backup.at)).toEqual([at(29 * 24), at(9999)]);
});

describe('setpiece backup and restore', () => {
  test('move a server, with its links and pictures, to the other database and back over a damaged one', async () => {
    const said = printed();
    const [here, there] = [await settingsFor('PGlite'), await settingsFor(DATABASES.at(-1))];
    const [first, folder] = [await serverFor(here), emptyFolder()];
    const { id, gm, join: seat } = await openSample(first.host);
    const ann = await seat('Ann', 'Mara Voss');
    const { scene } = (await first.host.upload(id, 'Yard.png', await pictureOf(200, 100), 10)).body;
    const { picture } = (await gm.settled()).view.scenes[scene];
    await expect(backUp(here, folder)).rejects.toThrow('Setpiece is running');
    await first.close();
    await backUp(here, folder);
    const file = join(folder, readdirSync(folder)[0]);
    expect([said(), statSync(file).mode & 0o777]).toEqual([`Saved 1 campaign to ${file}`, 0o600]);
    await expect(backUp(here, file)).rejects.toThrow('is there already');

    const second = await serverFor(there);
    await openSample(second.host);
    await expect(restore(there, file)).rejects.toThrow('in use by another Setpiece');
    await second.close();
    await restore(there, file);
    expect(said()).toContain('before-restore');
    const moved = await serverFor(there);
    expect((await first.host.with({}, moved.url).call('/api/campaigns')).body).toMatchObject([{ id }]);
    expect(await ann.browser.with({}, moved.url).sit(id)).toMatchObject({ view: ann.view, log: ann.log });
    const tile = `/api/campaigns/${id}/maps/${picture.file}?tile=${picture.tile}&level=0&at=0`;
    expect((await moved.host.open(tile)).status).toBe(200);

    await (await moved.host.sit(id)).play({ do: 'say', text: 'From the new home' });
    writeFileSync(file, await downloaded(moved.host, '/api/backup'));
    writeFileSync(join(here.data, 'database/global/pg_control'), 'damaged');
    await expect(serverFor(here)).rejects.toThrow('"setpiece restore" puts a backup in its place');
    await restore(here, file);
    expect(said()).toContain('database-damaged');
    expect((await (await serverFor(here)).host.sit(id)).log.at(-1).card.text).toBe('From the new home');
  });

  test('refuse a folder that was never used, and a file that is no backup', async () => {
    const settings = { port: 0, host: 'localhost', data: emptyFolder() };
    await expect(backUp(settings, emptyFolder())).rejects.toThrow('has kept nothing');
    await expect(restore(settings, join(settings.data, 'nothing'))).rejects.toThrow('Cannot read');
    await expect(restore(settings, import.meta.filename)).rejects.toThrow('not a Setpiece export or backup');
    expect(readdirSync(settings.data)).not.toContain('database');
  });
});

test('the host’s link can be printed again, and replaced', async () => {
  const [said, settings] = [printed(), await settingsFor(DATABASES.at(-1))];
  const first = await serverFor(settings);
  await first.close();
  await printHostLink({ ...settings, port: Number(new URL(first.url).port) });
  expect(said()).toBe(first.hostLink);
  await printHostLink({ ...settings, publicUrl: 'https://table.test' }, true);
  const second = await serverFor(settings);
  expect(said()).toBe(`https://table.test${new URL(second.hostLink).pathname}`);
  expect((await first.host.with({}, second.url).call('/api/campaigns')).status).toBe(401);
});
