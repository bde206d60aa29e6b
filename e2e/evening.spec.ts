import { INK, PHONE, Seat } from './support/seat.ts';
import { expect, test } from './support/server.ts';

const [NOOR, WADE] = ['Noor Haddad', 'Wade Okoro'];
const DOOR = [17, 10.5] as const;
const OFFICE = [20.5, 10.3] as const;
const ENFORCER = [19, 10] as const;

/** A player joins and builds a hero. Left to the builder, its background and profession would be random. */
async function buildHero(seat: Seat, player: string, hero: string, heroClass: string): Promise<void> {
  await seat.join(player);
  await seat.press('Build a hero');
  await seat.page.getByLabel('Name', { exact: true }).fill(hero);
  for (const choice of [heroClass, 'Rural Family', 'Military']) {
    await seat.press(new RegExp(`^${choice} `));
    await seat.press('Next');
  }
  await seat.press('Fill in the rest');
  await seat.press('Finish hero');
  await expect(seat.bar).toContainText(hero);
}

/** Whether the map has anything but unexplored ground at a point. */
async function shows(seat: Seat, point: readonly [number, number]): Promise<boolean> {
  const [red = 0] = await seat.colourAt(point);
  return red > INK[0];
}

test('a GM and two players play a whole evening, stop the server, and resume', async ({ browser, server }) => {
  const gm = await Seat.open(browser, server.hostLink);

  await test.step('the GM makes a campaign, and draws two rooms with a guard behind a door', async () => {
    await gm.newCampaign('The depot job');
    await gm.press('Draw one');
    await gm.takeUp('Room', 'Brick');
    await gm.dragCorners([12, 7], [17, 13]);
    await gm.dragCorners([17, 7], [22, 13]);
    await expect(gm.log.getByText('Added 4 walls and 1 floor.')).toHaveCount(2);
    await gm.takeUp('Doors and windows', 'Door');
    await gm.clickPoint(DOOR);
    await expect(gm.log).toContainText('Added 1 door.');
    await gm.press('Done');
    await gm.add('Enforcer', ENFORCER);
  });

  const invitation = await gm.invitation();
  const ann = await Seat.open(browser, invitation);
  const bo = await Seat.open(browser, invitation, PHONE);

  const log = (line: string | RegExp): Promise<void> => expect(ann.log).toContainText(line);

  await test.step('each player builds a hero, and the GM grants a rifle', async () => {
    await buildHero(ann, 'Ann', NOOR, 'Sharpshooter');
    await buildHero(bo, 'Bo', WADE, 'Commando');
    await log('asks the GM for: Assault Carbine Rifle, 2 × Fragmentation Grenade and Assault Rifle.');
    await gm.press('Heroes');
    await gm.press(`Grant ${WADE} the Assault Carbine Rifle`);
    await gm.press('Close');
    await log(`The GM grants ${WADE} the Assault Carbine Rifle.`);
  });

  await test.step('they explore, and know nothing of the guard until the door opens', async () => {
    await ann.drag([15, 10], [14, 10]);
    await log(`${NOOR} moves 5 ft.`);
    expect(await shows(ann, OFFICE)).toBe(false);
    for (const player of [ann, bo]) expect(player.wasSent('"name":"Enforcer"')).toBe(false);
    await bo.button('Open the door').tap();
    await expect.poll(() => shows(ann, OFFICE)).toBe(true);
    for (const player of [ann, bo]) await expect.poll(() => player.wasSent('"name":"Enforcer"')).toBe(true);
  });

  await test.step('they fight a round, partly with dice rolled by hand', async () => {
    await gm.startCombat([NOOR, WADE, 'Enforcer']);
    await ann.expectTurn(NOOR);
    await ann.clickSquare(ENFORCER);
    await expect(ann.preview).toContainText(`${WADE} in the way`);
    // Her best shot and Wade's together leave the guard standing.
    await ann.press('Fire', ann.preview);
    await log(`${NOOR} shoots Enforcer`);
    await gm.setPhysicalDice('Everyone');
    await ann.press('End turn');

    await bo.expectTurn(WADE);
    await bo.tapSquare(ENFORCER);
    await bo.button('Fire').tap();
    await bo.fill('Face of the d20', 15);
    await bo.fill('Face of the d10', 4);
    await expect(gm.log).toContainText('Enforcer takes 6');
    await bo.button('End turn').tap();

    await gm.expectTurn('Enforcer');
    await gm.clickSquare([16, 10]);
    await gm.press('Fire', gm.preview);
    await gm.fill('Face of the d20', 15);
    await gm.fill('Face of the d8', 8);
    await expect(bo.bar).toContainText('5 / 15');
    await gm.setPhysicalDice('Nobody');
  });

  await test.step('the heroes run for it, and get away', async () => {
    await gm.press('Start a chase');
    await gm.page.getByRole('radio', { name: 'The heroes run' }).click();
    await gm.press('Start the chase');
    await expect(bo.region('Making a run for it')).toBeVisible();
    await gm.pass(['Enforcer']);
    await gm.press('Straightaway');

    await ann.press('Gain ground');
    await log('Enforcer resists (Endurance)');
    await ann.press('End turn');
    await expect(bo.button('Gain ground')).toBeInViewport({ ratio: 1 });
    await bo.button('Brace').tap();
    await log(`${WADE} braces`);
    await bo.button('End turn').tap();

    // The round has not ended, so no run of luck has ended the chase.
    await gm.expectTurn('Enforcer');
    await gm.press('Run the chase');
    await gm.page.getByRole('radio', { name: 'End' }).click();
    await gm.press('Give it to Prey');
    await expect(bo.region('Outcome')).toContainText('Escaped');
    await gm.press('Move on');
    await expect(gm.page.getByText('Click where they arrive')).toBeVisible();
    await gm.clickSquare([5, 10]);
  });

  await test.step('back on the map, the phone has its hero in sight', async () => {
    await expect(bo.bar).toContainText('Not in a fight');
    await expect.poll(() => shows(bo, [7.5, 8.5])).toBe(true);
    await bo.tapSquare([7, 8]);
    await bo.tapSquare([7, 8]);
    await log(`${WADE} moves`);
  });

  await test.step('they rest an hour, then a night', async () => {
    await gm.press('Time and rest');
    await gm.page.getByLabel(`Hit Dice that ${WADE} spends`).fill('1');
    await gm.press('Short rest');
    await log(`${WADE} regains`);
    await expect(gm.page.getByRole('dialog')).toHaveCount(0);
    await gm.press('Time and rest');
    await gm.press('Long rest');
    await expect(ann.page.locator('.scene-card')).toContainText('Day 1, 17:00');
    await expect(bo.bar).toContainText('15 / 15');
  });

  await test.step('a milestone takes both to level 2', async () => {
    await gm.press('Heroes');
    await gm.press('Milestone for everyone');
    await gm.press('Close');
    for (const player of [ann, bo]) {
      await player.press('Level up');
      await expect(player.region('What changes')).toContainText('1 → 2');
      await player.press('Fill in the rest');
      await player.press('Save');
    }
    for (const hero of [NOOR, WADE]) await log(`${hero} is now level 2`);
  });

  await test.step('the host stops the server, and next week all is as they left it', async () => {
    const table = ann.page.url();
    for (const { page } of [gm, ann, bo]) await page.goto('about:blank');
    await server.stop();
    await server.restart();

    await gm.page.goto(server.hostLink);
    await gm.page.getByRole('link', { name: /^The depot job 2 players/ }).click();
    await expect(gm.log).toContainText(`${WADE} is now level 2`);
    await ann.page.goto(table);
    await bo.page.goto(invitation);
    await expect(ann.bar).toContainText(/Noor Haddad.*19 \/ 19/);
    await expect(bo.bar).toContainText(/Wade Okoro.*27 \/ 27.*20 \/ 21 rounds/);
    await expect(ann.page.locator('.scene-card')).toContainText('Day 1, 17:00');
    await expect.poll(() => shows(ann, OFFICE)).toBe(true);
    await ann.clickSquare([4, 13]);
    await expect(gm.log.getByText(`${NOOR} moves`)).toHaveCount(2);
  });

  expect([gm, ann, bo].flatMap(({ errors }) => errors)).toEqual([]);
});
