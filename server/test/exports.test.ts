import { Readable } from 'node:stream';
import { FORMAT_VERSION, GM_SEAT, portraitFile } from '@setpiece/shared';
import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { readArchive } from '../src/archive/container.ts';
import { downloaded, importing, linesOf, packed, rowsOf, unpacked } from './support/archives.ts';
import { Browser } from './support/browser.ts';
import { pictureOf } from './support/maps.ts';
import { mutationsOf, seededRuns } from './support/mutations.ts';
import { answerAll, openSample, serverFor, throwGrenade, useServer } from './support/server.ts';
import { DATABASES, emptyFolder, settingsFor } from './support/storage.ts';

const server = useServer();
const exported = (id: string, host = server.host) => downloaded(host, `/api/campaigns/${id}/export`);
const cardsOf = ({ log }) => log.map(({ id, ...entry }) => entry);

/** A campaign with something of every sort that an export holds. */
async function played() {
  const table = await openSample(server.host);
  const { id, gm, join } = table;
  const ann = await join('Ann', 'Mara Voss');
  const body = new FormData();
  body.set('file', new Blob([await pictureOf(32, 32)]), 'face.png');
  const { file } = (await server.host.call(`/api/campaigns/${id}/pictures`, { method: 'POST', body })).body;
  await gm.play({ do: 'set-portrait', target: 'mara-voss', file });
  const { scene: yard } = (await server.host.upload(id, 'Yard.png', await pictureOf(200, 100), 10)).body;
  await server.host.post(`/api/campaigns/${id}/restore-points`, { name: 'Première' });
  await gm.play({ do: 'show-scene', scene: 'first-scene' });
  await gm.play({ do: 'say', text: '/gmroll d20 for the tripwire' });
  await gm.play({ do: 'undo', action: await gm.play({ do: 'set-hp', target: 'jun-okada', hp: 1 }) });
  const grenade = await throwGrenade(gm);
  return { ...table, ann, grenade, picture: gm.view.scenes[yard].picture, archive: await exported(id) };
}

let first: Awaited<ReturnType<typeof played>>;
let files: Record<string, Buffer>;
beforeAll(async () => {
  first = await played();
  files = await unpacked(first.archive);
});

test('a campaign moves to another server and database with all that it holds, and comes back', async () => {
  const { gm, ann, picture, grenade, archive } = first;
  const other = await serverFor(await settingsFor(DATABASES.at(-1)));
  const { id } = (await importing(other.host, archive)).body;
  const moved = await other.host.sit(id);
  expect([moved.view, cardsOf(moved)]).toEqual([gm.view, cardsOf(gm)]);

  const player = new Browser(other.url);
  await player.open((await other.host.call(`/api/campaigns/${id}/links`)).body.players[ann.seat]);
  const seated = await player.sit(id);
  expect([seated.view, cardsOf(seated)]).toEqual([(await ann.settled()).view, cardsOf(ann)]);

  for (const path of [
    `maps/${picture.file}?tile=${picture.tile}&level=0&at=0`,
    `pictures/${portraitFile(gm.creature('Mara Voss').icon)}`,
  ]) {
    const original = await downloaded(server.host, `/api/campaigns/${first.id}/${path}`);
    expect(await downloaded(other.host, `/api/campaigns/${id}/${path}`)).toEqual(original);
  }
  const pointsAt = async (host, campaign) =>
    (await host.call(`/api/campaigns/${campaign}/restore-points`)).body.map(({ name, at }) => [name, at]);
  expect(await pointsAt(other.host, id)).toEqual(await pointsAt(server.host, first.id));

  await answerAll(moved);
  expect(moved.creature('Mara Voss').hp).toBeLessThan(gm.creature('Mara Voss').hp);
  await moved.play({ do: 'undo', action: grenade });
  expect(moved.creature('Mara Voss').hp).toBe(gm.creature('Mara Voss').hp);

  const back = await server.host.sit((await importing(server.host, await exported(id, other.host))).body.id);
  expect([back.seat, back.view, cardsOf(back)]).toEqual([GM_SEAT, moved.view, cardsOf(moved)]);
});

