import { readdirSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { campaignOf, inScene, MAP_LIMITS, type Picture, PORTRAIT_LIMITS, SMALL_PICTURE_LIMITS } from '@setpiece/shared';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { Browser } from './support/browser.ts';
import { foundryFile, line, pictureOf, vttFile } from './support/maps.ts';
import { openSample, useServer } from './support/server.ts';
import { postFiles, refusal } from './support/uploads.ts';

const server = useServer();

/** The sample, with a picture added as a scene. */
async function withPicture(bytes: Buffer, columns: number) {
  const table = await openSample(server.host);
  const { scene } = (await server.host.upload(table.id, 'Yard.png', bytes, columns)).body;
  const picture = () => table.gm.view.scenes[scene]?.picture as Picture;
  await table.gm.settled();
  const ask = (browser: Browser, level: number, at: number[] | string, tile = picture().tile) =>
    browser.open(`/api/campaigns/${table.id}/maps/${picture().file}?tile=${tile}&level=${level}&at=${at}`);
  /** Each tile's width and height, and whether its last pixel is red. */
  async function tiles(level: number, at: number[]) {
    let rest = Buffer.from(await (await ask(server.host, level, at)).arrayBuffer());
    const found = [];
    for (; rest.length > 0; rest = rest.subarray(4 + rest.readUInt32BE())) {
      const webp = rest.subarray(4, 4 + rest.readUInt32BE());
      const { data, info } = await sharp(webp).raw().toBuffer({ resolveWithObject: true });
      found.push([info.width, info.height, (data.at(-2) ?? 0) < 30]);
    }
    return found;
  }
  return { ...table, scene, picture, ask, tiles };
}

test('a Universal VTT file becomes the scene that the GM has open, with doors that open', async () => {
  const { id, gm } = await openSample(server.host);
  const file = vttFile({ line_of_sight: [line([0, 2], [8, 2])], portals: [{ bounds: line([3, 2], [4, 2]) }] });
  const { scene, warnings } = (await server.host.upload(id, 'Café yard.dd2vtt', file)).body;
  expect(warnings).toEqual([expect.stringContaining('no picture')]);
  const [door] = inScene((await gm.settled()).view.doors, scene);
  await gm.play({ do: 'set-door', door: door?.id ?? '', open: true });
  const { view } = gm;
  expect([campaignOf(view).scene, view.scenes[scene]?.name]).toEqual([scene, 'Café yard']);
  expect(view.layouts[scene]?.walls).toHaveLength(2);
  expect(inScene(view.doors, scene)).toMatchObject([{ open: true }]);
});

test('a Foundry scene asks for its picture, and takes it in either order', async () => {
  const { id, gm } = await openSample(server.host);
  const asked = await postFiles(server.host, `${id}/maps?ask=true`, foundryFile());
  expect(asked.body).toEqual({ is: 'wants-picture', picture: 'Old Yard.png' });
  expect(Object.keys((await gm.settled()).view.scenes)).toHaveLength(1);
  const { scene } = (await postFiles(server.host, `${id}/maps?ask=true`, await pictureOf(400, 300), foundryFile()))
    .body;
  expect((await gm.settled()).view.scenes[scene]?.picture).toMatchObject({ size: [8, 6], pixels: [400, 300] });
});

test('every level is cut on the same footprints, and a coarse tile shows nothing of its neighbours', async () => {
  const { picture, tiles, ask } = await withPicture(await pictureOf(512, 256), 16);
  expect(picture()).toMatchObject({ pixels: [512, 256], tile: 128 });
  // The red quarter is exactly tiles 0 and 1.
  for (const [level, side] of [128, 64, 32].entries()) {
    expect(await tiles(level, [1, 2, 5])).toEqual([true, false, false].map((isRed) => [side, side, isRed]));
  }
  expect((await ask(server.host, 0, [0])).headers.get('cache-control')).toMatch(/^private, .*immutable$/);
  const wrong = [ask(server.host, 3, [0]), ask(server.host, 0, [8]), ask(server.host, 0, [0], 64)];
  const malformed = [ask(server.host, 0, Array(65).fill(0)), ask(server.host, 0, '-1')];
  expect((await Promise.all([...wrong, ...malformed])).map(({ status }) => status)).toEqual([404, 404, 404, 404, 400]);
  expect(readdirSync(joinPath(server.data, 'pictures/scratch'))).toEqual([]);
});

test.each([
  ['turned by its camera', () => pictureOf(256, 256, 'jpeg', 6), [false, true]],
  [
    'of 16 bits',
    async () =>
      sharp(await pictureOf(256, 256))
        .toColourspace('rgb16')
        .png()
        .toBuffer(),
    [true, false],
  ],
  [
    'grey and clear',
    async () =>
      sharp(await pictureOf(256, 256))
        .toColourspace('b-w')
        .ensureAlpha(0)
        .png()
        .toBuffer(),
    [true, true],
  ],
])('a picture %s is cut as it looks', async (_, bytes, dark) => {
  const { tiles } = await withPicture(await bytes(), 8);
  expect(await tiles(0, [0, 1])).toEqual(dark.map((isDark) => [128, 128, isDark]));
});

test('a much finer grid has the picture cut again, so that footprints stay a few squares a side', async () => {
  const { gm, scene, picture, tiles, ask } = await withPicture(await pictureOf(500, 256), 4);
  const before = picture().tile;
  await gm.play({ do: 'regrid', scene, at: [0, 0], size: [31.25, 16] });
  expect([before, picture().tile]).toEqual([496, 64]);
  expect(await tiles(0, [0, 7])).toEqual([
    [64, 64, true],
    [52, 64, false],
  ]);
  expect((await ask(server.host, 0, [0], before)).status).toBe(404);
});

test('tiles go only to seats that see their scene', async () => {
  const { gm, join, ask } = await withPicture(await pictureOf(300, 200), 15);
  const ann = await join('Ann', 'Mara Voss');
  await gm.play({ do: 'show-scene', scene: gm.creature('Mara Voss').scene });
  const asked = [server.host, ann.browser, new Browser(server.url)].map((browser) => ask(browser, 0, [0]));
  expect((await Promise.all(asked)).map(({ status }) => status)).toEqual([200, 404, 401]);
});

test('a player gets a tile, at any level, only once its footprint is explored', async () => {
  const { id, gm, join } = await openSample(server.host);
  const ann = await join('Ann', 'Mara Voss');
  const image = (await pictureOf(480, 120)).toString('base64');
  const file = vttFile({ line_of_sight: [line([4, 0], [4, 6])], image }, { map_size: { x: 24, y: 6 } });
  const { scene } = (await server.host.upload(id, 'Yard.uvtt', file)).body;
  const hero = gm.creature('Mara Voss').id;
  await gm.play({ do: 'add-hero', scene, hero, near: [1, 1] });
  const path = `/api/campaigns/${id}/maps/${gm.view.scenes[scene]?.picture?.file}?tile=80`;
  const statuses = () =>
    Promise.all(
      ['level=0&at=0', 'level=0&at=3', 'level=2&at=3', 'level=2&at=0,3'].map(
        async (query) => (await ann.browser.open(`${path}&${query}`)).status,
      ),
    );
  expect(await statuses()).toEqual([200, 404, 404, 404]);
  await gm.play({ do: 'place', target: hero, at: [13, 1] });
  expect(await statuses()).toEqual([200, 200, 200, 200]);
});

test('a small picture is shrunk, and served only to seats whose view names it', async () => {
  const { id, gm, join } = await openSample(server.host);
  const ann = await join('Ann', 'Mara Voss');
  const { file } = (await postFiles(server.host, `${id}/pictures`, await pictureOf(4096, 200, 'jpeg'))).body;
  const open = (browser: Browser) => browser.open(`/api/campaigns/${id}/pictures/${file}`);
  const statuses = async () => [(await open(server.host)).status, (await open(ann.browser)).status];
  expect(await statuses()).toEqual([404, 404]);
  await gm.play({ do: 'set-portrait', target: gm.creature('Lookout').id, file });
  expect(await statuses()).toEqual([200, 404]);
  await gm.play({ do: 'set-portrait', target: gm.creature('Mara Voss').id, file });
  const served = await sharp(await (await open(ann.browser)).arrayBuffer()).metadata();
  expect([served.format, served.width, served.height, served.exif]).toEqual(['webp', 2048, 100, undefined]);
});

test('a bad upload gets a plain refusal and changes nothing', async () => {
  const { id, join, gm } = await openSample(server.host);
  const ann = await join('Ann');
  const heard = (await gm.settled()).traffic.length;
  const picture = await pictureOf(300, 200);
  const [maps, pictures] = [`${id}/maps`, `${id}/pictures`];
  for (const path of [maps, pictures]) {
    expect(await postFiles(ann.browser, path, picture)).toEqual(refusal(403, 'Only the GM'));
    expect(await postFiles(server.host, path, picture.subarray(0, -60))).toEqual(refusal(422, 'cut short'));
    expect(await server.host.post(`/api/campaigns/${path}`, {})).toEqual(refusal(400, 'multipart form'));
    expect(await postFiles(server.host, path, picture, picture, picture)).toEqual(refusal(413, 'at most'));
  }
  expect(await server.host.upload(id, 'Yard.png', picture, 'wide')).toEqual(refusal(400, 'columns: must be a number'));
  expect(await postFiles(server.host, maps, new Uint8Array())).toEqual(refusal(422, 'empty'));
  expect(await postFiles(server.host, maps, new Uint8Array(MAP_LIMITS.fileBytes + 1))).toEqual(refusal(413, '150 MB'));
  expect(await postFiles(server.host, pictures, new Uint8Array(SMALL_PICTURE_LIMITS.bytes + 1))).toEqual(
    refusal(413, '20 MB'),
  );
  expect(await postFiles(ann.browser, `${id}/portraits`, new Uint8Array(PORTRAIT_LIMITS.bytes + 1))).toEqual(
    refusal(413, 'limit of 1 MB'),
  );
  expect(await postFiles(server.host, pictures, Buffer.from('<svg/>'))).toEqual(refusal(415, 'not a PNG'));
  expect((await gm.settled()).traffic).toHaveLength(heard);
});
