import { openSample, seatPlayer } from './support/seat.ts';
import { expect, test } from './support/server.ts';

const [MARA, TRAP] = [
  [11, 10],
  [10, 10],
] as const;

test('a trap of the GM’s own is secret until a hero springs it, and its poison runs on the clock', async ({
  browser,
  server,
}) => {
  const gm = await openSample(browser, server.hostLink);
  const ann = await seatPlayer(browser, await gm.invitation(), 'Ann', 'Mara Voss');

  await gm.press('Mines and traps');
  await gm.press('New peril');
  await gm.fill('Name', 'Wasp Wire');
  await gm.fill('DC to notice', 40);
  await gm.page.getByRole('radio', { name: 'Over time' }).click();
  await gm.press('Add: Stage 1');
  await gm.page.getByRole('radio', { name: 'Resolution' }).click();
  await gm.press('Add: It wears off after');
  await gm.press('Keep in the campaign');
  await expect(gm.page.getByRole('combobox', { name: 'Peril', exact: true }).locator('option:checked')).toHaveText(
    'Wasp Wire (yours)',
  );
  await gm.press('Place');
  await gm.clickSquare(TRAP);
  await expect(gm.log).toContainText('The GM places the Wasp Wire.');
  await gm.say('Mind your step');
  await expect(ann.log).toContainText('Mind your step');
  expect(ann.wasSent(/Wasp Wire|"kind":"devices"|"devices":\{"/)).toBe(false);

  await ann.drag(MARA, TRAP);
  await expect(ann.log).toContainText('The Wasp Wire goes off.');
  await expect(ann.button('Sickened', ann.bar)).toBeVisible();

  await gm.press('Time and rest');
  await gm.press('+1 hour');
  await expect(ann.log).toContainText('Mara Voss is free of Wasp Wire.');
  await expect(ann.page.locator('.scene-card')).toContainText('Day 1, 09:00');
  expect([...gm.errors, ...ann.errors]).toEqual([]);
});
