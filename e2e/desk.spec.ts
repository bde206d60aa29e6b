import { openSample, Seat, seatPlayer } from './support/seat.ts';
import { expect, test } from './support/server.ts';

test('a GM inspires a hero, runs a stare down, and hangs a hidden clock on a roll', async ({ browser, server }) => {
  const gm = await openSample(browser, server.hostLink);
  const ann = await seatPlayer(browser, await gm.invitation(), 'Ann', 'Mara Voss');
  await gm.press('Settings');
  for (const name of ['Inspiration', 'GM’s toolkit', 'Clocks'])
    await gm.page.getByRole('switch', { name, exact: true }).click();
  await gm.page.keyboard.press('Escape');

  await test.step('inspiration wins the stare down', async () => {
    await gm.edit([11, 10], async () => {
      await gm.press('Inspiration', gm.page.getByRole('dialog'));
      await gm.press('Offer sure success');
    });
    await gm.press('Ask for a roll');
    await gm.page.getByRole('radio', { name: 'Set Piece' }).click();
    await gm.page.getByRole('combobox', { name: 'Set piece' }).selectOption('stare-down');
    await gm.press('Begin');
    await ann.press('Spend inspiration', ann.region('Intimidation'));
    await ann.press('Roll for Mara Voss');
    await expect(ann.log).toContainText('The opponents back down.');
    await expect(ann.button('Spend inspiration')).toHaveCount(0);
  });

  await test.step('a failed roll ticks a clock, which the player learns of only when it is shown', async () => {
    await gm.press('New clock');
    await gm.fill('Name', 'Alarm');
    await gm.page.getByRole('radio', { name: 'Danger' }).click();
    await gm.press('Start the clock');
    await gm.press('Tick Alarm');
    await gm.press('Ask for a roll');
    await gm.press('Mara Voss', gm.page.getByRole('dialog'));
    await gm.press(/^Talented \d+$/);
    await expect(gm.page.getByRole('spinbutton', { name: 'DC' })).toHaveValue('18');
    await gm.fill('DC', 60);
    await gm.page.getByLabel('Clock at stake').selectOption({ label: 'Failure ticks Alarm' });
    await gm.press('Ask');
    await ann.press('Roll for Mara Voss');
    await ann.press('Pass', ann.region('Concentration'));
    await expect(gm.region('Clock: Alarm')).toContainText('2/6');
    await expect(ann.page.locator('body')).not.toContainText('Alarm');
    await gm.press('Show Alarm');
    await expect(ann.region('Clock: Alarm')).toContainText('2/6');
  });

  expect([...gm.errors, ...ann.errors]).toEqual([]);
});

test('Doom recharges a dragon’s breath, and a bite’s card rolls its victim’s save', async ({ browser, server }) => {
  const gm = await Seat.open(browser, server.hostLink);
  await gm.newCampaign('Full moon');
  await gm.press('Settings');
  for (const name of ['GM’s toolkit', 'Doom']) await gm.page.getByRole('switch', { name, exact: true }).click();
  await gm.press('Close');
  await gm.add('Mara Voss', [22, 4]);
  await gm.add('Werewolf', [21, 4]);
  await gm.add('Young Dragon', [6, 6]);
  await gm.startCombat(['Young Dragon', 'Werewolf']);

  await gm.press('Breath Weapon (1 left)');
  await gm.clickSquare([6, 11]);
  await gm.press('Recharge Breath Weapon');
  await expect(gm.log).toContainText('The GM spends 2 Doom');
  await expect(gm.button('Breath Weapon (1 left)')).toBeVisible();

  await gm.pass(['Young Dragon']);
  await gm.setPhysicalDice('Everyone');
  await gm.press('Bite');
  await gm.clickSquare([22, 4]);
  await gm.press('Attack', gm.preview);
  await gm.fill('Face of the d20', 19);
  await gm.fill('Faces of 2d6', '1 1');
  await gm.press('Roll Mara Voss’s save');
  await expect(gm.log).toContainText('Mara Voss: Constitution save against Lycanthropy');
  await expect(gm.button('Roll Mara Voss’s save')).toHaveCount(0);
  expect(gm.errors).toEqual([]);
});
