import type { Browser } from '@playwright/test';
import { openSample, type Seat, seatPlayer } from './support/seat.ts';
import { expect, test } from './support/server.ts';

async function seatTwo(browser: Browser, hostLink: string, hero: string): Promise<[Seat, Seat]> {
  const gm = await openSample(browser, hostLink);
  return [gm, await seatPlayer(browser, await gm.invitation(), 'Ann', hero)];
}

/** The field has the focus as soon as it is asked for, so the faces and Enter are all that is typed. */
async function typeDice(seat: Seat, field: string, faces: string): Promise<void> {
  await expect(seat.page.getByLabel(field)).toBeFocused();
  await seat.page.keyboard.type(`${faces}\n`);
}

const choose = (seat: Seat, field: string, label: string) =>
  seat.page.getByRole('combobox', { name: field, exact: true }).selectOption({ label });

const figure = (seat: Seat, name: string, value: number) =>
  seat.page.getByRole('spinbutton', { name, exact: true }).fill(String(value));

const expectNoErrors = (...seats: Seat[]) => expect(seats.flatMap(({ errors }) => errors)).toEqual([]);

test('suppressive fire: one dives to a green square, and one who stays is hit', async ({ browser, server }) => {
  const [gm, ann] = await seatTwo(browser, server.hostLink, 'Tobias Kerr');
  await gm.drag([12, 13], [14, 12]);
  await expect(ann.log).toContainText('Tobias Kerr moves');
  for (const [from, to] of [
    [
      [15, 7],
      [17, 12],
    ],
    [
      [20, 11],
      [17, 11],
    ],
  ] as const) {
    await gm.edit(from, async () => {
      await gm.page.getByRole('radio', { name: 'Name and Place' }).click();
      await gm.fill('Row', to[1] + 1);
      await expect(gm.page.getByLabel('Row', { exact: true })).toHaveValue(String(to[1] + 1));
      await gm.fill('Column', to[0] + 1);
      await expect(gm.page.getByLabel('Column', { exact: true })).toHaveValue(String(to[0] + 1));
    });
  }
  await gm.startCombat(['Tobias Kerr']);

  await ann.press('Suppress');
  await ann.clickSquare([17, 11]);
  await ann.clickSquare([17, 12]);
  await expect(ann.preview).toContainText('Catches Enforcer and Goon');
  await ann.press('Fire', ann.preview);
  await expect(ann.region('Dive for Cover')).toContainText('Waiting for the GM');

  const row = (name: string) => gm.region('Dive for Cover').getByRole('listitem', { name });
  await gm.clickSquare([18, 13]);
  await expect(row('Goon')).toContainText('Safe');
  await gm.press('Stay', row('Enforcer'));
  await expect(ann.log).toContainText('Goon dives 5 ft, and is safe.');
  await expect(ann.log).toContainText('Enforcer is caught in the field of fire.');
  await expect(ann.bar).toContainText('10 / 30 rounds');

  await gm.press('Visibility, smoke and light');
  await gm.press('Clear Tobias Kerr’s suppressive fire');
  await expect(ann.log).toContainText('The GM clears the field of fire.');
  expectNoErrors(gm, ann);
});

test('a readied shot with physical dice misses, and hits once the GM overrules the cover', async ({
  browser,
  server,
}) => {
  const [gm, ann] = await seatTwo(browser, server.hostLink, 'Mara Voss');
  await gm.startCombat(['Mara Voss', 'Gangster']);
  await gm.setPhysicalDice('Heroes');

  await ann.press('Ready');
  await ann.fill('What are you waiting for, and what will you do?', 'If he moves, I shoot');
  await ann.press('End turn');
  await gm.expectTurn('Gangster');
  await expect(gm.region('Readied')).toContainText('If he moves, I shoot');
  await expect(gm.button('Act now')).toBeEnabled();

  await ann.press('Act now');
  await expect(ann.bar).toContainText('Take the readied action');
  await ann.clickSquare([18, 8]);
  await expect(ann.preview).toContainText('Roll 11 or more');
  await ann.press('Fire', ann.preview);
  await expect(gm.page.getByRole('listitem', { name: 'Mara Voss' })).toContainText('Rolling');
  await typeDice(ann, 'Face of the d20', '10');
  const shot = ann.log.locator('article', { hasText: 'Mara Voss shoots Gangster' });
  await expect(shot).toContainText('Miss');
  await expect(shot).toContainText('Physical dice');
  await expect(ann.button('Shoot')).toBeDisabled();

  await gm.button('Overrule').last().click();
  await gm.page.getByRole('radio', { name: 'None', exact: true }).click();
  await gm.press('Apply');
  await typeDice(ann, 'Face of the d10', '2');
  await expect(shot.first().locator('del')).toContainText('Miss');
  await expect(shot.last()).toContainText('Hit');
  await expect(ann.log).toContainText('5 ballistic');
  await expect(ann.bar).toContainText('20 / 21 rounds');
  await gm.expectTurn('Gangster');
  expectNoErrors(gm, ann);
});

