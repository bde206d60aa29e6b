import { readdirSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { campaignOf, inScene, MAP_LIMITS } from '@setpiece/shared';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { Browser } from './support/browser.ts';
import { line, pictureOf, vttFile } from './support/maps.ts';
import { openSample, useServer } from './support/server.ts';

const server = useServer();

test('a Universal VTT file becomes the scene on the table, with doors that open', async () => {
  const { id, join, gm } = await openSample(server.host);
  const ann = await join('Ann');
  const file = vttFile({ line_of_sight: [line([0, 2], [8, 2])], portals: [{ bounds: line([3, 2], [4, 2]) }] });
  const { scene, warnings } = (await server.host.upload(id, 'Café yard.dd2vtt', file)).body;
  expect(warnings).toEqual([expect.stringContaining('no picture')]);
  const [door] = inScene((await gm.settled()).view.doors, scene);
  await gm.play({ do: 'set-door', door: door?.id ?? '', open: true });
  const { view } = await ann.settled();
  expect([campaignOf(view).scene, view.scenes[scene]?.name]).toEqual([scene, 'Café yard']);
  expect(view.layouts[scene]?.walls).toHaveLength(2);
  expect(inScene(view.doors, scene)).toMatchObject([{ open: true }]);
});

test('a picture is asked for its columns, and then served only to seats that see its scene', async () => {
  const { id, join, gm } = await openSample(server.host);
  const [ann, warehouse] = [await join('Ann'), campaignOf(gm.view).scene];
  const picture = await pictureOf(300, 200);
  expect(await server.host.upload(id, 'Yard.png', picture)).toMatchObject({
    status: 422,
    body: { needsColumns: true },
  });
  const { scene } = (await server.host.upload(id, 'Yard.png', picture, 15)).body;
  const file = (await ann.settled()).view.scenes[scene]?.picture?.file;
  const path = `/api/campaigns/${id}/pictures/${file}`;
  expect(readdirSync(joinPath(server.data, 'pictures'))).toEqual([file]);

  const response = await ann.browser.open(path);
  expect(response.headers.get('cache-control')).toMatch(/^private, .*immutable$/);
  expect(await sharp(await response.arrayBuffer()).metadata()).toMatchObject({ format: 'webp', width: 300 });
  await gm.play({ do: 'show-scene', scene: warehouse });
  const asked = [server.host, ann.browser, new Browser(server.url)].map((browser) => browser.open(path));
  expect((await Promise.all(asked)).map(({ status }) => status)).toEqual([200, 404, 401]);
});

test('a bad upload gets a plain refusal and changes nothing', async () => {
  const { id, join, gm } = await openSample(server.host);
  const ann = await join('Ann');
  const heard = (await gm.settled()).traffic.length;
  const picture = await pictureOf(40, 40);
  const refusal = (status: number, cause: string) => ({ status, body: { error: expect.stringContaining(cause) } });
  expect(await ann.browser.upload(id, 'Yard.png', picture, 4)).toEqual(refusal(403, 'Only the GM'));
  expect(await server.host.upload(id, 'Yard.png', picture, 'wide')).toEqual(refusal(400, 'columns: must be a number'));
  expect(await server.host.upload(id, 'Yard.png', new Uint8Array())).toEqual(refusal(422, 'empty'));
  expect(await server.host.post(`/api/campaigns/${id}/maps`, {})).toEqual(refusal(400, 'multipart form'));
  expect(await server.host.upload(id, 'Vast.png', new Uint8Array(MAP_LIMITS.bytes + 1))).toEqual(
    refusal(413, '100 MB'),
  );
  expect((await gm.settled()).traffic).toHaveLength(heard);
});
