import { GM_SEAT } from '@setpiece/shared';
import { describe, expect, test } from 'vitest';
import { Browser } from './support/browser.ts';
import { openSample, useServer } from './support/server.ts';

const server = useServer();
const stranger = () => new Browser(server.url);

describe('the host', () => {
  test('trades the link for a lasting cookie that scripts cannot read', async () => {
    const response = await stranger().open(server.hostLink);
    expect([response.status, response.headers.get('location')]).toEqual([302, '/']);
    expect(response.headers.get('set-cookie')).toMatch(/Max-Age=34560000; Path=\/; HttpOnly; SameSite=Lax$/);
  });

  test('alone lists and creates campaigns', async () => {
    const { body } = await server.host.post('/api/campaigns', { name: ' <b>Night</b> shift ' });
    const [latest] = (await server.host.call('/api/campaigns')).body;
    expect(latest).toMatchObject({ id: body.id, name: '<b>Night</b> shift', players: 0 });
    expect((await stranger().call('/api/campaigns')).status).toBe(401);
    expect((await stranger().post('/api/campaigns', { sample: true })).status).toBe(401);
  });

  test.each([
    [{ name: '  ' }, 'name: cannot be empty'],
    [{ name: 'a\0b' }, 'not text'],
    [{ title: 'Night shift' }, 'not accepted'],
  ])('is told what is wrong with %j', async (body, fault) => {
    expect(await server.host.post('/api/campaigns', body)).toEqual({
      status: 400,
      body: { error: expect.stringContaining(fault) },
    });
  });

  test('is told of a campaign that does not exist', async () => {
    await expect(server.host.sit('nowhere')).rejects.toThrow('There is no such campaign');
    expect((await server.host.call('/api/campaigns/nowhere/links')).status).toBe(404);
  });
});

test.each(['/host/wrong', '/seat/wrong', `/seat/${'0'.repeat(32)}`, '/seat/%00'])('%s opens nothing', async (link) => {
  const browser = stranger();
  expect((await browser.open(link)).headers.get('location')).toBe('/?problem=link');
  expect(browser.cookies.size).toBe(0);
});

describe('a player', () => {
  test('joins by name, and keeps the seat in a second tab and on joining again', async () => {
    const { id, invitation, join, gm } = await openSample(server.host);
    expect((await stranger().call(invitation)).body).toMatchObject({ campaign: id, seated: false });
    const ann = await join('Ann');
    expect((await ann.browser.call(invitation)).body.seated).toBe(true);
    expect((await ann.browser.post(invitation, { name: 'Annie' })).body).toEqual({ campaign: id });
    expect((await ann.browser.sit(id, 'polling')).seat).toBe(ann.seat);
    expect(Object.keys((await gm.settled()).view.seats).sort()).toEqual([ann.seat, GM_SEAT].sort());
    expect((await server.host.call('/api/campaigns')).body[0]).toMatchObject({ id, players: 1 });
  });

  test('cannot take a name in use, or join by a wrong invitation', async () => {
    const { invitation, join } = await openSample(server.host);
    await join('Ann');
    const browser = stranger();
    expect(await browser.post(invitation, { name: 'Ann' })).toMatchObject({ status: 409 });
    expect(await browser.post('/api/invitations/wrong', { name: 'Bob' })).toMatchObject({ status: 404 });
    expect(browser.cookies.size).toBe(0);
  });

  test('gets a personal link, and no other, which gives the same seat on another device', async () => {
    const { id, links, join } = await openSample(server.host);
    const ann = await join('Ann');
    const own = await links(ann.browser);
    expect(own).toEqual({ personal: (await links()).players[ann.seat], loopbackOnly: true });
    const phone = stranger();
    expect((await phone.open(own.personal)).headers.get('location')).toBe(`/table/${id}`);
    expect((await phone.sit(id)).seat).toBe(ann.seat);
  });

  test('is present until their last tab closes', async () => {
    const { id, join, gm } = await openSample(server.host);
    const ann = await join('Ann');
    const second = await ann.browser.sit(id);
    ann.leave();
    await second.settled();
    const left = new Promise((resolve) => gm.settled().then(() => gm.socket.once('presence', resolve)));
    await gm.settled();
    second.leave();
    await left;
    expect(gm.received('presence')).toEqual([[ann.seat, GM_SEAT].sort(), [GM_SEAT]]);
  });
});

test('the GM’s link opens that campaign and nothing else', async () => {
  const [own, other] = [await openSample(server.host), await openSample(server.host)];
  const guest = stranger();
  await guest.open((await own.links()).personal);
  expect((await guest.sit(own.id)).seat).toBe(GM_SEAT);
  expect((await guest.call('/api/campaigns')).status).toBe(401);
  for (const [name, secret] of [...guest.cookies]) guest.cookies.set(name.replace(own.id, other.id), secret);
  await expect(guest.sit(other.id)).rejects.toThrow('This browser has no seat at this table.');
  expect((await guest.call(`/api/campaigns/${other.id}/links`)).status).toBe(401);
});
