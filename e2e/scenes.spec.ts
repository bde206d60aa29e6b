import type { Locator } from '@playwright/test';
import { pictureOf } from '../server/test/support/maps.ts';
import { openSample, type Seat, seatPlayer } from './support/seat.ts';
import { expect, test } from './support/server.ts';

const dialog = ({ page }: Seat, name: string): Locator => page.getByRole('dialog', { name });
const banner = ({ page }: Seat, text: string): Locator => page.getByRole('status').filter({ hasText: text });
const map = ({ page }: Seat): Locator => page.getByTestId('map');

async function choose(seat: Seat, menu: string | RegExp, name: string | RegExp): Promise<void> {
  await seat.press(menu);
  await seat.page.getByRole('menuitem', { name }).click();
}

test('the GM arranges scenes, and brings the party over in two goes', async ({ browser, server }) => {
  const gm = await openSample(browser, server.hostLink);
  const ann = await seatPlayer(browser, await gm.invitation(), 'Ann', 'Mara Voss');

  await choose(gm, /^Scenes/, 'New scene');
  await gm.page.getByLabel('Scene name').fill('Skybar');
  await gm.press('Create');
  await expect(banner(gm, 'Only you see this scene')).toContainText('The players are in Pier 9');

  await choose(gm, /^Scenes/, 'Arrange');
  const names = dialog(gm, 'Arrange the scenes').getByRole('heading', { level: 3 });
  await gm.press('Duplicate Skybar');
  await gm.press('Move Skybar up');
  await expect(names).toHaveText(['Skybar', /^Pier 9/, 'Skybar (copy)']);
  await expect(gm.button(/^Delete Pier 9/)).toBeDisabled();
  await gm.press('Delete Skybar (copy)');
  await gm.press('Delete it');
  await expect(names).toHaveText(['Skybar', /^Pier 9/]);
  await gm.press('Close');

  await gm.press(/^Scenes/);
  await expect(gm.page.getByRole('menuitemcheckbox', { name: /^Pier 9/ })).toContainText('Seen by Ann');
  await gm.page.getByRole('menuitemcheckbox', { name: /^Skybar/ }).click();
  await expect(map(gm)).toHaveAccessibleName('Map of Skybar');
  await choose(gm, /^Scenes/, 'Bring the party here');
  await gm.press('Mara Voss', dialog(gm, 'Who comes?'));
  await gm.press('Choose the spot');
  await gm.clickSquare([6, 10]);
  await expect(gm.log).toContainText('Jun Okada enters the scene.');
  await expect(gm.log).not.toContainText('Mara Voss enters the scene.');

  await expect(map(ann)).toHaveAccessibleName(/^Map of Pier 9/);
  expect(ann.wasSent('Skybar')).toBe(false);
  await gm.press('People');
  await choose(gm, 'Hand Ann a hero or an NPC', 'Jun Okada');
  await gm.press('Close');
  await choose(ann, /^Look from/, 'Jun Okada');
  await expect(map(ann)).toHaveAccessibleName('Map of Skybar');

  await choose(gm, /^Scenes/, 'Bring the party here');
  await gm.press('Choose the spot');
  await gm.clickSquare([8, 12]);
  await expect(ann.log).toContainText('Mara Voss enters the scene.');
  await expect(map(ann)).toHaveAccessibleName('Map of Skybar');
  expect([...gm.errors, ...ann.errors]).toEqual([]);
});

