import { openSample, PHONE, Seat } from './support/seat.ts';
import { expect, test } from './support/server.ts';

test('on a phone, a player builds a hero with the GM away, levels it, and halves a hit by a reaction', async ({
  browser,
  server,
}) => {
  const gm = await openSample(browser, server.hostLink);
  const [table, invitation] = [gm.page.url(), await gm.invitation()];
  await gm.page.goto('about:blank');

  const ann = await Seat.open(browser, invitation, PHONE);
  await ann.join('Ann');
  await ann.press('Build a hero');
  const builder = ann.page.getByRole('dialog');
  const pick = async (group: string | RegExp, ...names: (string | RegExp)[]): Promise<void> => {
    for (const name of names) await ann.press(name, builder.getByRole('group', { name: group }));
  };
  await builder.getByLabel('Name', { exact: true }).fill('Noor Haddad');
  await ann.press(/^Scrapper /);
  await ann.press('Next');
  await ann.press(/^Rural Family /);
  await pick('2 languages', 'English', 'Arabic');
  await pick('1 ability', 'Constitution');

  await ann.press('Close', builder);
  await expect(ann.button('Go on with your draft')).toBeVisible();
  await ann.page.reload();
  await ann.press('Go on with your draft');
  await expect(builder.getByLabel('Name', { exact: true })).toHaveValue('Noor Haddad');
  await ann.press('Profession');
  await ann.press(/^Military /);
  await ann.press('Next');
  await ann.press('Arrange for my class');
  await ann.press('Finish');
  await expect(ann.button('Finish hero')).toBeDisabled();
  await expect(ann.region('Finish')).toContainText('Scrapper: choose');
  await ann.press('Fill in the rest');
  await builder.getByText('Shopping').click();
  await ann.press('Ask for SMG');
  expect(await builder.evaluate((dialog) => dialog.scrollWidth)).toBeLessThanOrEqual(PHONE.width);
  await ann.press('Finish hero');
  await expect(ann.bar).toContainText('Noor Haddad');

  await gm.page.goto(table);
  await gm.press('Heroes');
  await gm.press('Refuse Noor Haddad the SMG');
  const noor = gm.page.getByRole('listitem', { name: 'Noor Haddad' });
  for (const level of [4, 5]) {
    await gm.press('Milestone', noor);
    await expect(noor).toContainText(`May reach ${level}`);
  }
  await gm.press('Close');

  await ann.press('Level up');
  await expect(ann.region('What changes')).toContainText('Roll With It');
  await builder.getByLabel('Find a feat').fill('Hardy');
  await ann.press(/^Hardy /);
  await builder.getByLabel('Find a feat').fill('Great Cook');
  await ann.press(/^Great Cook /);
  await ann.press('Save');
  await expect(gm.log).toContainText('Noor Haddad is now level 5');

  await expect(builder).toHaveCount(0);
  const full = Number(/\d+ \/ (\d+)/.exec(await ann.bar.innerText())?.[1]);
  await gm.startCombat(['Gangster']);
  await gm.setPhysicalDice('Everyone');
  // She arrived beside Mara.
  await gm.clickSquare([12, 10]);
  await gm.press('Fire', gm.preview);
  await gm.fill('Face of the d20', 19);
  await gm.fill('Face of the d6', '6');
  await expect(ann.region('Roll With It')).toContainText('Halve 9 damage?');
  await ann.press('Use it', ann.region('Roll With It'));
  await expect(gm.log).toContainText('Roll With It');
  // Halved to 4, less 3 for Tough as Nails.
  await expect(ann.bar).toContainText(`${full - 1} / ${full}`);
  expect([...gm.errors, ...ann.errors]).toEqual([]);
});
