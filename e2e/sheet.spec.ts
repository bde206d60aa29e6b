import { readFile } from 'node:fs/promises';
import { openSample, seatPlayer } from './support/seat.ts';
import { expect, test } from './support/server.ts';

const NELL = JSON.parse(await readFile(new URL('support/nell-ward.json', import.meta.url), 'utf8'));

test('a player imports a hero, rolls from the sheet, exports it, and uses a talent with choices', async ({
  browser,
  server,
}) => {
  const gm = await openSample(browser, server.hostLink);
  const ann = await seatPlayer(browser, await gm.invitation(), 'Ann', 'Mara Voss');
  const sheetOf = (name: string) => ann.page.getByRole('dialog', { name });
  const importing = (file: object) =>
    ann.page
      .getByLabel('Hero’s file')
      .setInputFiles({ name: 'hero.json', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(file)) });

  await ann.press('Open the sheet');
  await importing({ ...NELL, build: { ...NELL.build, level: 'three' } });
  await expect(ann.page.getByText('hero.json was not imported. build.level:')).toBeVisible();
  await importing(NELL);
  await expect(gm.log).toContainText('Nell Ward comes from a file.');
  await ann.press('Close', sheetOf('Mara Voss'));
  await expect(ann.bar).toContainText('Nell Ward');

  await ann.press('Talents');
  await ann.press('Swift');
  await ann.press('Object Interaction');
  await ann.press('Use it');
  await expect(gm.log).toContainText('Swift: Object Interaction.');
  await expect(ann.page.getByRole('dialog')).toHaveCount(0);

  await ann.press('Open the sheet');
  await ann.press('Own feature');
  await ann.page.getByLabel('Name', { exact: true }).fill('Iron Lungs');
  await ann.page.getByLabel('Applies to').selectOption('Constitution saves');
  await ann.page.getByLabel('Amount').fill('2');
  await ann.press('Save');
  await ann.press(/Constitution save .*Iron Lungs\s\+2/);
  await expect(gm.log).toContainText('Nell Ward: Constitution save');
  await expect(sheetOf('Nell Ward').locator('footer')).toContainText('Iron Lungs');

  const [download] = await Promise.all([ann.page.waitForEvent('download'), ann.press('Export')]);
  expect(download.suggestedFilename()).toBe('nell-ward.json');
  const saved = JSON.parse(await readFile(await download.path(), 'utf8'));
  expect(saved).toEqual({ ...NELL, extras: [{ name: 'Iron Lungs', bonuses: [{ to: 'con-saves', gives: 2 }] }] });
  await importing({ ...saved, name: 'Nell’s Twin' });
  await expect(gm.log).toContainText('For the GM to look over: Iron Lungs (Constitution saves +2).');
  expect([...gm.errors, ...ann.errors]).toEqual([]);
});
