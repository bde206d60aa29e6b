import { readFile } from 'node:fs/promises';
import { EXAMPLE_PACK } from '../shared/test/example-pack.ts';
import { openSample, type Seat, seatPlayer } from './support/seat.ts';
import { expect, test } from './support/server.ts';

async function search({ page }: Seat, typed: string, first: string): Promise<void> {
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.keyboard.press('Control+k');
  await page.getByRole('combobox', { name: 'Search' }).fill(typed);
  await expect(page.getByRole('option', { selected: true })).toContainText(first);
}

async function run(seat: Seat, typed: string, first: string): Promise<void> {
  await search(seat, typed, first);
  await seat.page.keyboard.press('Enter');
}

test('the GM imports a pack, finds and uses what it holds, and exports it; a player finds none of it', async ({
  browser,
  server,
}) => {
  const gm = await openSample(browser, server.hostLink);
  const ann = await seatPlayer(browser, await gm.invitation(), 'Ann', 'Mara Voss');
  const choose = (file: object) =>
    gm.page
      .getByLabel('Pack file')
      .setInputFiles({ name: 'docks.json', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(file)) });

  await run(gm, 'import pack', 'Your content');
  await choose({ ...EXAMPLE_PACK, npcs: [{ ...EXAMPLE_PACK.npcs[0], defense: 'high' }] });
  await expect(gm.page.getByText('docks.json was not imported. npcs[0].defense:')).toBeVisible();
  await choose(EXAMPLE_PACK);
  await gm.press('Import');
  await expect(gm.page.getByText('4 of 4 to export')).toBeVisible();
  const [download] = await Promise.all([gm.page.waitForEvent('download'), gm.press('Export')]);
  expect(JSON.parse(await readFile(await download.path(), 'utf8'))).toEqual({ ...EXAMPLE_PACK, $schema: undefined });
  await gm.press('Close');

  await search(ann, 'penetraton', 'Penetration');
  await expect(ann.region('Result')).toContainText('goes straight through');
  await ann.page.getByRole('combobox', { name: 'Search' }).fill('dock boss');
  await expect(ann.page.getByText('Nothing matches.')).toBeVisible();
  expect(ann.wasSent('Dock Boss')).toBe(false);

  await run(gm, 'dock bos', 'Dock Boss');
  await expect(gm.page.getByText('Dock Boss')).toBeVisible();
  await gm.clickSquare([2, 2]);
  await expect(gm.log).toContainText('Dock Boss enters the scene.');
  await gm.clickSquare([2, 2]);
  await expect(gm.bar).toContainText('Dock Boss');
  await run(gm, 'harbor', 'Harbor Pass');
  await expect(gm.log).toContainText('The GM gives Dock Boss the Harbor Pass.');
  await run(gm, 'ask for a roll', 'Ask for a roll');
  await expect(gm.page.getByRole('dialog', { name: 'Ask for a roll' })).toBeVisible();
  await gm.page.keyboard.press('Escape');

  // Over a dialog, Esc goes back to it, and a result takes its place.
  await run(gm, 'handouts', 'Handouts');
  const handouts = gm.page.getByRole('dialog', { name: 'Handouts' });
  await expect(handouts).toBeVisible();
  await gm.page.keyboard.press('Control+k');
  await gm.page.getByRole('combobox', { name: 'Search' }).press('Escape');
  await expect(handouts).toBeVisible();
  await gm.page.keyboard.press('Control+k');
  await gm.page.getByRole('combobox', { name: 'Search' }).fill('time and rest');
  await gm.page.keyboard.press('Enter');
  await expect(gm.button('Long rest')).toBeVisible();
  await expect(handouts).toHaveCount(0);
  expect([...gm.errors, ...ann.errors]).toEqual([]);
});
