import { openSample, seatPlayer } from './support/seat.ts';
import { expect, test } from './support/server.ts';

test('a hero drives the sample’s car, shoots at the getaway car’s driver and tires, and rams it', async ({
  browser,
  server,
}) => {
  const gm = await openSample(browser, server.hostLink);
  const ann = await seatPlayer(browser, await gm.invitation(), 'Ann', 'Mara Voss');
  await gm.edit([24, 8], async () => {
    await gm.page.getByRole('radio', { name: 'Crew' }).click();
    await gm.page.getByRole('combobox', { name: 'Seat someone' }).selectOption({ label: 'Robber' });
  });
  await expect(gm.bar).toContainText('Robber drives');

  await ann.clickSquare([8, 11]);
  await ann.press('Drive Ines’s car');
  await expect(ann.button('Vehicle')).toBeVisible();
  await ann.clickSquare([12, 17]);
  await expect(ann.log).toContainText('Mara Voss drives');
  await gm.startCombat(['Mara Voss', 'Robber']);
  await ann.expectTurn('Mara Voss');
  await ann.clickSquare([24, 17]);
  await expect(ann.log).toContainText('Mara Voss drives 60 ft.');
  await expect(ann.bar).toContainText('60 ft left');

  await ann.clickSquare([24, 8]);
  await expect(ann.preview).toContainText('Moving vehicle');
  await ann.press('Tires', ann.preview);
  await expect(ann.preview).toContainText('vs AV 1: the tires');
  await ann.press('Aim at Robber', ann.preview);
  await expect(ann.preview).toContainText('Getaway car');
  await ann.page.keyboard.press('Escape');

  await ann.press('Ram');
  await ann.press('Target Getaway car');
  await expect(ann.preview).toContainText('PV 2 vs AV 2');
  await ann.press('Ram', ann.preview);
  await expect(ann.log).toContainText('Ines’s car crashes into Getaway car at low speed.');
  await expect(ann.button('Vehicle')).toContainText('Stopped');
  expect([...gm.errors, ...ann.errors]).toEqual([]);
});

test('the GM makes a vehicle of their own, and puts it on the map', async ({ browser, server }) => {
  const gm = await openSample(browser, server.hostLink);
  await gm.press('Vehicles');
  await gm.page.getByLabel('Find a vehicle').fill('pickup');
  await gm.press('Make a copy of Pickup Truck');
  await gm.page.getByLabel('Vehicle name').fill('Technical');
  await gm.page.getByRole('spinbutton', { name: 'Armor Value' }).fill('3');
  await gm.page.getByRole('combobox', { name: 'Mount a weapon' }).selectOption({ label: 'Heavy Machine Gun' });
  await gm.press('Keep as a copy');
  await gm.press('Vehicles');
  await gm.press('Technical');
  await gm.clickSquare([24, 3]);
  await expect(gm.log).toContainText('Technical enters the scene.');
  await gm.clickSquare([25, 4]);
  await expect(gm.bar).toContainText('Defense 5 · AV 3');
  expect(gm.errors).toEqual([]);
});
