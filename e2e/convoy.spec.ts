import { axeFaults, strayControls } from './support/access.ts';
import { openSample, seatPlayer } from './support/seat.ts';
import { expect, test } from './support/server.ts';

test('the party fights the ready convoy: a station, a sideswipe and a leap', async ({ browser, server }) => {
  const gm = await openSample(browser, server.hostLink);
  const ann = await seatPlayer(browser, await gm.invitation(), 'Ann', 'Mara Voss');
  const road = ann.page.getByTestId('road');

  await test.step('one click stages it, and no player loads it', async () => {
    expect(ann.wasSent('Gunnery Station')).toBe(false);
    await gm.press('Settings');
    await gm.page.getByRole('switch', { name: 'Wasteland', exact: true }).click();
    await gm.page.keyboard.press('Escape');
    await expect.poll(() => ann.wasSent('Gunnery Station')).toBe(true);
    await gm.press('Vehicles');
    await expect(gm.button('Ready convoy battle')).toBeVisible();
    expect(ann.wasSent('Old Faithful')).toBe(false);
    await gm.press('Ready convoy battle');
    await expect(ann.button('Vehicle')).toContainText('Old Faithful 200/200');
    await gm.page.keyboard.press('Escape');
  });

  await test.step('the road moves, but not under reduced motion', async () => {
    await expect(road).toHaveCSS('animation-name', 'none');
    await ann.page.emulateMedia({ reducedMotion: 'no-preference' });
    await expect(road).toHaveCSS('animation-name', 'convoy-rush');
    await ann.page.emulateMedia({ reducedMotion: 'reduce' });
  });

  await test.step('the driver drops back to the gun car, and rams it', async () => {
    await gm.startCombat(['Ines Rocha', 'Mara Voss', 'Jun Okada']);
    await gm.press('Sideswipe');
    await gm.press('Target Gun car', gm.preview);
    await expect(gm.preview).toContainText('A run of 25 ft');
    await gm.press('Cancel', gm.preview);
    await gm.clickSquare([11, 7]);
    await expect(ann.log).toContainText('Ines Rocha drives 20 ft.');
    await gm.press('Sideswipe');
    await gm.press('Target Gun car', gm.preview);
    await gm.press('Sideswipe', gm.preview);
    await expect(ann.log).toContainText('Old Faithful slams into Gun car after a run of 5 ft.');
    await expect(ann.button('Vehicle')).toContainText(/19\d\/200/);
    await gm.press('End turn');
  });

  await test.step('a passenger fires the mounted rifle, and leaps across', async () => {
    await ann.expectTurn('Mara Voss');
    await ann.press('Mounted Rifle');
    await ann.press('Target Outrider');
    await expect(ann.preview).toContainText('It has 30 of 30 hit points');
    await ann.press('Target Spiked buggy');
    await ann.press('Fire', ann.preview);
    await expect(ann.log).toContainText('Mounted Rifle');
    await ann.press('Leap');
    await ann.press('Target Gun car', ann.preview);
    await expect(ann.preview).toContainText('55% to hold on');
    expect([...(await axeFaults(ann.page)), ...(await strayControls(ann.page))]).toEqual([]);
    await ann.press('Leap', ann.preview);
    await expect(ann.log).toContainText('Mara Voss leaps across onto Gun car.');
  });

  expect([...gm.errors, ...ann.errors]).toEqual([]);
});
