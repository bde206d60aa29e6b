import { axeFaults, strayControls } from './support/access.ts';
import { openSample, seatPlayer } from './support/seat.ts';
import { expect, test } from './support/server.ts';

test('the GM builds a monster, places it, and lays its weakness open', async ({ browser, server }) => {
  const gm = await openSample(browser, server.hostLink);
  const ann = await seatPlayer(browser, await gm.invitation(), 'Ann', 'Mara Voss');
  const pick = (name: string, label: string) =>
    gm.page.getByRole('combobox', { name, exact: true }).selectOption({ label });

  await test.step('the builder comes with the pack', async () => {
    await gm.press('Add heroes and NPCs');
    await expect(gm.page.getByRole('button', { name: 'Make an NPC' })).toBeVisible();
    await expect(gm.page.getByRole('button', { name: 'Build a monster' })).toHaveCount(0);
    await gm.page.keyboard.press('Escape');
    await gm.press('Settings');
    await gm.page.getByRole('switch', { name: 'Wasteland', exact: true }).click();
    await expect(gm.page.getByRole('switch', { name: 'Wasteland', exact: true })).toBeChecked();
    await gm.page.keyboard.press('Escape');
    await expect(gm.log).toContainText('wasteland pack');
  });

  await test.step('templates stack on a starting CR', async () => {
    await gm.press('Add heroes and NPCs');
    await gm.press('Build a monster');
    await gm.page.getByRole('textbox', { name: 'Name', exact: true }).fill('Sludge');
    await pick('Starting CR', '5');
    await pick('Ranged attack', 'Spray');
    for (const template of ['Tough', 'Deadly', 'Harmful', 'Vulnerable']) await gm.press(template);
    await pick('Vulnerable 1', 'Greed');
    await expect(gm.region('Stat block')).toContainText('Defense 15 · Hit points 150');
    await expect(gm.region('Stat block')).toContainText('3 × Strike +6 · 2d10+3 slashing');
    expect([...(await axeFaults(gm.page)), ...(await strayControls(gm.page))]).toEqual([]);
    await gm.press('Keep');
    await gm.press(/^Sludge/, gm.page.getByRole('dialog'));
    await gm.clickSquare([12, 9]);
    await expect(gm.log).toContainText('Sludge enters the scene.');
  });

  await test.step('once it covets something, it takes double', async () => {
    await gm.edit([12, 9], async () => {
      await gm.press(/^Greed:/);
      await expect(gm.log).toContainText('Sludge’s Greed is laid open.');
      await gm.press('Hurt');
      await expect(gm.log).toContainText('Sludge takes 10 (Greed): 140 of 150 hit points left.');
    });
  });

  await expect(ann.log).not.toContainText('Greed');
  expect([...gm.errors, ...ann.errors]).toEqual([]);
});
