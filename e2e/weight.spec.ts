import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Route } from '@playwright/test';
import { openSample, Seat, seatPlayer } from './support/seat.ts';
import { expect, test } from './support/server.ts';
import { MOST_FIRST_BYTES, weigh } from './support/weight.ts';

const ASSETS = join(import.meta.dirname, '../dist/client/assets');

/** Words that only these have. */
const ON_DEMAND = {
  'the editor': 'Editing tools',
  'the builder': 'What pays the bills?',
  'the GM’s screens': 'Whose dice are rolled by hand',
  'the toolkit': 'Losses call for morale checks',
  'the wasteland': 'Fights between vehicles on a road',
};

test('a player loads little before the table shows, and nothing that they do not use', async ({ browser, server }) => {
  const gm = await openSample(browser, server.hostLink);
  const player = await seatPlayer(browser, await gm.invitation(), 'Ann', 'Mara Voss');
  const scripts = readdirSync(ASSETS).filter((name) => name.endsWith('.js'));
  const built = scripts.map((name) => readFileSync(join(ASSETS, name), 'utf8')).join();
  for (const [what, words] of Object.entries(ON_DEMAND)) {
    expect(built.includes(words), `${what} says “${words}”`).toBe(true);
    expect(player.wasSent(words), `${what} was sent`).toBe(false);
  }

  const storageState = await player.page.context().storageState();
  const page = await browser.newPage({ storageState });
  const hosts = new Set<string>();
  page.on('request', (request) => hosts.add(new URL(request.url()).host));
  const { toShow, toPlay } = await weigh(page, player.page.url());
  expect(toShow, 'script before the table shows: does shell/Table.tsx now reach a rule?').toBeLessThanOrEqual(
    MOST_FIRST_BYTES,
  );
  expect(toShow).toBeGreaterThan(toPlay / 4);
  expect([...hosts]).toEqual([new URL(player.page.url()).host]);

  // With the rules held back, the table still shows, and follows the game.
  const slow = await Seat.open(browser, 'about:blank');
  await slow.page.context().addCookies(storageState.cookies);
  const rules = new Promise<Route>((hold) => void slow.page.route('**/assets/Play-*.js', hold));
  await slow.page.goto(player.page.url());
  await expect(slow.page.getByTestId('first-sight')).toBeVisible();
  await gm.say('Ready when you are');
  await expect(slow.log).toContainText('Ready when you are');
  await (await rules).continue();
  await expect(slow.bar).toContainText('Mara Voss');
  expect(slow.errors).toEqual([]);
});
