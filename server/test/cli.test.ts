import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { launch } from '../../e2e/support/launch.ts';
import manifest from '../../package.json' with { type: 'json' };
import { freePort } from '../../scripts/daemon.mjs';
import { settingsFrom } from '../src/cli/options.ts';
import { hostAt, openSample } from './support/server.ts';
import { emptyFolder, preparedFolder } from './support/storage.ts';

const MAIN = ['--import', 'tsx', join(import.meta.dirname, '../src/main.ts')];

function setpiece(args: string[], env: Record<string, string> = {}, program = MAIN) {
  const child = launch([...program, ...args], { PORT: '0', SETPIECE_DATA: emptyFolder(), ...env });
  onTestFinished(async () => void (await child.stop('SIGKILL')));
  return child;
}

async function expectOneLine(args: string[], cause: string) {
  const { code, stdout, stderr } = await setpiece(args).ended;
  expect([code, stdout, stderr.split('\n')]).toEqual([1, '', [expect.stringContaining(cause), '']]);
  return stderr;
}

test('--help names every setting, and --version the release', async () => {
  const { stdout } = await setpiece(['--help']).ended;
  for (const name of ['PORT', 'HOST', 'PUBLIC_URL', 'SETPIECE_DATA', 'DATABASE_URL']) expect(stdout).toContain(name);
  expect((await setpiece(['--version']).ended).stdout.trim()).toBe(manifest.version);
});

test('with no settings, or empty ones, it is on port 4747 of loopback', () => {
  expect(settingsFrom({ port: '', publicUrl: ' ' })).toEqual({
    port: 4747,
    host: 'localhost',
    data: expect.stringMatching(/setpiece/),
  });
  expect(settingsFrom({ publicUrl: 'https://Table.test/' }).publicUrl).toBe('https://table.test');
});

test.each([
  [{ port: '70000' }, '--port (or PORT) must be a whole number'],
  [{ port: '80a' }, '--port (or PORT) must be a whole number'],
  [{ publicUrl: 'table.test' }, '--public-url (or PUBLIC_URL) must be a web address'],
  [{ publicUrl: 'https://table.test/games?night=1' }, 'must have a plain path or none'],
  [{ publicUrl: 'https://example.test/table' }, "starts as one of Setpiece's own do"],
  [{ redisUrl: 'redis://localhost' }, '--redis-url (or REDIS_URL) needs --database-url too'],
  [{ rateLimit: '-1' }, '--rate-limit (or SETPIECE_RATE_LIMIT) must be a whole number'],
  [{ databaseUrl: 'mysql://localhost/games' }, '--database-url (or DATABASE_URL) must look like postgres://'],
])('%j is refused by name', (values, fault) => {
  expect(() => settingsFrom(values)).toThrow(fault);
});

test('a bad setting, an unwritable folder or an unreachable database gives one line', async () => {
  const file = join(emptyFolder(), 'file');
  writeFileSync(file, '');
  await expectOneLine(['--port', 'many'], '--port');
  await expectOneLine(['--data', join(file, 'data')], 'Cannot write to the data folder');
  const url = `postgres://gm:swordfish@127.0.0.1:${await freePort()}/games`;
  expect(await expectOneLine(['--database-url', url], 'Cannot use the PostgreSQL database')).not.toContain('swordfish');
});

test('a port or a data folder in use gives one line, and the first server stops cleanly', async () => {
  const data = preparedFolder();
  const first = setpiece([], { SETPIECE_DATA: data, PUBLIC_URL: 'https://table.test' });
  const hostLink = await first.ready();
  const { port, pathname } = new URL(hostLink);
  await expectOneLine(['--port', port], `Port ${port} is in use`);
  await expectOneLine(['--data', data], `The data folder ${data} is in use`);
  expect(await setpiece(['host-link', '--data', data]).ended).toEqual({
    code: 0,
    stdout: `https://table.test${pathname}\n`,
    stderr: '',
  });
  await openSample(await hostAt(hostLink));
  expect(await first.stop('SIGTERM')).toMatchObject({ code: 0, stderr: '' });
  expect(readdirSync(data)).toEqual(['database']);
});

