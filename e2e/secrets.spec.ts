import { openSample, type Seat, seatPlayer } from './support/seat.ts';
import { expect, test } from './support/server.ts';

async function choose(gm: Seat, menu: string | RegExp, item: string): Promise<void> {
  await gm.press(menu);
  await gm.page.getByRole('menuitem', { name: item }).click();
}

/** Each secret is marked with a word, or a figure, that occurs nowhere else. */
const PLANTED = {
  'a hidden NPC': 'Lookout',
  'an NPC out of sight': 'Quartermaster Zed',
  "an NPC's exact hit points": '"hp":23',
  "an NPC's pockets": '"item":"large-knife"',
  "an NPC's stat block": '"npc":"enforcer"',
  'a secret door': '"secret":true',
  'a note': 'Combination is 4471',
  'a secret roll': 'tripwire check',
  'a whisper to another': 'Jun is the mole',
  'a handout not yet given': 'Forged manifest',
  'another scene': 'Moonbase Gamma',
};

test('no planted secret is anywhere in a player’s traffic', async ({ browser, server }) => {
  const gm = await openSample(browser, server.hostLink);
  const invitation = await gm.invitation();
  const ann = await seatPlayer(browser, invitation, 'Ann', 'Mara Voss');
  await seatPlayer(browser, invitation, 'Bo', 'Jun Okada');

  // East of the warehouse, behind its closed door.
  await gm.add('Thief', [25, 6]);
  await gm.edit([25, 6], async () => {
    await gm.page.getByText(/^Name and place$/i).click();
    await gm.fill('Name', 'Quartermaster Zed');
  });
  await gm.edit([20, 11], () => gm.fill('Hit points', 23));

  await gm.press('Edit the map');
  await gm.press('Doors and windows');
  await gm.press('Secret', gm.region('Palette'));
  await gm.clickPoint([14.5, 15]);
  await expect(gm.log).toContainText('Added 1 door.');
  await gm.press('Done');

  await choose(gm, 'GM tools', 'Pin a note');
  await gm.clickSquare([13, 9]);
  await gm.page.getByRole('textbox', { name: 'Note' }).fill('Combination is 4471');
  await gm.press('Done');
  await choose(gm, 'GM tools', 'Handouts');
  await gm.press('New handout');
  await gm.page.getByLabel('Title').fill('Forged manifest');
  await gm.press('Save');
  await gm.press('Close');
  await gm.say('/gmroll d20 tripwire check');
  await gm.say('/whisper Bo Jun is the mole');

  // The secrets take part in a fight, are moved about, and are undone.
  await gm.startCombat(['Mara Voss', 'Lookout', 'Quartermaster Zed']);
  await ann.clickSquare([14, 12]);
  await expect(ann.bar).not.toContainText('30 ft left');
  await ann.hoverSquare([20, 11]);
  await ann.press('End turn');
  for (const [name, square] of [
    ['Lookout', [21, 5]],
    ['Quartermaster Zed', [26, 7]],
  ] as const) {
    await gm.expectTurn(name);
    await gm.clickSquare(square);
    await expect(gm.log).toContainText(`${name} moves`);
    await gm.press('End turn');
  }
  await expect(gm.log).toContainText('End of Quartermaster Zed’s turn.');
  await gm.page.keyboard.press('Control+z');
  await expect(gm.log).toContainText('Undone');

  await choose(gm, /^Scenes/, 'New scene');
  await gm.page.getByLabel('Scene name').fill('Moonbase Gamma');
  await gm.press('Create');
  await gm.say('That is all.');
  await expect(ann.log).toContainText('That is all.');
  await ann.page.reload();
  await expect(ann.log).toContainText('That is all.');

  const found = (seat: Seat): string[] =>
    Object.entries(PLANTED).flatMap(([what, mark]) => (seat.wasSent(mark) ? [what] : []));
  expect(found(gm), 'the same search finds them all in the GM’s traffic').toEqual(Object.keys(PLANTED));
  expect(found(ann)).toEqual([]);
  expect([...gm.errors, ...ann.errors]).toEqual([]);
});
