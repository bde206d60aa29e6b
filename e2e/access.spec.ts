import type { Locator } from '@playwright/test';
import { axeFaults, strayControls } from './support/access.ts';
import { openSample, PHONE, Seat } from './support/seat.ts';
import { expect, test } from './support/server.ts';

const LAPTOP = { width: 1366, height: 650 };
const HALF = { width: 683, height: 650 };

const expectFit = ({ page }: Seat) => expect.poll(() => strayControls(page)).toEqual([]);

/** Once that shows, axe finds nothing serious, and every control is in the window with nothing over it. */
async function audit(seat: Seat, shown: Locator): Promise<void> {
  await expect(shown).toBeVisible();
  await expectFit(seat);
  expect(await axeFaults(seat.page)).toEqual([]);
}

async function keys({ page }: Seat, ...presses: string[]): Promise<void> {
  for (const key of presses) await page.keyboard.press(key);
}

async function tabTo(seat: Seat, control: Locator): Promise<void> {
  await expect(control).toBeVisible();
  for (let tabs = 0; tabs < 40 && !(await control.evaluate((one) => one === document.activeElement)); tabs++)
    await keys(seat, 'Tab');
  await expect(control).toBeFocused();
}

/** Wherever it scatters to, it catches Mara on [12, 10]. */
async function throwAtMara(gm: Seat): Promise<void> {
  await gm.expectTurn('Enforcer');
  await gm.press('Fragmentation Grenade');
  await gm.clickSquare([12, 11]);
  await gm.press('Throw', gm.preview);
}

test('a player joins, plays a turn and dives by keyboard alone, and is told what happens', async ({
  browser,
  server,
}) => {
  const gm = await openSample(browser, server.hostLink);
  const ann = await Seat.open(browser, await gm.invitation(), LAPTOP);
  const [readout, news] = [ann.page.getByTestId('readout'), ann.page.getByTestId('announcements')];
  const dialog = ann.page.getByRole('dialog');
  await tabTo(ann, ann.page.getByLabel('Your name'));
  await ann.page.keyboard.type('Ann\n');
  await tabTo(ann, ann.button(/^Mara Voss/));
  await keys(ann, 'Enter');
  await expect(ann.bar).toContainText('Mara Voss');
  await gm.startCombat(['Mara Voss', 'Enforcer']);
  await expect(news).toContainText('Your turn: Mara Voss, 28 of 28 hit points. Round 1.');

  await keys(ann, '?');
  await audit(ann, dialog.getByText('End the turn'));
  await keys(ann, 'Escape');
  await expect(dialog).toBeHidden();

  await keys(ann, 'ArrowRight');
  await expect(readout).toHaveText('5 ft east. Move 5 ft.');
  await keys(ann, 'Enter');
  await expect(ann.bar).toContainText('25 ft left');

  await keys(ann, '3');
  await expect(ann.page.getByRole('menu')).toBeVisible();
  await keys(ann, 'Home');
  await expect(ann.page.getByRole('menuitem', { name: /^Fragmentation/ })).toBeFocused();
  await keys(ann, 'Enter');
  await expect(ann.button('Throw', ann.bar)).toBeFocused();
  await keys(ann, 'ArrowDown');
  await expect(readout).toContainText(/^5 ft south\. Catches .*Mara Voss/);
  await keys(ann, 't', 'ArrowRight', 'Enter');
  await expect(readout).toContainText(/Catches .*Goon.*Enter goes ahead/);
  await keys(ann, 'Escape', 't');
  await expect(ann.preview.getByRole('heading')).toHaveText('Goon');
  await keys(ann, 't');
  await expect(readout).toContainText(/^Gangster, opponent.*50% to hit with .*, against half cover/);
  await keys(ann, 'Enter');
  await expect(news).toContainText(/Mara Voss shoots Gangster\. .* against 16\./);

  await keys(ann, 'l');
  await audit(ann, ann.region('Opponents'));
  await expect(ann.region('Opponents').getByRole('listitem').first()).toContainText(/^Goon.* ft north-east/);
  await tabTo(ann, ann.button('End turn', dialog));
  await keys(ann, 'Enter');
  await expect(news).toContainText('Enforcer’s turn.');
  await expect(ann.page.getByRole('application')).toBeFocused();

  await throwAtMara(gm);
  await expect(news).toContainText(/Dive for Cover, for Mara Voss\..*Y dives, N stays/);
  await keys(ann, 'y');
  await expect(gm.region('Dive for Cover').getByRole('listitem', { name: 'Mara Voss' })).toContainText(
    /Dives|Drops flat/,
  );
  expect(ann.errors).toEqual([]);
});

