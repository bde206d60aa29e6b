import fs from 'node:fs';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { logger } from '../src/logger.ts';
import { PATIENCE_MILLISECONDS } from '../src/web/sockets.ts';
import { Browser } from './support/browser.ts';
import { faultyLine } from './support/line.ts';
import { openSample, serverFor, useServer } from './support/server.ts';
import { DATABASES, settingsFor } from './support/storage.ts';

const server = useServer({ metricsToken: 'for-the-scraper' });
const say = (text: string) => ({ do: 'say' as const, text });
const chatIn = ({ log }) => log.flatMap(({ card }) => (card.is === 'chat' ? [card.text] : []));
const health = (host = server.host) => host.call('/healthz');
const recovered = (host = server.host) =>
  vi.waitFor(async () => expect((await health(host)).status).toBe(200), { timeout: 60_000 });
const quiet = () => vi.spyOn(console, 'error').mockImplementation(() => {});

afterEach(() => {
  vi.restoreAllMocks();
  logger.level = 'warn';
});

describe('a full disk', () => {
  test('is refused in time, while the table can still be read', async () => {
    const { id, gm } = await openSample(server.host);
    const full = vi.spyOn(fs, 'statfsSync').mockReturnValue({ blocks: 9999, bavail: 10, bsize: 4096 });
    expect(await gm.send(say('Lost'))).toEqual({
      is: 'refused',
      reason: expect.stringContaining('no room on its disk'),
    });
    expect(await health()).toEqual({ status: 503, body: { ok: false, database: 'full' } });
    expect((await server.host.post('/api/campaigns', { name: 'More' })).status).toBe(507);
    expect((await server.host.sit(id)).view).toEqual(gm.view);
    full.mockRestore();
    await gm.play(say('Kept'));
    expect(chatIn(gm)).toEqual(['Kept']);
  });

  test('that stops the embedded database in mid-commit is recovered from', async () => {
    quiet();
    const { id, gm } = await openSample(server.host);
    await gm.play(say('Before'));
    const full = vi.spyOn(fs, 'writeSync').mockImplementation(() => {
      throw Object.assign(new Error('No space left on device'), { code: 'ENOSPC' });
    });
    expect(await gm.send(say('Lost'))).toEqual({ is: 'refused', reason: expect.stringContaining('may be full') });
    expect((await health()).status).toBe(503);
    full.mockRestore();
    await recovered();
    await gm.play(say('After'));
    for (const tab of [gm, await server.host.sit(id)]) expect(chatIn(tab)).toEqual(['Before', 'After']);
  });
});

describe.skipIf(!DATABASES.includes('PostgreSQL'))('a line to PostgreSQL', () => {
  async function overLine() {
    quiet();
    const settings = await settingsFor('PostgreSQL');
    const url = new URL(settings.databaseUrl);
    const line = await faultyLine(Number(url.port || 5432), url.hostname);
    onTestFinished(() => line.close());
    url.host = `127.0.0.1:${line.port}`;
    const { host } = await serverFor({ ...settings, databaseUrl: url.href });
    return { line, host, ...(await openSample(host)) };
  }

  /** Sends one command after another, with the line cut one chunk later each time. Gives how many it sent. */
  async function cutEverywhere({ line, gm }, commandFor) {
    for (let cutAt = 1; ; cutAt++) {
      const [command, envelope] = [await commandFor(cutAt), `cut-at-chunk-${cutAt}`];
      let chunks = 0;
      line.delay = () => {
        if (++chunks === cutAt) line.cut();
        return 0;
      };
      await gm.send(command, envelope);
      line.delay = () => 0;
      await vi.waitFor(async () => expect(await gm.send(command, envelope)).toEqual({ is: 'done' }), 60_000);
      if (chunks < cutAt) return cutAt;
    }
  }

  test('that is cut at any point of a transaction saves all of it, once', async () => {
    const table = await overLine();
    const [{ id: target, name }] = Object.values(table.gm.view.creatures);
    const sent = await cutEverywhere(table, async (count) => ({
      do: 'undo',
      action: await table.gm.play({ do: 'edit-creature', target, name: `Renamed ${count}` }),
    }));
    expect(sent).toBeGreaterThan(5);
    for (const tab of [table.gm, await table.host.sit(table.id)]) {
      expect(tab.view.creatures[target].name).toBe(name);
      expect(tab.log.filter(({ card }) => JSON.stringify(card).includes('Undone: '))).toHaveLength(sent);
    }
  });

  test('that is cut at any point of a command leaves the table showing just what was saved', async () => {
    const { line, host, id, gm } = await overLine();
    const sent = await cutEverywhere({ line, gm }, (count) => say(`Cut at ${count}`));
    expect(sent, 'the statement, its reply, and once uncut').toBeGreaterThan(2);
    const expected = Array.from({ length: sent }, (_, place) => `Cut at ${place + 1}`);
    for (const tab of [gm, await host.sit(id)]) expect(chatIn(tab)).toEqual(expected);
  });

  test('that hangs gives a refusal in the end, and play goes on when it clears', async () => {
    const { line, host, gm } = await overLine();
    let thaw = () => {};
    const frozen = new Promise<void>((resolve) => {
      thaw = resolve;
    });
    line.delay = () => frozen;
    const waiting = vi.spyOn(globalThis, 'setTimeout');
    const replies = Promise.all([gm.send(say('Under way')), gm.send(say('Queued'))]);
    // An answer that needs no database shows that both have arrived.
    await gm.socket.emitWithAck('command', null);
    for (const [giveUp, milliseconds] of waiting.mock.calls) if (milliseconds === PATIENCE_MILLISECONDS) giveUp();
    expect(await replies).toMatchObject(Array(2).fill({ reason: expect.stringContaining('If that was saved') }));
    waiting.mockRestore();
    thaw();
    await recovered(host);
    await gm.play(say('After'));
    expect(chatIn(gm)).toEqual(['Under way', 'After']);
  });
});

