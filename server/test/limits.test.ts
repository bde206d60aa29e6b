import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { request } from 'node:http';
import { join as joinPath } from 'node:path';
import { HOSTING_LIMITS, PORTRAIT_LIMITS } from '@setpiece/shared';
import sharp from 'sharp';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { newSecret } from '../src/random.ts';
import { CUTS_KEPT, Pictures } from '../src/storage/pictures.ts';
import { downloaded, importing } from './support/archives.ts';
import { Browser } from './support/browser.ts';
import { pictureOf } from './support/maps.ts';
import { openSample, useServer } from './support/server.ts';
import { postFiles, refusal } from './support/uploads.ts';

const server = useServer({ pictureQuota: 1 });
const { requests, uploadsAtOnce } = HOSTING_LIMITS;
afterEach(() => vi.useRealTimers());

/** Everyone here has one address, as behind a proxy. */
describe('requests', () => {
  /** How many are let through before the first refusal, with the clock stopped. */
  async function flood(ask: () => Promise<{ status: number }>, most: number) {
    vi.setSystemTime(Date.now() + requests.seconds * 1000);
    let count = 0;
    while (count <= most && (await ask()).status !== 429) count++;
    return count;
  }

  test('with wrong links are cut short, while links that work still do', async () => {
    const { invitation, links } = await openSample(server.host);
    const stranger = new Browser(server.url);
    const guess = () => stranger.call(`/api/invitations/${newSecret()}`);
    expect(await flood(guess, requests.strangers)).toBe(requests.strangers);
    expect(await guess()).toEqual(refusal(429, 'the limit is 100 such requests in 10 seconds'));
    expect((await stranger.open(`/host/${newSecret()}`)).headers.get('retry-after')).toBe('10');

    const opened = [invitation, '/healthz', (await links()).personal, server.hostLink].map((link) =>
      new Browser(server.url).open(link),
    );
    expect((await Promise.all(opened)).map(({ status }) => status)).toEqual([200, 200, 302, 302]);
    expect((await stranger.post(invitation, { name: 'Ann' })).status).toBe(200);
    vi.setSystemTime(Date.now() + requests.seconds * 1000);
    expect((await guess()).status).toBe(404);
  });

  test('from one seat are cut short, and cost neither its reading nor another seat anything', async () => {
    const { id, join } = await openSample(server.host);
    const [ann, bo] = [await join('Ann'), await join('Bo')];
    const write = ({ browser }) => browser.post(`/api/campaigns/${id}/portraits`, {});
    expect(await flood(() => write(ann), requests.writes)).toBe(requests.writes);
    const { status, headers } = await ann.browser.open(`/api/campaigns/${id}/links`);
    expect([status, headers.get('x-ratelimit-remaining')]).toEqual([200, `${requests.reads - 1}`]);
    expect((await write(bo)).status).toBe(400);
  });
});

test('a campaign’s pictures stop at its quota, whoever adds them, and other campaigns keep their room', async () => {
  const noise = () =>
    sharp({ create: { width: 360, height: 360, channels: 3, noise: { type: 'gaussian', mean: 128, sigma: 60 } } })
      .png()
      .toBuffer();
  const [{ id, join, gm }, other] = [await openSample(server.host), await openSample(server.host)];
  const ann = await join('Ann');
  for (const name of ['One.png', 'Two.png'])
    expect((await server.host.upload(id, name, await noise(), 4)).status).toBe(200);
  const [picture, full] = [await noise(), refusal(413, 'limit of 1 MB of pictures')];
  expect(await postFiles(server.host, `${id}/maps`, picture)).toEqual(full);
  expect(await postFiles(server.host, `${id}/pictures`, picture)).toEqual(full);
  expect(await postFiles(ann.browser, `${id}/portraits`, picture)).toEqual(full);
  expect(Object.keys((await gm.settled()).view.scenes)).toHaveLength(3);
  expect((await postFiles(server.host, `${other.id}/pictures`, picture)).status).toBe(200);

  const copy = (await importing(server.host, await downloaded(server.host, `/api/campaigns/${id}/export`))).body;
  expect(await postFiles(server.host, `${copy.id}/pictures`, picture)).toEqual(full);
});

test('a seat’s portraits are limited in size and number, and a refused one does not count', async () => {
  const { id, join } = await openSample(server.host);
  const [ann, bo, path] = [await join('Ann'), await join('Bo'), `${id}/portraits`];
  const { claims } = new Pictures(server.data);
  for (let count = 1; count < PORTRAIT_LIMITS.perSeat; count++) await claims.add(id, newSecret(), ann.seat);
  expect(await postFiles(ann.browser, path, Buffer.from('<svg/>'))).toEqual(refusal(415, 'not a PNG'));
  expect((await postFiles(ann.browser, path, await pictureOf(8, 8))).status).toBe(200);
  expect(await postFiles(ann.browser, path, await pictureOf(10, 10))).toEqual(refusal(413, 'can keep 50 portraits'));
  expect((await postFiles(bo.browser, path, await pictureOf(10, 10))).status).toBe(200);
  await server.host.post(`/api/campaigns/${id}/delete`, {});
  expect(await postFiles(bo.browser, path, await pictureOf(12, 12))).toEqual(refusal(410, 'was deleted'));
});

test.each(['maps', 'pictures'])(
  'only so many %s of one campaign are under way, and slow ones hold up no other',
  async (route) => {
    const [{ id }, other] = [await openSample(server.host), await openSample(server.host)];
    const cookie = [...server.host.cookies].map((pair) => pair.join('=')).join('; ');
    const headers = { cookie, 'content-type': 'multipart/form-data; boundary=slow' };
    const slow = Array.from({ length: uploadsAtOnce }, () =>
      request(`${server.url}/api/campaigns/${id}/${route}`, { method: 'POST', headers }),
    );
    for (const each of slow) each.flushHeaders();
    await expect.poll(() => readdirSync(joinPath(server.data, 'pictures/scratch'))).toHaveLength(uploadsAtOnce);
    const send = async (campaign: string) => postFiles(server.host, `${campaign}/${route}`, await pictureOf(40, 40));
    expect(await send(id)).toEqual(refusal(429, 'under way already'));
    expect((await send(other.id)).status).toBe(200);
    await Promise.all(slow.map((each) => once(each.end('--slow--'), 'response')));
    expect((await send(id)).status).toBe(200);
  },
);

test('a picture keeps only its latest cuts, so that new grids cannot fill the disk', async () => {
  const { id, gm } = await openSample(server.host);
  const { scene } = (await server.host.upload(id, 'Yard.png', await pictureOf(64, 32), 4)).body;
  const [pictures, { picture }] = [new Pictures(server.data), (await gm.settled()).view.scenes[scene]];
  for (let tile = 80; tile <= 80 + 16 * CUTS_KEPT; tile += 16) await pictures.prepare({ ...picture, tile }, () => {});
  expect(readdirSync(pictures.folder).filter((name) => name.startsWith(picture.file))).toHaveLength(CUTS_KEPT + 1);
  const tiles = `/api/campaigns/${id}/maps/${picture.file}?tile=${picture.tile}&level=0&at=0`;
  expect([pictures.isCut(picture), (await server.host.open(tiles)).status]).toEqual([false, 200]);
});
