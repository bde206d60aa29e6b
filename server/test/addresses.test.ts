import { networkInterfaces } from 'node:os';
import { describe, expect, test } from 'vitest';
import { isOwnPage, networkOrigin } from '../src/web/origin.ts';
import { openSample, useServer } from './support/server.ts';

const PUBLIC = 'https://table.test';
const plain = useServer();
const tunnelled = useServer({ publicUrl: PUBLIC });

test('localhost works as IPv4 and as IPv6, for pages and for both kinds of socket', async () => {
  const { id } = await openSample(plain.host);
  const hasIpv6 = Object.values(networkInterfaces()).some((list) => list?.some(({ address }) => address === '::1'));
  for (const address of hasIpv6 ? ['127.0.0.1', '[::1]'] : ['127.0.0.1']) {
    const host = plain.host.with({}, plain.url.replace('localhost', address));
    expect((await host.call('/api/campaigns')).status).toBe(200);
    for (const transport of ['websocket', 'polling']) expect((await host.sit(id, transport)).seat).toBe('gm');
  }
});

test('two servers on one machine leave each other’s cookies alone', async () => {
  await plain.host.with({}, tunnelled.url).open(tunnelled.hostLink);
  expect(plain.host.cookies.size).toBe(2);
  expect((await plain.host.call('/api/campaigns')).status).toBe(200);
});

test('the headers let a page work over plain http', async () => {
  const { headers } = await plain.host.open('/api/campaigns');
  expect(headers.get('content-security-policy')).toMatch(
    /img-src [^;]*blob:.*script-src 'self'|script-src 'self'.*blob:/,
  );
  expect(headers.get('content-security-policy')).not.toContain('upgrade-insecure-requests');
  expect(headers.get('strict-transport-security')).toBeNull();
});

describe('origins', () => {
  test('a page at another address can neither write nor open a socket', async () => {
    const { id } = await openSample(plain.host);
    const foreign = plain.host.with({ origin: tunnelled.url });
    expect((await foreign.post('/api/campaigns', { sample: true })).status).toBe(403);
    await expect(foreign.sit(id)).rejects.toThrow('a page at another address');
  });

  test('the server’s own page can, at its own address or the public one', async () => {
    for (const origin of [tunnelled.url, PUBLIC]) {
      expect((await openSample(tunnelled.host.with({ origin }))).gm.seat).toBe('gm');
    }
  });

  test.each([
    [{ host: 'laptop.test:4747', origin: 'http://laptop.test:4747' }, true],
    [{ host: 'table.test', origin: 'https://table.test' }, true],
    [{ host: 'localhost:4747', 'x-forwarded-host': 'table.test', origin: 'https://table.test' }, true],
    [{ host: 'laptop.test:4747', origin: 'http://laptop.test:8080' }, false],
    [{ host: 'localhost:4747', origin: 'null' }, false],
  ])('%j is our own page: %s', (headers, expected) => {
    expect(isOwnPage(headers)).toBe(expected);
  });
});

describe('links', () => {
  test('start with the public address', async () => {
    expect(await (await openSample(tunnelled.host)).links()).toMatchObject({
      invitation: expect.stringMatching(/^https:\/\/table\.test\/join\/\w{32}$/),
      loopbackOnly: false,
    });
  });

  test('without one, start with the address that the GM came by', async () => {
    const { links } = await openSample(plain.host);
    expect(await links()).toMatchObject({ invitation: expect.stringContaining(plain.url), loopbackOnly: true });
    const proxied = plain.host.with({ 'x-forwarded-host': 'table.test', 'x-forwarded-proto': 'https' });
    expect(await links(proxied)).toMatchObject({ invitation: expect.stringContaining(PUBLIC), loopbackOnly: false });
    expect((await proxied.open(plain.hostLink)).headers.get('set-cookie')).toContain('Secure');
  });

  const card = (address: string, internal = false) => [
    { address, internal, family: 'IPv4' as const, netmask: '', mac: '', cidr: null },
  ];
  const laptop = { lo: card('127.0.0.1', true), docker0: card('172.17.0.1'), wlan0: card('192.168.1.20') };

  test.each([
    ['0.0.0.0', laptop, 'http://192.168.1.20:4747'],
    ['::', laptop, 'http://192.168.1.20:4747'],
    ['fd00::5', laptop, 'http://[fd00::5]:4747'],
    ['127.0.0.1', laptop, undefined],
    ['0.0.0.0', { lo: laptop.lo }, undefined],
  ])('a server on %s is found on the network', (address, interfaces, origin) => {
    expect(networkOrigin({ address, port: 4747 }, interfaces)).toBe(origin);
  });
});
