import { campaignOf, GM_SEAT } from '@setpiece/shared';
import { expect, test } from 'vitest';
import { startServer } from '../src/server.ts';
import { Browser } from './support/browser.ts';
import { hostAt, openSample, useServer } from './support/server.ts';
import { preparedFolder } from './support/storage.ts';

const server = useServer();

test('a removed seat is told why in every tab, and hears nothing more', async () => {
  const { id, join, gm } = await openSample(server.host);
  const [ann, bo] = [await join('Ann', 'Mara Voss'), await join('Bo')];
  const tabs = [ann, await ann.browser.sit(id)];
  const closed = tabs.map(({ socket }) => new Promise((resolve) => socket.once('disconnect', resolve)));
  await gm.play({ do: 'remove-seat', seat: ann.seat });
  await Promise.all(closed);
  for (const { traffic } of tabs)
    expect(traffic.at(-1)).toEqual(['dismissed', 'The GM has removed your seat from this table.']);
  await bo.play({ do: 'pick-hero', hero: bo.creature('Mara Voss').id });
  expect(bo.present).toEqual([bo.seat, GM_SEAT].sort());
});

test('its cookie and its personal link open nothing, even after a restart', async () => {
  const settings = { port: 0, host: 'localhost', data: preparedFolder() };
  const first = await startServer(settings);
  const { id, join, gm, links } = await openSample(await hostAt(first.hostLink));
  const [ann, bo] = [await join('Ann'), await join('Bo')];
  const { personal } = await links(ann.browser);
  await gm.play({ do: 'remove-seat', seat: ann.seat });
  expect(Object.keys((await links()).players)).toEqual([bo.seat]);
  await first.close();

  const second = await startServer(settings);
  try {
    const { origin } = new URL(second.hostLink);
    await expect(ann.browser.with({}, origin).sit(id)).rejects.toThrow('no seat at this table');
    expect((await new Browser(origin).open(personal)).headers.get('location')).toBe('/?problem=link');
    expect(Object.keys((await bo.browser.with({}, origin).sit(id)).view.seats)).not.toContain(ann.seat);
  } finally {
    await second.close();
  }
});

test('only the GM replaces the invitation, which shuts the old one and leaves the seats', async () => {
  const { id, join, invitation, links } = await openSample(server.host);
  const ann = await join('Ann');
  const replace = (browser) => browser.post(`/api/campaigns/${id}/invitation`, {});
  const stranger = new Browser(server.url);
  expect([(await replace(ann.browser)).status, (await replace(stranger)).status]).toEqual([403, 401]);
  expect((await stranger.call(invitation)).status).toBe(200);

  const { body } = await replace(server.host);
  expect(body).toEqual(await links());
  expect((await stranger.post(invitation, { name: 'Cy' })).status).toBe(404);
  expect((await stranger.post(body.invitation.replace('/join/', '/api/invitations/'), { name: 'Cy' })).status).toBe(
    200,
  );
  expect((await ann.browser.sit(id)).seat).toBe(ann.seat);
});

test('only the GM can make everyone look', async () => {
  const { join, gm } = await openSample(server.host);
  const ann = await join('Ann', 'Mara Voss');
  const look = { scene: campaignOf(gm.view).scene, at: [4, 4], look: true };
  for (const tab of [ann, gm]) {
    tab.socket.emit('point', look);
    await tab.settled();
  }
  expect((await ann.settled()).received('pinged')).toEqual([{ ...look, seat: GM_SEAT }]);
});
