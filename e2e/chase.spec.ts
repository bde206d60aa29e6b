import { openSample, PHONE, type Seat, seatPlayer } from './support/seat.ts';
import { expect, test } from './support/server.ts';

const GANG = ['Goon', 'Gangster', 'Enforcer', 'Robber'];
const ORDER = ['Ines Rocha', ...GANG, 'Mara Voss', 'Jun Okada', 'Tobias Kerr'];

const points = (seat: Seat, side: string) => seat.page.getByLabel(`Points of ${side}`, { exact: true });

test('the gang flees the warehouse by car, and is run down through a server restart', async ({ browser, server }) => {
  const gm = await openSample(browser, server.hostLink);
  const ann = await seatPlayer(browser, await gm.invitation(), 'Ann', 'Ines Rocha');
  await gm.startCombat([...ORDER, 'Lookout']);

  await test.step('the GM sets up the getaway, with a secret round limit', async () => {
    await gm.press('Start a chase');
    await gm.press('Take Getaway car', gm.region('Prey'));
    await gm.press('Take Ines’s car', gm.region('Predators'));
    await gm.press('Goon drives');
    await gm.press('Ines Rocha drives');
    await expect(gm.page.getByLabel('Chase DC')).toHaveValue('13');
    await gm.fill('Round limit', 7);
    await gm.press('Secret');
    // No run of luck can then end it early.
    await gm.fill('Difference limit', '');
    await gm.press('Start the chase');
  });

  await test.step('the fight has a last round, in which the gang cannot attack', async () => {
    await expect(ann.region('Making a run for it')).toBeVisible();
    await gm.pass(['Ines Rocha']);
    await gm.expectTurn('Goon');
    await gm.clickSquare([11, 6]);
    await expect(gm.preview).toContainText('cannot attack');
    await gm.press('Cancel');
    await gm.pass([...ORDER.slice(1), 'Lookout']);
  });

  await test.step('the chase opens in the same order, and the GM plans ahead', async () => {
    await expect(ann.region('Complication')).toContainText('What lies ahead?');
    await expect(ann.region('Initiative').getByRole('listitem')).toHaveText(
      ORDER.map((name) => RegExp(name.split(' ')[0])),
    );
    await expect(gm.region('Initiative')).toContainText('1 of 7');
    await expect(ann.region('Initiative')).not.toContainText(' of ');
    await gm.press('Plan ahead');
    await gm.press('Add from a table');
    await gm.page.getByRole('menuitem', { name: /^Highway/ }).click();
    await expect(gm.button('Drop Highway')).toBeVisible();
    await gm.press('Plan ahead (1)');
    await gm.press('Potholes');
    await expect(ann.region('Complication')).toContainText(/Potholes.*Ines: Dexterity save -?\d+/);
    expect(ann.wasSent('"plan":[{')).toBe(false);
  });

  await test.step('Ines sees her odds, and her own idea waits for the GM through a crash', async () => {
    await expect(ann.button(/^Let the suspension take it/)).toContainText(/\d+% to gain 1/);
    const desk = ann.page.viewportSize() ?? PHONE;
    await ann.page.setViewportSize(PHONE);
    for (const control of [ann.page.getByLabel('Your idea'), ann.button('Gain ground')])
      await expect(control).toBeInViewport({ ratio: 1 });
    await ann.page.setViewportSize(desk);
    await ann.fill('Your idea', 'I cut through the car wash');
    await expect(gm.region('Gain ground')).toContainText('Ines Rocha has an idea');
    const score = await ann.region('Score').innerText();

    await server.kill();
    for (const seat of [gm, ann]) await expect(seat.page.getByText('Reconnecting…')).toBeVisible();
    await server.restart();
    for (const seat of [gm, ann]) await expect(seat.page.getByText('Reconnecting…')).toBeHidden();
    await ann.page.reload();
    await expect(ann.region('Score')).toHaveText(score, { useInnerText: true });

    await gm.press('Pick the contest');
    await gm.page.getByLabel('Against', { exact: true }).selectOption('Perception');
    await gm.press('Allow it');
    await expect(ann.button(/^I cut through the car wash/)).toBeVisible();
    await ann.page.keyboard.press('Shift+Digit2');
    await expect(ann.button(/^Let the suspension take it/)).toHaveAttribute('aria-pressed', 'true');
    await ann.page.keyboard.press('Shift+Digit1');
    await expect(ann.button(/^I cut through the car wash/)).toHaveAttribute('aria-pressed', 'true');
    await ann.page.keyboard.press('g');
    await expect(gm.log).toContainText('resists (Perception)');
    await expect(ann.button('Brace')).toBeDisabled();
    await ann.press('End turn');
  });

  await test.step('the gang acts as one, and the GM gives a point', async () => {
    await gm.expectTurn('Goon');
    await gm.press('Who');
    for (const name of GANG.slice(1)) await gm.press(name, gm.page.getByRole('group', { name: /^Acting as one/ }));
    await gm.press('4 as one');
    await expect(gm.button(/^Let the suspension take it/)).toContainText('(advantage)');
    await gm.press('Gain ground');
    await expect(ann.log).toContainText('Robber acts as one with Goon.');
    await gm.pass(['Goon']);
    await gm.expectTurn('Mara Voss');
    const before = Number(await points(gm, 'Predators').innerText());
    await gm.press('Give a point to Predators');
    await expect(points(ann, 'Predators')).toHaveText(String(before + 1));
  });

  await test.step('a passenger lines up a shot with combat’s own preview, and the next round comes as planned', async () => {
    await gm.press('Robber', gm.region('Chase'));
    await expect(gm.preview).toContainText('Moving vehicle');
    await gm.press('Cancel');
    await gm.pass(ORDER.slice(-3));
    await gm.press('As planned');
    await expect(ann.region('Complication')).toContainText(/Round 2 complication.*Highway/);
    await ann.press('Brace');
    await expect(gm.log).toContainText('Ines Rocha braces');
  });

  await test.step('the gang is caught, and the GM puts everyone back on the map', async () => {
    await gm.press('Run the chase');
    await gm.page.getByRole('radio', { name: 'End' }).click();
    await gm.press('Give it to Predators');
    await expect(ann.region('Outcome')).toContainText('Caught');
    await gm.press('Fight it out');
    await expect(gm.page.getByText('Click where the prey is caught')).toBeVisible();
    await gm.clickSquare([25, 5]);
    await expect(gm.page.getByText('Click where the predators come from')).toBeVisible();
    await gm.clickSquare([25, 11]);
    await expect(ann.page.getByTestId('map')).toBeVisible();
    await expect(ann.region('Run to ground')).toBeVisible();
    await ann.expectTurn('Ines Rocha');
    await ann.press('End turn');
    await gm.expectTurn('Goon');
    await expect(gm.bar).toContainText('Exhaustion 2');
  });

  await test.step('the gang means to run again', async () => {
    await gm.press('Flee again');
    await gm.press('Run as the round ends');
    await expect(ann.region('Run to ground')).toContainText('a group check of Athletics, DC 13');
  });

  expect([...gm.errors, ...ann.errors]).toEqual([]);
});