test('an export holds no link, and no map that was only named in it', async () => {
  const { personal, invitation, players } = await first.links();
  for (const link of [server.hostLink, personal, invitation, ...Object.values(players)])
    expect(Object.values(files).join()).not.toContain(link.split('/').at(-1));
  expect(Object.keys(files)).toContain(`pictures/${first.picture.file}.source`);

  const { id, gm } = await openSample(server.host);
  await gm.play({ do: 'write-handout', title: 'Theirs', text: first.picture.file, picture: first.picture.file });
  expect(Object.keys(await unpacked(await exported(id))).filter((name) => name.startsWith('pictures'))).toEqual([]);
});

describe('an import is refused, and leaves nothing', () => {
  const listed = async () =>
    Promise.all(['campaigns', 'deleted-campaigns'].map(async (list) => (await server.host.call(`/api/${list}`)).body));
  const changed = (more) => packed({ ...files, ...more });
  const manifest = (more) =>
    changed({ 'setpiece.json': JSON.stringify({ ...rowsOf(files['setpiece.json'])[0], ...more }) });
  const table = (name: string, change) =>
    changed({ [`tables/${name}.jsonl`]: linesOf(change(rowsOf(files[`tables/${name}.jsonl`]))) });
  const flipped = (at: number) => first.archive.map((byte, index) => (index === at ? ~byte : byte));

  test.each([
    ['an empty file', () => Buffer.alloc(0), 'not a Setpiece export'],
    ['a picture', () => pictureOf(8, 8), 'not a Setpiece export'],
    ['another program’s archive', () => packed({ 'notes.txt': 'Buy dice' }), 'not a Setpiece export'],
    ['a download that was cut short', () => first.archive.subarray(0, -5), 'cut short'],
    ['a wrong checksum', () => flipped(first.archive.length - 6), 'bytes have changed'],
    ['a whole server’s backup', () => downloaded(server.host, '/api/backup'), 'setpiece restore'],
    ['a newer release’s', () => manifest({ release: '99.0.0' }), 'newer release'],
    ['a newer format', () => manifest({ format: FORMAT_VERSION + 1, holds: 'galaxy' }), 'newer release'],
    ['a newer record', () => table('log', (rows) => rows.map((row) => ({ ...row, format: 99 }))), 'newer release'],
    ['a path that climbs out', () => changed({ 'tables/../../outside.jsonl': '' }), 'stray file'],
    ['a row that is not JSON', () => changed({ 'tables/log.jsonl': '{' }), 'is not JSON'],
    [
      'a row past the limit',
      () => changed({ 'tables/log.jsonl': Buffer.alloc(17 * 2 ** 20, ' ') }),
      'longer than 16 MB',
    ],
    ['no GM', () => table('records', (rows) => rows.filter(({ id }) => id !== GM_SEAT)), 'its seats'],
    [
      'a picture under another’s name',
      () => changed({ [`pictures/${first.picture.file}.source`]: 'x' }),
      'not the one',
    ],
  ])('for %s', async (_, make, reason) => {
    const before = await listed();
    const { status, body } = await importing(server.host, await make());
    expect([status >= 400 && status < 500, body.error]).toEqual([true, expect.stringContaining(reason)]);
    expect(await listed()).toEqual(before);
  });

  test.each([
    [{ bytes: 2 ** 20, files: 99 }, 'larger than the limit'],
    [{ bytes: 2 ** 30, files: 3 }, 'more than 3'],
  ])('when it unpacks past %j', async (room, reason) => {
    const archive = await changed({ 'tables/zeros.jsonl': Buffer.alloc(2 ** 21) });
    await expect(readArchive(Readable.from([archive]), emptyFolder(), 'campaign', room)).rejects.toThrow(reason);
  });
});

test('an export with one value changed is refused in plain words, or opens', () => {
  const tables = Object.entries(files).flatMap(([name, lines]) => (name.startsWith('pictures') ? [] : [[name, lines]]));
  const changes = tables.map(([name, lines]) => mutationsOf(rowsOf(lines)).map((rows) => ({ [name]: linesOf(rows) })));
  const property = fc.asyncProperty(fc.oneof(...changes), async (change) => {
    const { status, body } = await importing(server.host, await packed({ ...files, ...change }));
    expect(status, body.error).toBeLessThan(500);
    if (status === 200) (await server.host.sit(body.id)).leave();
  });
  return fc.assert(property, { ...seededRuns(12), endOnFailure: true });
});
