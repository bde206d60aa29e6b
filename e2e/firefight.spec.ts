import { openSample, type Seat, seatPlayer } from './support/seat.ts';
import { expect, test } from './support/server.ts';

/** The GM passes every turn until it is this creature's. */
async function skipTo(gm: Seat, name: string): Promise<void> {
  for (
    let turn = await gm.turn.getAttribute('aria-label');
    turn !== name;
    turn = await gm.turn.getAttribute('aria-label')
  ) {
    await gm.press(/^(End|Next) turn$/, gm.bar);
    await expect(gm.turn).not.toHaveAccessibleName(turn ?? '');
  }
}

async function shoot(seat: Seat, square: [number, number]): Promise<void> {
  await seat.clickSquare(square);
  await seat.press('Fire', seat.preview);
  await expect(seat.button('Shoot')).toBeDisabled();
}

test('a GM and two players fight through the sample, and through a crash in mid-dive', async ({ browser, server }) => {
  const gm = await openSample(browser, server.hostLink);
  const invitation = await gm.invitation();
  const ann = await seatPlayer(browser, invitation, 'Ann', 'Mara Voss');
  const bo = await seatPlayer(browser, invitation, 'Bo', 'Jun Okada');

  await test.step('outside combat everyone moves freely', async () => {
    await bo.drag([11, 6], [12, 7]);
    await expect(ann.log).toContainText('Jun Okada moves 5 ft.');
  });

  await test.step('the GM sets surprise and the order', async () => {
    await gm.startCombat(['Mara Voss', 'Goon', 'Enforcer', 'Jun Okada'], ['Robber']);
    await expect(gm.button('Lookout', gm.region('Initiative'))).toBeVisible();
    await expect(ann.region('Initiative').getByRole('listitem')).toHaveCount(8);
    await expect(ann.log).toContainText('Robber is surprised.');
  });

  await test.step('a player cannot act out of turn', async () => {
    await bo.clickSquare([13, 7]);
    await expect(bo.page.getByRole('alert')).toContainText('It is not Jun Okada’s turn.');
  });

  await test.step('Mara moves, sees her odds through cover, fires and reloads', async () => {
    await ann.clickSquare([12, 10]);
    await expect(ann.bar).toContainText('25 ft left');
    await ann.clickSquare([18, 8]);
    for (const line of [
      '50%',
      'Dexterity +3, Proficiency +2',
      'Defense from half cover',
      'PV 2 vs AV 3: cover holds',
      '1d10+3',
    ]) {
      await expect(ann.preview).toContainText(line);
    }
    await ann.press('Fire', ann.preview);
    await expect(bo.log).toContainText('Mara Voss shoots Gangster');
    await expect(ann.bar).toContainText('20 / 21 rounds');
    await ann.press('Reload');
    await expect(ann.bar).toContainText('21 / 21 rounds');
    await ann.press('End turn');
  });

  await test.step('the Goon runs past Jun, whose opportunity attack survives a reload', async () => {
    await gm.expectTurn('Goon');
    await gm.clickSquare([13, 8]);
    await expect(gm.bar).not.toContainText('30 ft left');
    await gm.clickSquare([15, 8]);
    await expect(bo.region('Opportunity Attack')).toBeVisible();
    await bo.page.reload();
    await bo.press(/^Unarmed Strike/, bo.region('Opportunity Attack'));
    await expect(ann.log).toContainText('Jun Okada attacks Goon');
    await expect(gm.region('Opportunity Attack')).toBeHidden();
    await gm.drag([15, 8], [22, 9]);
    await expect(gm.log).toContainText('The GM moves Goon.');
    await gm.press('End turn');
  });

  await test.step('the Enforcer throws a grenade, and the server dies while the dives are chosen', async () => {
    await gm.expectTurn('Enforcer');
    await gm.press('Fragmentation Grenade');
    // Wherever it scatters to from here, it catches both Mara and Tobias.
    await gm.clickSquare([12, 11]);
    await expect(gm.preview).toContainText('Catches Jun, Mara and Tobias');
    await gm.press('Throw', gm.preview);
    await ann.press('Dive', ann.region('Dive for Cover'));
    const mara = (seat: Seat) => seat.region('Dive for Cover').getByRole('listitem', { name: 'Mara Voss' });
    await expect(mara(gm)).toContainText(/Dives|Drops flat/);

    await server.kill();
    for (const seat of [gm, ann, bo]) await expect(seat.page.getByText('Reconnecting…')).toBeVisible();
    await server.restart();
    for (const seat of [gm, ann, bo]) {
      await expect(seat.page.getByText('Reconnecting…')).toBeHidden();
      await expect(mara(seat)).toContainText(/Dives|Drops flat/);
    }

    const prompt = gm.region('Dive for Cover');
    while (await prompt.isVisible()) {
      const before = await prompt.getByRole('status').innerText();
      if ((await gm.button('Dive', prompt).count()) === 0) await gm.press('Answer for Jun');
      await gm.button('Dive', prompt).first().click();
      await expect(prompt.getByRole('status').filter({ hasText: before })).toBeHidden();
    }
    await expect(ann.log).toContainText(/Mara Voss (dives \d+ ft|drops flat)/);
    await expect(ann.log.getByText('throws a Fragmentation Grenade')).toHaveCount(1);
  });

  await test.step('the GM undoes the whole throw, dives and all', async () => {
    await gm.button('Undo', gm.log).last().click();
    await expect(gm.button('Fragmentation Grenade')).toBeEnabled();
    await expect(ann.log.locator('del').first()).toContainText('throws a Fragmentation Grenade');
    await expect(ann.bar).toContainText('28 / 28');
    await expect(ann.button('Dash')).toBeVisible();
  });

  await test.step('the GM sets ammunition, conditions and hit points directly', async () => {
    await gm.edit([12, 10], async () => {
      await gm.fill('Rounds in 9mm Semi-Auto Pistol', 19);
      await gm.press('Deafened');
    });
    await expect(ann.bar).toContainText('19 / 21 rounds');
    await expect(ann.button('Deafened')).toBeVisible();
    await gm.edit([12, 13], () => gm.fill('Hit points', 0));
    await expect(ann.log).toContainText('Tobias Kerr drops to 0 hit points: Unconscious and dying.');
    for (const square of [
      [22, 9],
      [20, 11],
      [20, 13],
    ] as const)
      await gm.edit(square, () => gm.fill('Hit points', 0));
    await gm.edit([18, 8], () => gm.fill('Hit points', 1));
    await gm.press('Enforcer', gm.region('Initiative'));
  });

  await test.step('round after round, the heroes finish the last gangster', async () => {
    await bo.more('Reactions', /^Vital Strike/);
    await bo.page.getByRole('menuitemcheckbox', { name: 'Always' }).click();
    let rounds = 0;
    while (rounds < 2 || !(await gm.log.innerText()).includes('Gangster dies.')) {
      rounds++;
      for (const [seat, hero] of [
        [bo, 'Jun Okada'],
        [ann, 'Mara Voss'],
      ] as const) {
        await skipTo(gm, hero);
        await seat.expectTurn(hero);
        if (await seat.button('Reload').isEnabled()) await seat.press('Reload');
        if (!(await gm.log.innerText()).includes('Gangster dies.')) await shoot(seat, [18, 8]);
        await seat.press('End turn');
        await expect(gm.turn).not.toHaveAccessibleName(hero);
      }
    }
    await expect(ann.log).toContainText('Tobias Kerr: death save');
    await expect(ann.log).toContainText('Round 3');
    await gm.press('Turn order');
    await gm.press('End combat');
    for (const seat of [ann, bo]) await expect(seat.region('Initiative')).toBeHidden();
  });

  expect(gm.wasSent('Lookout')).toBe(true);
  for (const seat of [ann, bo]) expect(seat.wasSent('Lookout')).toBe(false);
  expect([gm, ann, bo].flatMap(({ errors }) => errors)).toEqual([]);
});
