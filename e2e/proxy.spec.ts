import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { freePort } from '../scripts/daemon.mjs';
import { findNginx, startNginx } from '../scripts/nginx.mjs';
import { pictureOf } from '../server/test/support/maps.ts';
import { type Launched, launch } from './support/launch.ts';
import { openSample, seatPlayer } from './support/seat.ts';

const ROOT = join(import.meta.dirname, '..');
const nginx = findNginx();

test.skip(!nginx, 'nginx is not installed');

/** Each is the file that we ship, changed as a host might. Both are under a subpath, over plain http on a LAN name. */
const PROXIES = {
  'passes WebSockets and the subpath on': { hasSockets: true, change: (site: string) => site },
  'drops WebSockets and takes the subpath off': {
    hasSockets: false,
    change: (site: string) =>
      site.replace(/proxy_set_header Upgrade .*/, '').replace('http://setpiece;', 'http://setpiece/;'),
  },
};

const data = mkdtempSync(join(tmpdir(), 'setpiece-e2e-'));
let [port, server, hostLink]: [number, Launched?, string?] = [0];
const home = () => `http://table.test:${port}/games/night`;

test.beforeAll(async () => {
  port = await freePort();
  server = launch([join(ROOT, 'bin/setpiece.js'), '--port', '0', '--data', data, '--public-url', home()]);
  hostLink = await server.ready();
});

test.afterAll(async () => {
  const ending = await server?.stop('SIGTERM');
  rmSync(data, { recursive: true, force: true });
  expect(ending).toMatchObject({ code: 0, stderr: '' });
});

for (const [name, { hasSockets, change }] of Object.entries(PROXIES)) {
  test(`a table plays behind an nginx that ${name}`, async ({ browser }) => {
    const { pathname, port: inner } = new URL(hostLink ?? '');
    const site = readFileSync(join(ROOT, 'deploy/nginx.conf'), 'utf8')
      .replace('setpiece-a:4747', `127.0.0.1:${inner}`)
      .replace('server setpiece-b:4747;', '')
      .replace('listen 80', `listen 127.0.0.1:${port}`)
      .replace('location / {', 'location / { return 404; } location /games/night/ {');
    const stop = await startNginx(nginx, change(site));
    try {
      const gm = await openSample(browser, home() + pathname);
      const invitation = await gm.invitation();
      expect(invitation).toContain(`${home()}/join/`);
      const ann = await seatPlayer(browser, invitation, 'Ann', 'Mara Voss');
      const frames: unknown[] = [];
      ann.page.on('websocket', (socket) => socket.on('framereceived', (frame) => frames.push(frame)));
      await ann.page.reload();
      await gm.say('/roll 3d1+4');
      await expect(ann.log).toContainText('= 7');
      expect(frames.length > 0).toBe(hasSockets);
      expect(await ann.page.context().cookies()).toMatchObject([{ path: '/games/night', httpOnly: true }]);

      const tiles = gm.page.waitForResponse(/\/games\/night\/api\/campaigns\/\w+\/maps\/\w+/);
      const map = { name: 'Yard 10x5.png', mimeType: 'image/png', buffer: await pictureOf(200, 100) };
      await gm.press(/^Scenes/);
      await gm.page.getByLabel('Map file').setInputFiles(map);
      expect((await tiles).status()).toBe(200);
      expect([gm.errors, ann.errors]).toEqual([[], []]);
    } finally {
      await Promise.all(browser.contexts().map((context) => context.close()));
      await stop();
    }
  });
}