test('a player plays a turn and dives by touch on a phone', async ({ browser, server }) => {
  const gm = await openSample(browser, server.hostLink);
  const ann = await Seat.open(browser, await gm.invitation(), PHONE);
  await audit(ann, ann.button('Join'));
  await ann.join('Ann');
  await ann.button('Build a hero').tap();
  await audit(ann, ann.button('Next'));
  await ann.button('Close', ann.page.getByRole('dialog')).tap();
  await ann.button(/^Mara Voss/).tap();
  await gm.startCombat(['Mara Voss', 'Enforcer']);
  await audit(ann, ann.button('End turn'));

  await ann.tapSquare([12, 10]);
  await ann.tapSquare([12, 10]);
  await expect(ann.bar).toContainText('25 ft left');
  await expect(ann.turn).toContainText('Your turn');
  await expect(ann.button('Settings')).toBeHidden();
  await ann.button('The table').tap();
  await audit(ann, ann.button('Settings'));
  await ann.button('The table').tap();
  await expect(ann.button('Dodge')).toBeHidden();
  await ann.button('More').tap();
  await expect(ann.page.getByRole('menuitem', { name: /^Dodge/ })).toBeVisible();
  await ann.page.getByRole('menuitem', { name: 'Gear' }).tap();
  await expect(ann.page.getByRole('menu')).toHaveCount(2);
  await expectFit(ann);
  await ann.button('Shoot').tap();
  await ann.button('Target Gangster').tap();
  await audit(ann, ann.preview);
  expect(await ann.isInTheOpen([18, 8])).toBe(true);
  await ann.button('Fire').tap();
  await expect(ann.page.getByTestId('glance')).toContainText('Mara Voss shoots Gangster');
  await expect(gm.log).toContainText('Mara Voss shoots Gangster');
  await gm.say('Nice shot');
  await expect(ann.button('Log')).toHaveText('1');
  await ann.button('Open the sheet').tap();
  await audit(ann, ann.page.getByRole('dialog'));
  await ann.button('Close').tap();
  await ann.button('End turn').tap();

  await throwAtMara(gm);
  await audit(ann, ann.button('Dive'));
  await ann.button('Dive').tap();
  await expect(ann.region('Dive for Cover')).toContainText(/Dives|Drops flat/);
  expect(ann.errors).toEqual([]);
});

test('the GM’s screens pass axe, and fit a laptop and half of one', async ({ browser, server }) => {
  const gm = await Seat.open(browser, server.hostLink, HALF);
  const dialog = gm.page.getByRole('dialog');
  async function auditBothSizes(shown: Locator): Promise<void> {
    await gm.page.setViewportSize(LAPTOP);
    await expectFit(gm);
    await gm.page.setViewportSize(HALF);
    await audit(gm, shown);
  }
  await audit(gm, gm.button('Play the sample'));
  await gm.press('Play the sample');
  for (const panel of ['Settings', 'Add heroes and NPCs', 'Ask for a roll', 'Mines and traps', 'Time and rest']) {
    await gm.press(panel);
    await audit(gm, dialog);
    await keys(gm, 'Escape');
    await expect(dialog).toBeHidden();
  }
  await gm.press(/^Edit (the )?map/);
  await gm.press(/^Wall/);
  await auditBothSizes(gm.button('Concrete'));
  await gm.press('Done');
  await gm.page.setViewportSize(LAPTOP);
  await gm.startCombat(['Enforcer']);
  await auditBothSizes(gm.button('End turn'));
  await gm.press('Turn order');
  await gm.press('End combat');

  await gm.press('Start a chase');
  await gm.press('Take Getaway car', gm.region('Prey'));
  await audit(gm, dialog);
  await gm.press('Start the chase');
  await auditBothSizes(gm.button('Potholes'));

  await gm.press(/^Scenes/);
  await gm.page.getByRole('menuitem', { name: 'New scene' }).click();
  await gm.page.getByRole('radio', { name: 'No map' }).click();
  await gm.press('Create');
  await gm.press('Add heroes and NPCs');
  await gm.press('Goon', dialog);
  await keys(gm, 'Escape');
  await auditBothSizes(gm.button('Goon', gm.region('Board')));
  expect(gm.errors).toEqual([]);
});
