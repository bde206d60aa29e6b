import { join } from 'node:path';
import { CAMPAIGN_DELETED, GM_SEAT } from '@setpiece/shared';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { launch } from '../../e2e/support/launch.ts';
import { findRedis, startRedis } from '../../scripts/redis.mjs';
import { Browser, type Tab } from './support/browser.ts';
import { answerAll, hostAt, openSample, serverFor, throwGrenade } from './support/server.ts';
import { DATABASES, settingsFor } from './support/storage.ts';

const MAIN = ['--import', 'tsx', join(import.meta.dirname, '../src/main.ts')];
const eventually = (check: () => unknown) => vi.waitFor(check, { timeout: 60_000, interval: 20 });
const say = (text: string) => ({ do: 'say' as const, text });

async function services() {
  const [redis, settings] = [await startRedis(findRedis()), await settingsFor('PostgreSQL')];
  onTestFinished(() => redis.stop());
  return { redis, settings: { ...settings, redisUrl: redis.url } };
}

const healthOf = async (host: Browser) => (await host.call('/healthz')).body;

/** The GM is at the first server, and Ann at the second. */
async function splitTable(host: Browser, other: Browser) {
  for (const each of [host, other]) await eventually(async () => expect((await healthOf(each)).redis).toBe('ok'));
  const table = await openSample(host);
  const browser = new Browser(other.url);
  await browser.post(table.invitation, { name: 'Ann' });
  return { ...table, ann: Object.assign(await browser.sit(table.id), { browser }) };
}

async function expectFresh(tab: Tab, browser: Browser, id: string) {
  const fresh = await browser.sit(id);
  fresh.leave();
  await eventually(() => expect([tab.view, tab.log]).toEqual([fresh.view, fresh.log]));
}

describe.skipIf(!findRedis() || !DATABASES.includes('PostgreSQL'))('two servers', () => {
  test('seat one table, settle conflicts, and play on when one is killed in mid-prompt', async () => {
    const { data, databaseUrl, redisUrl } = (await services()).settings;
    const children = [0, 1].map(() =>
      launch(MAIN, { PORT: '0', SETPIECE_DATA: data, DATABASE_URL: databaseUrl, REDIS_URL: redisUrl }),
    );
    onTestFinished(async () => void (await Promise.all(children.map((child) => child.stop('SIGKILL')))));
    // They start together on an empty database.
    const [host, other] = await Promise.all(children.map(async (child) => hostAt(await child.ready())));
    const { id, gm, ann, join } = await splitTable(host, other);
    const bo = await join('Bo');
    for (const tab of [gm, ann])
      await eventually(() => expect(tab.present).toEqual([ann.seat, bo.seat, GM_SEAT].sort()));

    for (const hero of ['mara-voss', 'jun-okada', 'tobias-kerr']) {
      const replies = await Promise.all([ann, bo].map((tab) => tab.send({ do: 'pick-hero', hero })));
      expect(replies.map(({ is }) => is).sort()).toEqual(['done', 'refused']);
    }
    const gmThere = await other.sit(id);
    await Promise.all([gm, gmThere].map((tab) => tab.send(say('/roll 1d20'), 'sent-to-both')));
    const hp = gm.creature('Ines Rocha').hp;
    const burn = { do: 'damage' as const, target: 'ines-rocha', amount: 1, type: 'psychic' as const };
    await Promise.all([gm, gmThere, gm, gmThere].map((tab) => tab.play(burn)));
    await gm.play({ do: 'undo', action: await gmThere.play({ do: 'set-hp', target: 'jun-okada', hp: 1 }) });
    await expectFresh(gmThere, host, id);
    await expectFresh(ann, ann.browser.with({}, host.url), id);
    expect([gm.log.filter(({ card }) => card.is === 'dice').length, gm.creature('Ines Rocha').hp]).toEqual([1, hp - 4]);
    expect(ann.received('snapshot'), 'she followed without reloading').toHaveLength(1);

    const ping = { scene: 'first-scene', at: [3, 3] };
    gm.socket.emit('point', ping);
    await eventually(() => expect(ann.received('pinged')).toEqual([{ ...ping, seat: GM_SEAT }]));

    await throwGrenade(gm);
    await children[0].stop('SIGKILL');
    await eventually(() => expect(Object.keys(gmThere.view.prompts)).toHaveLength(1));
    await answerAll(gmThere);
    expect(gmThere.creature('Mara Voss').hp).toBeLessThan(gm.creature('Mara Voss').hp);
    await expectFresh(ann, ann.browser, id);
    await eventually(() => expect(ann.present).toEqual([ann.seat, GM_SEAT].sort()));
    expect(await children[1].stop('SIGTERM')).toMatchObject({ code: 0, stderr: '' });
  });

  test('without Redis still share moves, kicks and deletions, and find it again', async () => {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    const { redis, settings } = await services();
    const [{ host }, { host: other }] = [await serverFor(settings), await serverFor(settings)];
    const { id, gm, ann } = await splitTable(host, other);
    const gmThere = await other.sit(id);
    await redis.crash();
    await eventually(async () => expect(await healthOf(other)).toEqual({ ok: true, database: 'ok', redis: 'down' }));
    await gm.play(say('Can you hear me?'));
    await eventually(() => expect(ann.log.at(-1).card.text).toBe('Can you hear me?'));
    await gm.play({ do: 'remove-seat', seat: ann.seat });
    await gm.play(say('Now that she is gone'));
    await eventually(() => expect(ann.received('dismissed')).toHaveLength(1));
    expect(JSON.stringify(ann.traffic)).not.toContain('she is gone');

    await redis.restart();
    await eventually(() => {
      gm.socket.emit('point', { scene: 'first-scene', at: [1, 1] });
      expect(gmThere.received('pinged')).not.toEqual([]);
    });
    await host.post(`/api/campaigns/${id}/delete`, {});
    await eventually(() => expect(gmThere.received('dismissed')).toEqual([CAMPAIGN_DELETED]));
  });
});
