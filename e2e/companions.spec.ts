import { Seat } from './support/seat.ts';
import { expect, test } from './support/server.ts';

test('a player builds an engineer, and commands her robot at her own cost', async ({ browser, server }) => {
  const gm = await Seat.open(browser, server.hostLink);
  await gm.newCampaign('Workshop');
  const ann = await Seat.open(browser, await gm.invitation());
  await ann.join('Ann');
  await ann.press('Build a hero');
  await ann.page.getByLabel('Name', { exact: true }).fill('Ada Quill');
  await ann.page.getByText('Engineer', { exact: true }).click();
  await ann.press('Class');
  await ann.page.getByText('Walking Robot Companion', { exact: true }).click();
  await ann.press('Fill in the rest');
  await ann.press('Finish hero');
  await expect(ann.log).toContainText('Ada’s Robot enters the scene.');

  await gm.add('Goon', [10, 8]);
  await gm.startCombat(['Ada Quill']);
  await ann.press('Command Ada’s Robot');
  await expect(ann.bar).toContainText('Ada pays: action to attack');
  await ann.clickSquare([13, 8]);
  await expect(ann.log).toContainText(/Ada’s Robot moves \d+ ft/);
  await ann.press('Turret');
  await ann.clickSquare([10, 8]);
  await ann.clickSquare([10, 8]);
  await expect(ann.log).toContainText('Ada’s Robot shoots Goon');
  await expect(ann.bar).toContainText('Ada pays: action (spent) to attack');
  await ann.press('Back to Ada');
  await expect(ann.bar).toContainText('Ada Quill');
  expect([...gm.errors, ...ann.errors]).toEqual([]);
});