test('under npm it stops when the shell that started it is ended', async () => {
  const data = preparedFolder();
  const shell = `require('node:child_process').spawn(process.execPath, ${JSON.stringify(MAIN)}, { stdio: 'inherit' })`;
  const parent = setpiece([], { SETPIECE_DATA: data, npm_lifecycle_script: manifest.scripts.start }, ['-e', shell]);
  await parent.ready();
  // The output that they share closes only when both have ended.
  await parent.stop('SIGTERM');
  expect(readdirSync(data)).toEqual(['database']);
});

test('a prompt, the seats, the host’s link and command ids all survive kill -9', async () => {
  const args = ['--data', preparedFolder(), '--port', `${await freePort()}`];
  const first = setpiece(args);
  const hostLink = await first.ready();
  const host = await hostAt(hostLink);
  const { id, join, gm } = await openSample(host);
  const ann = await join('Ann', 'Mara Voss');
  const mara = gm.creature('Mara Voss');
  await gm.play({ do: 'give', target: mara.id, item: 'fragmentation-grenade' });
  const grenade = gm.creature('Mara Voss').gear.at(-1)?.id ?? '';
  const command = { do: 'throw' as const, by: mara.id, with: grenade, target: mara.at, ruling: { allow: true } };
  const action = await gm.play(command);
  expect(Object.values((await ann.settled()).view.prompts)).toMatchObject([{ action }]);
  await first.stop('SIGKILL');

  const second = setpiece(args);
  expect(await second.ready()).toBe(hostLink);
  const [gmAgain, annAgain] = [await host.sit(id), await ann.browser.sit(id)];
  expect([annAgain.seat, annAgain.view, annAgain.log]).toEqual([ann.seat, ann.view, ann.log]);
  expect(await gmAgain.send(command, action)).toEqual({ is: 'done' });
  expect([gmAgain.view, gmAgain.log]).toEqual([gm.view, gm.log]);

  const open = () =>
    Object.values(gmAgain.view.prompts).flatMap(({ id: prompt, questions }) =>
      questions.filter(({ answer }) => !answer).map(({ creature }) => ({ prompt, creature })),
    );
  for (let [next] = open(); next; [next] = open()) {
    await (next.creature === mara.id ? annAgain : gmAgain).play({ do: 'answer', ...next, answer: { take: false } });
    await gmAgain.settled();
  }
  expect(gmAgain.view.prompts).toEqual({});
  expect(gmAgain.creature('Mara Voss').hp).toBeLessThan(mara.hp);
  expect(await second.stop('SIGINT')).toMatchObject({ code: 0, stderr: '' });
});

test('content prints the whole catalogue as one JSON object', async () => {
  const { code, stdout } = await setpiece(['content']).ended;
  const { npcs, equipment, features, complications, vehicles } = JSON.parse(stdout);
  expect(code).toBe(0);
  expect(npcs).toContainEqual(
    expect.objectContaining({ id: 'goon', name: 'Goon', pack: 'modern', cr: 0.5, defense: 11, hp: 26 }),
  );
  expect([complications.length, vehicles.length]).toEqual([73, 64]);
  expect(complications).toContainEqual(expect.objectContaining({ id: 'streets/crowd', name: 'Crowd', pack: 'modern' }));
  expect(vehicles[0]).toMatchObject({ id: expect.any(String), name: expect.any(String), pack: 'modern' });
  expect(equipment).toContainEqual(expect.objectContaining({ id: '9mm-pistol', pack: 'modern', damage: '1d10' }));
  expect(features).toContainEqual(
    expect.objectContaining({ name: 'Dogpile', pack: 'modern', kind: 'trait', automated: true }),
  );
});
