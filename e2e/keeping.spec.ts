import { openSample, Seat, seatPlayer } from './support/seat.ts';
import { expect, test } from './support/server.ts';

test('a GM goes back to a restore point, exports, deletes, takes that back, and imports', async ({
  browser,
  server,
}) => {
  const gm = await openSample(browser, server.hostLink);
  const ann = await seatPlayer(browser, await gm.invitation(), 'Ann', 'Mara Voss');
  const keepPoint = async (act: () => Promise<void>) => {
    await gm.press('Settings');
    await gm.press('Restore points');
    await act();
    await gm.press('Close', gm.page.getByRole('dialog', { name: 'Restore points' }));
  };
  const points = gm.page.getByRole('list', { name: 'Restore points' });
  await keepPoint(async () => {
    await gm.fill('Name this moment', 'Before the ambush');
    await expect(points).toContainText('Before the ambush');
  });
  await gm.press('Close');
  await gm.startCombat(['Mara Voss']);
  await ann.expectTurn('Mara Voss');

  await keepPoint(async () => {
    await gm.press('Go back to Before the ambush');
    await gm.press('Go back');
    await expect(points).toContainText('Before going back');
  });
  await expect(ann.turn).toHaveCount(0);
  await expect(ann.log).toContainText('back to an earlier point');
  expect(ann.wasSent('Before the ambush')).toBe(false);

  const [download] = await Promise.all([
    gm.page.waitForEvent('download'),
    gm.page.getByRole('link', { name: 'Export' }).click(),
  ]);
  expect(download.suggestedFilename()).toMatch(/^The-Pier-9-job-[\d-]+\.setpiece$/);
  const file = await download.path();

  await gm.press('Delete the campaign');
  await gm.press('Delete it');
  await expect(ann.page.getByRole('alert')).toContainText('This campaign was deleted');
  await gm.press('Bring it back');
  await expect(gm.log).toContainText('Ann plays Mara Voss');
  await ann.press('Try again');
  await expect(ann.bar).toContainText('Mara Voss');

  const host = await Seat.open(browser, server.hostLink);
  const picker = host.page.locator('input[type=file]');
  await picker.setInputFiles({ name: 'notes.txt', mimeType: 'text/plain', buffer: Buffer.from('Buy dice') });
  await expect(host.page.getByRole('alert')).toContainText('not a Setpiece export');
  await picker.setInputFiles(file);
  await expect(host.log).toContainText('Ann plays Mara Voss');
  expect(host.page.url()).not.toBe(gm.page.url());
  expect([gm.errors, ann.errors, host.errors]).toEqual([[], [], []]);
});
