import { openSample, seatPlayer } from './support/seat.ts';
import { expect, test } from './support/server.ts';

test('a gang loses its leader, breaks, and runs', async ({ browser, server }) => {
  const gm = await openSample(browser, server.hostLink);
  const ann = await seatPlayer(browser, await gm.invitation(), 'Ann', 'Mara Voss');

  await test.step('the GM turns morale on, and names the leader', async () => {
    await gm.press('Settings');
    for (const name of ['GM’s toolkit', 'Morale']) await gm.page.getByRole('switch', { name, exact: true }).click();
    await gm.page.keyboard.press('Escape');
    await expect(gm.log).toContainText('The GM turns on Morale.');
    await gm.edit([15, 7], async () => {
      await gm.page.getByRole('radio', { name: 'Manner' }).click();
      await gm.press('Leader');
      await expect(gm.log).toContainText('and leads its side');
    });
    await gm.startCombat(['Mara Voss', 'Gangster']);
    // With the faces typed in, the check fails whatever the server's dice would do.
    await gm.press('Settings');
    await gm.page.getByRole('radio', { name: 'Everyone' }).click();
    await gm.page.keyboard.press('Escape');
  });

  await test.step('the leader’s fall calls for a check, of which players see nothing', async () => {
    await gm.edit([15, 7], () => gm.fill('Hit points', 0));
    await expect(gm.region('Morale')).toContainText('First ally down · Leader down −4');
    await expect(ann.region('Morale')).toHaveCount(0);
    await gm.press('Roll morale');
    await gm.fill('Face of the d20', 1);
    await expect(ann.log).toContainText('Gangster breaks and flees.');
  });

  await test.step('a broken NPC’s suggested turn is to run', async () => {
    await ann.press(/^End turn/);
    await gm.expectTurn('Gangster');
    await gm.press('Suggest a turn');
    await expect(gm.region('Suggested turn')).toContainText('to get away');
    await expect(gm.region('Suggested turn')).not.toContainText('Shoot');
  });

  await expect(ann.log).not.toContainText('morale');
  expect([...gm.errors, ...ann.errors]).toEqual([]);
});
