import { openSample, seatPlayer } from './support/seat.ts';
import { expect, test } from './support/server.ts';

test('a GM changes and accepts a suggested turn, and then lets the gang play itself', async ({ browser, server }) => {
  const gm = await openSample(browser, server.hostLink);
  const ann = await seatPlayer(browser, await gm.invitation(), 'Ann', 'Mara Voss');
  // Surprised heroes have no reactions, so no run of dice can stop the turn to ask for one.
  await gm.startCombat(['Gangster', 'Lookout', 'Mara Voss'], ['Mara Voss', 'Jun Okada', 'Tobias Kerr', 'Ines Rocha']);
  const suggestion = gm.region('Suggested turn');

  await test.step('one key shows the turn, and Escape ignores it', async () => {
    await gm.page.keyboard.press('s');
    await expect(suggestion).toContainText('End the turn');
    await gm.page.keyboard.press('Escape');
    await expect(suggestion).toHaveCount(0);
  });

  await test.step('the GM picks another plan and target, and drops the second shot', async () => {
    await gm.press('Suggest a turn');
    await gm.press('Stay put', suggestion);
    await suggestion.getByLabel('Target').selectOption({ label: 'Target: Tobias Kerr' });
    const shots = suggestion.getByRole('checkbox', { name: /^Shoot Tobias Kerr with the Pocket Pistol \d+% to hit/ });
    await expect(shots).toHaveCount(2);
    await shots.last().uncheck();
    await gm.press('Accept', suggestion);
    await gm.expectTurn('Lookout');
    await expect(ann.log.getByText('Gangster shoots Tobias Kerr')).toHaveCount(1);
  });

  await test.step('the foes play themselves until the GM stops them', async () => {
    await gm.press('Suggest a turn');
    await gm.press('Let play', suggestion);
    await gm.page.getByRole('menuitem', { name: /^All the foes/ }).click();
    await expect(gm.log).toContainText('Lookout is revealed.');
    await gm.press('Stop', gm.region('Playing suggested turns'));
    await expect(gm.region('Playing suggested turns')).toHaveCount(0);
  });

  await expect(ann.button('Suggest a turn')).toHaveCount(0);
  expect([...gm.errors, ...ann.errors]).toEqual([]);
});

test('a GM builds an encounter, forecasts it, cancels, and forecasts a smaller fight', async ({ browser, server }) => {
  const gm = await openSample(browser, server.hostLink);
  const forecast = gm.page.getByRole('dialog', { name: 'Forecast' });
  const budget = gm.region('Opponent budget').getByRole('status');

  await test.step('the GM makes an NPC, and the budget follows as it is placed', async () => {
    await gm.press('Add heroes and NPCs');
    await gm.press('Make an NPC');
    await gm.page.getByLabel('Name', { exact: true }).fill('Doorman');
    await gm.press('Hulk');
    await expect(gm.region('Stat block')).toContainText('Defense 11 · Hit points 42');
    await gm.press('Keep');
    await expect(budget).toContainText('10 heroesDeadly');
    await expect(gm.button('Doorman')).toContainText('+1.5 Deadly');
    await gm.press('Keep the budget in view');
    await gm.press('Doorman');
    await gm.clickSquare([16, 10]);
    await expect(budget).toContainText('11.5 heroesDeadly');
  });

  await gm.press('Forecast', gm.region('Encounter'));
  await expect(forecast.getByRole('table', { name: 'Foes' }).getByRole('rowheader')).toHaveCount(6);
  await gm.press('Cancel', forecast);
  await expect(forecast).toContainText(/Cancelled after \d+ of 200/);

  for (const name of ['Gangster', 'Enforcer', 'Robber', 'Lookout', 'Doorman']) await gm.press(name, forecast);
  await expect(forecast).toContainText('Played 200 of 200', { timeout: 120_000 });
  await expect(gm.region('Chance to win')).toContainText(/(9\d|100)%likely \d+ to \d+%/);
  await expect(gm.region('Rounds')).toContainText(/Usually \d rounds?/);
  await expect(forecast.getByRole('table', { name: 'Heroes' }).getByRole('rowheader')).toHaveCount(4);

  await gm.press('Goon', forecast);
  await expect(forecast).toContainText('No opponent stands in this scene.');
  await gm.press('Close', forecast);
  await expect(gm.log).not.toContainText('initiative');
  expect(gm.errors).toEqual([]);
});
