import { pictureOf } from '../server/test/support/maps.ts';
import { Seat } from './support/seat.ts';
import { expect, test } from './support/server.ts';

type Point = [number, number];

/** A seat drags between the middles of squares, and walls run between their corners. */
const dragCorners = (gm: Seat, ...[from, to]: [Point, Point]): Promise<void> =>
  gm.drag([from[0] - 0.5, from[1] - 0.5], [to[0] - 0.5, to[1] - 0.5]);

async function takeUp(gm: Seat, tool: string, swatch?: string): Promise<void> {
  await gm.press(tool, gm.page.getByRole('toolbar', { name: 'Editing tools' }));
  if (swatch) await gm.press(swatch, gm.region('Palette'));
}

test('a GM prepares a scene from a bare picture', async ({ browser, server }) => {
  const gm = await Seat.open(browser, server.hostLink);
  await gm.press('New campaign');
  await gm.fill('Campaign name', 'The depot job');
  await expect(gm.page.getByTestId('map')).toBeVisible();
  await gm.page
    .getByLabel('Map file')
    .setInputFiles({ name: 'Depot.png', mimeType: 'image/png', buffer: await pictureOf(2000, 1400) });
  await gm.page.getByLabel('Columns').fill('20');
  await gm.press('Use this grid');
  await expect(gm.page.getByRole('img', { name: 'Map of Depot' })).toBeVisible();
  await expect(gm.page.getByRole('dialog')).toHaveCount(0);

  // Three rooms in a row: a hall, an office behind a door, and a vault behind a secret one.
  await gm.press('Edit the map');
  await takeUp(gm, 'Room', 'Brick');
  await gm.press('Fit the map');
  await dragCorners(gm, [2, 2], [8, 8]);
  await dragCorners(gm, [8, 2], [13, 8]);
  await dragCorners(gm, [13, 2], [16, 8]);
  await expect(gm.log.getByText('Added 4 walls.')).toHaveCount(3);

  await takeUp(gm, 'Doors and windows', 'Door');
  await gm.clickPoint([8, 4.5]);
  await takeUp(gm, 'Doors and windows', 'Secret');
  await gm.clickPoint([13, 6.5]);
  await expect(gm.log.getByText('Added 1 door.')).toHaveCount(2);

  await takeUp(gm, 'Props', 'Crate');
  await gm.clickSquare([10, 3]);
  await gm.clickSquare([4, 4]);
  await expect(gm.log.getByText('Added 1 crate.')).toHaveCount(2);
  await gm.page.keyboard.press('Control+z');
  await expect(gm.log.locator('del')).toHaveText(['Added 1 crate.']);

  await takeUp(gm, 'Lights');
  await gm.clickSquare([10, 5]);
  await expect(gm.log).toContainText('Added 1 light.');

  // The rooms share two walls, each of which a door has cut in two.
  await takeUp(gm, 'Select');
  await dragCorners(gm, [1, 1], [17, 9]);
  await expect(gm.region('Palette').getByRole('heading')).toHaveText('12 walls, 2 doors, 1 crate and 1 light');
  await gm.clickPoint([13, 6.5]);
  await expect(gm.page.getByRole('checkbox', { name: 'Secret' })).toBeChecked();
  await gm.press('Done');

  const cast: Record<string, Point> = { 'Mara Voss': [4, 4], Goon: [11, 6] };
  for (const [name, square] of Object.entries(cast)) {
    await gm.press('Add heroes and NPCs');
    await gm.press(name, gm.page.getByRole('dialog'));
    await gm.clickSquare(square);
    await expect(gm.log).toContainText(name);
  }
  expect(gm.errors).toEqual([]);
});
