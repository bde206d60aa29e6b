import { pictureOf } from '../server/test/support/maps.ts';
import { Seat, seatPlayer } from './support/seat.ts';
import { expect, test } from './support/server.ts';

type Point = [number, number];

/** How much of the picture shows at each point. It is red or white all over, so its red says how deep the fog is. */
const shadesOf = (seat: Seat, ...points: Point[]): Promise<string[]> =>
  Promise.all(
    points.map(async (point) => {
      const [red = 0] = await seat.colourAt(point);
      return red > 200 ? 'clear' : red > 30 ? 'dimmed' : 'black';
    }),
  );

test('a GM prepares a scene from a bare picture, and a player explores it', async ({ browser, server }) => {
  const gm = await Seat.open(browser, server.hostLink);
  await gm.newCampaign('The depot job');
  await gm.page
    .getByLabel('Map file')
    .setInputFiles({ name: 'Depot.png', mimeType: 'image/png', buffer: await pictureOf(2000, 1400) });
  await gm.page.getByLabel('Columns').fill('20');
  await gm.press('Use this grid');
  await expect(gm.page.getByRole('img', { name: 'Map of Depot' })).toBeVisible();
  await expect(gm.page.getByRole('dialog')).toHaveCount(0);

  // Three rooms in a row: a hall, an office behind a door, and a vault behind a secret one.
  await gm.press('Edit the map');
  await gm.takeUp('Room', 'Brick');
  await gm.press('Fit the map');
  await gm.dragCorners([2, 2], [8, 8]);
  await gm.dragCorners([8, 2], [13, 8]);
  await gm.dragCorners([13, 2], [16, 8]);
  await expect(gm.log.getByText('Added 4 walls.')).toHaveCount(3);

  await gm.takeUp('Doors and windows', 'Door');
  await gm.clickPoint([8, 4.5]);
  await gm.takeUp('Doors and windows', 'Secret');
  await gm.clickPoint([13, 6.5]);
  await expect(gm.log.getByText('Added 1 door.')).toHaveCount(2);

  await gm.takeUp('Props', 'Crate');
  await gm.clickSquare([10, 3]);
  await gm.clickSquare([4, 4]);
  await expect(gm.log.getByText('Added 1 crate.')).toHaveCount(2);
  await gm.page.keyboard.press('Control+z');
  await expect(gm.log.locator('del')).toHaveText(['Added 1 crate.']);
  await gm.page.keyboard.press('Control+Shift+z');
  await expect(gm.log.getByText('Added 1 crate.', { exact: true })).toHaveCount(3);
  await gm.press('Undo', gm.page.getByRole('toolbar', { name: 'Editing the map' }));
  await expect(gm.button('Redo')).toBeEnabled();

  await gm.takeUp('Lights');
  await gm.clickSquare([10, 5]);
  await expect(gm.log).toContainText('Added 1 light.');
  await expect(gm.button('Redo')).toBeDisabled();

  // The rooms share two walls, each of which a door has cut in two.
  await gm.takeUp('Select');
  await gm.dragCorners([1, 1], [17, 9]);
  await expect(gm.region('Palette').getByRole('heading')).toHaveText('12 walls, 2 doors, 1 crate and 1 light');
  await gm.clickPoint([13, 6.5]);
  await expect(gm.page.getByRole('checkbox', { name: 'Secret' })).toBeChecked();
  await gm.press('Done');

  await gm.add('Mara Voss', [4, 4]);
  await gm.add('Goon', [11, 6]);
  await gm.add('Hitman', [15, 6]);

  // From the hall, a player knows of neither the rooms beyond nor who is in them.
  const ann = await seatPlayer(browser, await gm.invitation(), 'Ann', 'Mara Voss');
  await expect(ann.page.getByRole('img', { name: 'Map of Depot' })).toBeVisible();
  await expect.poll(() => shadesOf(ann, [4.3, 3.3], [11.3, 5.3])).toEqual(['clear', 'black']);
  await ann.clickSquare([7, 4]);
  await expect(ann.log).toContainText('Mara Voss moves 15 ft.');
  expect(ann.wasSent(/"name":"Goon"|"kind":"crate"/)).toBe(false);

  await ann.clickPoint([8, 4.5]);
  await expect.poll(() => ann.wasSent(/"name":"Goon"/)).toBe(true);
  await expect.poll(() => shadesOf(ann, [11.3, 5.3], [14.3, 6.3])).toEqual(['clear', 'black']);

  // The secret door is a wall to her until the GM opens it, and the hall stays on her map, dimmed.
  await ann.clickSquare([12, 6]);
  await expect(ann.log.getByText('Mara Voss moves')).toHaveCount(2);
  await expect.poll(() => shadesOf(ann, [3.3, 7.3])).toEqual(['dimmed']);
  expect(ann.wasSent(/"name":"Hitman"|"secret":true/)).toBe(false);
  await gm.clickPoint([13, 6.5]);
  await expect.poll(() => ann.wasSent(/"name":"Hitman"/)).toBe(true);
  expect([...gm.errors, ...ann.errors]).toEqual([]);
});