test('stopping answers every command and request that has arrived, and keeps them', async () => {
  const settings = await settingsFor(DATABASES.at(-1));
  const first = await serverFor(settings);
  const { id, gm } = await openSample(first.host);
  const body = JSON.stringify({ name: 'Slow to arrive' });
  const slow = connect(Number(new URL(first.url).port), '127.0.0.1');
  const cookie = [...first.host.cookies][0].join('=');
  const head = ['POST /api/campaigns HTTP/1.1', 'host: localhost', `cookie: ${cookie}`, 'expect: 100-continue'];
  slow.write([...head, 'content-type: application/json', `content-length: ${body.length}`, '', ''].join('\r\n'));
  await new Promise((resolve) => slow.once('readable', resolve));

  const texts = Array.from({ length: 50 }, (_, count) => `Word ${count}`);
  const replies = Promise.all(texts.map((text) => gm.send(say(text))));
  await gm.socket.emitWithAck('command', null);
  const closed = first.close();
  slow.write(body);
  expect(await text(slow)).toContain('200 OK');
  expect(await replies).toEqual(texts.map(() => ({ is: 'done' })));
  await closed;
  const { host } = await serverFor(settings);
  expect([chatIn(await host.sit(id)), (await host.call('/api/campaigns')).body.length]).toEqual([texts, 2]);
});

describe('what a host can watch', () => {
  const scrape = (host: Browser, token: string) => host.with({ authorization: `Bearer ${token}` }).open('/metrics');

  test('metrics are for the bearer of the token, and are off without one', async () => {
    const { id, gm } = await openSample(server.host);
    await gm.play(say('Counted'));
    expect((await scrape(server.host, 'guess')).status).toBe(401);
    const metrics = await (await scrape(new Browser(server.url), 'for-the-scraper')).text();
    expect(metrics).toMatch(/^setpiece_command_seconds_count\{outcome="done"\} [1-9]/m);
    expect(metrics).toMatch(/^setpiece_connections [1-9]/m);
    expect(metrics).not.toContain(id);
    const { host } = await serverFor(await settingsFor(DATABASES.at(-1)));
    expect((await scrape(host, 'undefined')).status).toBe(404);
  });

  test('the log is lines of JSON, with no link, cookie or word of the table', async () => {
    const logged = quiet();
    logger.level = 'info';
    const { id, gm, join, links } = await openSample(server.host);
    await join('Annabel');
    await gm.play(say('/whisper Annabel swordfish'));
    const { personal, invitation, players } = await links();
    const secret = [server.hostLink, personal, invitation, ...Object.values(players)];
    for (const link of secret) for (const end of ['', '/mistyped']) await new Browser(server.url).open(link + end);
    const lines = logged.mock.calls.map(([line]) => JSON.parse(line));
    expect(lines).toContainEqual(expect.objectContaining({ level: 'info', campaign: id, do: 'say', outcome: 'done' }));
    expect(lines).toContainEqual(expect.objectContaining({ route: 'GET /seat/:secret', status: 302 }));
    for (const word of ['swordfish', 'Annabel', ...secret.map((link) => link.split('/').at(-1))])
      expect(JSON.stringify(lines)).not.toContain(word);
  });
});
