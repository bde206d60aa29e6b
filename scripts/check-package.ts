// Packs Setpiece, installs the tarball in an empty folder, and uses that copy as a host would.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launch } from '../e2e/support/launch.ts';
import { Browser } from '../server/test/support/browser.ts';
import { pictureOf } from '../server/test/support/maps.ts';

const folder = mkdtempSync(join(tmpdir(), 'setpiece-package-'));
const npm = (cwd: string, ...args: string[]): string => execFileSync('npm', args, { cwd, encoding: 'utf8' }).trim();

async function play(hostLink: string): Promise<void> {
  const host = new Browser(new URL(hostLink).origin);
  await host.open(hostLink);
  const [, script = ''] = /src="([^"]+\.js)"/.exec(await (await host.open('/')).text()) ?? [];
  assert.match((await host.open(script)).headers.get('content-type') ?? '', /javascript/);

  const { id } = (await host.post('/api/campaigns', { sample: true })).body;
  assert.equal((await host.upload(id, 'Yard.png', await pictureOf(200, 100), 10)).status, 200);
  const table = await host.sit(id);
  assert.deepEqual(await table.send({ do: 'say', text: '/roll 2d6' }), { is: 'done' });
  table.leave();
}

try {
  const tarball = npm(join(import.meta.dirname, '..'), 'pack', '--silent', '--pack-destination', folder);
  writeFileSync(join(folder, 'package.json'), '{}');
  npm(folder, 'install', '--no-audit', '--no-fund', `./${tarball}`);
  const installed = join(folder, 'node_modules/setpiece');
  for (const file of ['LICENSE', 'LICENSE-OGL.md', 'NOTICE.md', 'dist/licenses.md', 'dist/client/licenses.md']) {
    assert.ok(existsSync(join(installed, file)), `${file} is missing from the tarball`);
  }

  const server = launch([join(folder, 'node_modules/.bin/setpiece'), '--port', '0', '--data', join(folder, 'data')]);
  await server
    .ready()
    .then(play)
    .finally(() => server.stop('SIGTERM'));
  assert.equal((await server.ended).code, 0);
  console.log(`${tarball} (${Math.round(readFileSync(join(folder, tarball)).length / 1024)} KB) installs and plays.`);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