test('a roll request holds up nothing, and the GM rolls for the absent or withdraws it', async ({
  browser,
  server,
}) => {
  const [gm, ann] = await seatTwo(browser, server.hostLink, 'Mara Voss');
  await gm.setPhysicalDice('Heroes');
  await gm.press('Ask for a roll');
  await choose(gm, 'Roll', 'Stealth');
  await figure(gm, 'DC', 12);
  await gm.press('Ask');
  const row = (seat: Seat, name: string) => seat.region('Stealth, DC 12').getByRole('listitem', { name });
  await expect(row(gm, 'Mara Voss')).toContainText('Ann');
  await expect(row(ann, 'Jun Okada')).toContainText('The GM');
  await expect(ann.button('Roll for Jun Okada')).toHaveCount(0);

  // Two sets of dice are now awaited at once, and a token still moves.
  await ann.press('Roll for Mara Voss');
  await gm.press('Roll for Jun Okada');
  await expect(ann.page.getByText('Play goes on')).toHaveCount(2);
  await typeDice(gm, 'Face of the d20', '3');
  await expect(row(ann, 'Jun Okada')).toContainText('8 fails');
  await gm.drag([15, 7], [15, 8]);
  await expect(ann.log).toContainText('Goon moves 5 ft.');
  await typeDice(ann, 'Face of the d20', '15');
  await expect(row(gm, 'Mara Voss')).toContainText('20 succeeds');
  await expect(row(gm, 'Jun Okada')).toContainText('8 fails');

  await gm.press('Withdraw');
  await expect(ann.region('Stealth, DC 12')).toBeHidden();
  expectNoErrors(gm, ann);
});

test('a cone shows whom it catches as it is aimed, then hurts and blinds them', async ({ browser, server }) => {
  const [gm, ann] = await seatTwo(browser, server.hostLink, 'Mara Voss');
  await gm.press('Area effect');
  await gm.page.getByRole('radio', { name: 'Cone' }).click();
  await figure(gm, 'Length', 20);
  await choose(gm, 'Save', 'No save');
  await gm.page.getByLabel('Damage dice').fill('4');
  await choose(gm, 'Condition', 'Blinded');

  await gm.clickSquare([14, 10]);
  await gm.hoverSquare([16, 10]);
  await expect(gm.preview).toContainText('Catches 1 Gangster');
  await gm.hoverSquare([12, 10]);
  await expect(gm.preview).toContainText('Catches 1 Mara');
  await gm.clickSquare([12, 10]);
  await gm.press('Apply', gm.preview);
  await expect(ann.bar).toContainText('24 / 28');
  await expect(ann.button('Blinded')).toBeVisible();
  expectNoErrors(gm, ann);
});

test('with no map, the GM states range and cover, and a hero closes in, shoots and dives', async ({
  browser,
  server,
}) => {
  const gm = await openSample(browser, server.hostLink);
  const invitation = await gm.invitation();
  await gm.press(/^Scenes/);
  await gm.page.getByRole('menuitem', { name: 'New scene' }).click();
  await gm.page.getByRole('radio', { name: 'No map' }).click();
  const ann = await seatPlayer(browser, invitation, 'Ann', 'Mara Voss');
  await gm.press('Create');
  await gm.press('Add heroes and NPCs');
  await gm.press(/Mara Voss$/, gm.page.getByRole('dialog'));
  await gm.press('Goon', gm.page.getByRole('dialog'));
  await gm.page.keyboard.press('Escape');
  const card = (seat: Seat, name: string) => seat.region('Board').getByRole('listitem', { name });
  await expect(card(ann, 'Goon')).toContainText('30 ft from Mara');
  await expect(ann.page.getByTestId('map')).toHaveCount(0);

  await gm.press('Range and cover of Goon');
  await gm.fill('Feet', 120);
  await gm.page.getByRole('radio', { name: 'Half' }).click();
  await gm.press('Range and cover of Goon');
  await expect(card(ann, 'Goon')).toContainText('120 ft from Mara · Half cover');
  await gm.startCombat(['Mara Voss']);
  await ann.press('Goon', card(ann, 'Goon'));
  await expect(ann.preview).toContainText('Long range');
  await ann.press('Cancel');
  await ann.press('Close in on Goon');
  await expect(card(ann, 'Goon')).toContainText('90 ft from Mara');
  await ann.press('Goon', card(ann, 'Goon'));
  await expect(ann.preview).toContainText('Defense from half cover');
  await expect(ann.preview).toContainText('50%');
  await ann.press('Fire', ann.preview);
  await expect(gm.log).toContainText('Mara Voss shoots Goon');

  await gm.press('Area effect');
  await gm.press('Dives');
  await gm.press('Mara Voss', card(gm, 'Mara Voss'));
  await gm.press('Apply', gm.preview);
  await ann.press('Dive');
  await expect(gm.log).toContainText('Mara Voss dives clear, and is safe.');
  expectNoErrors(gm, ann);
});