test('an ambush, a note and a handout are prepared unseen, then played', async ({ browser, server }) => {
  const gm = await openSample(browser, server.hostLink);
  const ann = await seatPlayer(browser, await gm.invitation(), 'Ann', 'Mara Voss');

  await choose(gm, 'GM tools', 'Encounters');
  await gm.page.getByLabel('Group name').fill('Back room crew');
  for (const name of ['Goon', 'Gangster']) await gm.press(name, dialog(gm, 'Encounters'));
  await gm.press('Save and hide');
  await expect(dialog(gm, 'Encounters')).toContainText('Waiting');
  await gm.press('Close');

  await choose(gm, 'GM tools', 'Pin a note');
  await gm.clickSquare([12, 11]);
  await gm.page.getByRole('textbox', { name: 'Note' }).fill('Trapdoor under the rug');
  await gm.press('Done');
  await expect(gm.log).toContainText('The GM pins a note.');
  const pin = gm.button('Note: Trapdoor under the rug');
  await pin.hover();
  await gm.page.mouse.down();
  await gm.hoverSquare([15, 12]);
  await gm.page.mouse.up();
  await expect(gm.log).toContainText('The GM moves a note.');
  await expect(gm.page.getByRole('dialog')).toHaveCount(0);

  await choose(gm, 'GM tools', 'Handouts');
  await gm.press('New handout');
  await gm.page.getByLabel('Title').fill('Cargo manifest');
  await gm.page.getByLabel('Text', { exact: true }).fill('Forty crates of <b>bananas</b>');
  await gm.page
    .getByLabel('Handout picture')
    .setInputFiles({ name: 'a.png', mimeType: 'image/png', buffer: await pictureOf(300, 200) });
  await expect(gm.button('No picture')).toBeVisible();
  await expect(dialog(gm, 'Handouts').getByRole('img')).toHaveJSProperty('naturalWidth', 300);
  await gm.press('Save');
  await expect(dialog(gm, 'Handouts')).toContainText('Unseen');
  await ann.say('Anything yet?');
  await expect(ann.log).toContainText('Anything yet?');
  expect(ann.wasSent(/Back room crew|Trapdoor under|Cargo manifest/)).toBe(false);
  await gm.press('Everyone');
  await expect(ann.log.getByText('The GM gives you a handout: Cargo manifest.')).toBeVisible();
  await expect(dialog(ann, 'Cargo manifest')).toContainText('Forty crates of <b>bananas</b>');
  await ann.press('Close');
  await ann.page.reload();
  await choose(ann, 'Handouts', 'Cargo manifest');
  await expect(dialog(ann, 'Cargo manifest').getByRole('img')).toHaveJSProperty('naturalWidth', 300);
  await ann.press('Close');
  await gm.press('Everyone');
  await expect(ann.button('Handouts')).toHaveCount(0);
  await gm.press('Close');

  await choose(gm, 'GM tools', 'Look here');
  const before = await map(ann).getAttribute('data-x');
  await gm.clickSquare([6, 8]);
  await expect(map(ann)).not.toHaveAttribute('data-x', before ?? '');

  await choose(gm, 'GM tools', 'Pause the game');
  await expect(banner(ann, 'The game is paused')).toBeVisible();
  await gm.press('Resume');
  await expect(banner(ann, 'The game is paused')).toHaveCount(0);

  await choose(gm, 'GM tools', 'View as Ann');
  await expect(gm.bar).toContainText('Mara Voss');
  await expect(pin).toHaveCount(0);
  await expect(gm.log).toHaveCount(0);
  await gm.press('Back to the GM’s view');
  await expect(pin).toBeVisible();

  await choose(gm, 'GM tools', 'Reveal Back room crew');
  await expect(gm.log).toContainText('Goon is revealed.');
  await choose(gm, 'GM tools', 'Encounters');
  await gm.press('Reset');
  await expect(dialog(gm, 'Encounters')).toContainText('Waiting');
  expect([...gm.errors, ...ann.errors]).toEqual([]);
});

test('the GM hands over an NPC, removes the seat and replaces the invitation', async ({ browser, server }) => {
  const gm = await openSample(browser, server.hostLink);
  const invitation = await gm.invitation();
  const ann = await seatPlayer(browser, invitation, 'Ann', 'Mara Voss');

  await gm.press('People');
  await choose(gm, 'Hand Ann a hero or an NPC', 'Goon');
  await expect(ann.log).toContainText('Ann plays Goon.');
  await gm.press('Take back Goon');
  await expect(ann.log).toContainText('Ann no longer plays Goon.');
  await gm.press('Remove Ann’s seat');
  await gm.press('Remove the seat');
  await expect(ann.page.getByRole('alert')).toHaveText('The GM has removed your seat from this table.');
  await expect(dialog(gm, 'At the table')).not.toContainText('Ann');
  await gm.press('Close');

  await gm.press('Invite');
  await gm.press('Replace the link');
  await gm.press('Replace it');
  const link = gm.page.getByRole('textbox', { name: 'Invitation link' });
  await expect(link).not.toHaveValue(invitation);
  await ann.page.goto(invitation);
  await expect(ann.page.getByRole('alert')).toContainText('It may have been replaced');
  await seatPlayer(browser, await link.inputValue(), 'Cy', 'Mara Voss');
});
