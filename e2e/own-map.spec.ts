import { line, pictureOf, vttFile } from '../server/test/support/maps.ts';
import { Seat, seatPlayer } from './support/seat.ts';
import { expect, test } from './support/server.ts';

/** Two rooms, with a closed door in the wall between them. */
const twoRooms = async () =>
  vttFile(
    {
      line_of_sight: [line([6, 0], [6, 3]), line([6, 4], [6, 8])],
      portals: [{ bounds: line([6, 3], [6, 4]), closed: true }],
      image: (await pictureOf(1200, 800)).toString('base64'),
    },
    { map_size: { x: 12, y: 8 }, pixels_per_grid: 100 },
  );

async function newCampaign(gm: Seat): Promise<void> {
  await gm.press('New campaign');
  await gm.page.getByLabel('Campaign name').fill('Our own map');
  await gm.press('Create');
  await expect(gm.page.getByTestId('map')).toBeVisible();
}

const upload = (gm: Seat, name: string, content: string | Buffer) =>
  gm.page
    .locator('input[type=file]')
    .first()
    .setInputFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });

async function add(gm: Seat, name: string, square: [number, number]): Promise<void> {
  await gm.press('Add heroes and NPCs');
  await gm.press(name, gm.page.getByRole('dialog'));
  await gm.clickSquare(square);
  await expect(gm.log).toContainText(`${name} enters the scene.`);
}

test('a fight on an uploaded Universal VTT map goes through its door', async ({ browser, server }) => {
  const gm = await Seat.open(browser, server.hostLink);
  await newCampaign(gm);
  await upload(gm, 'Two rooms.dd2vtt', await twoRooms());
  await expect(gm.page.getByRole('img', { name: 'Map of Two rooms' })).toBeVisible();
  await add(gm, 'Mara Voss', [3, 3]);
  await add(gm, 'Goon', [8, 3]);
  const ann = await seatPlayer(browser, await gm.invitation(), 'Ann', 'Mara Voss');
  await gm.startCombat(['Mara Voss']);
  await ann.expectTurn('Mara Voss');

  await ann.clickSquare([7, 3]);
  await expect(ann.page.getByRole('alert')).toContainText('no way to get there');
  await ann.clickSquare([5, 3]);
  await expect(ann.bar).toContainText('20 ft left');
  await ann.clickPoint([6, 3.5]);
  await expect(gm.log).toContainText('Mara Voss opens a door.');

  await ann.clickSquare([8, 3]);
  await expect(ann.preview).toContainText('75%');
  await ann.press('Fire', ann.preview);
  await expect(gm.log).toContainText('Mara Voss shoots Goon');
  await ann.clickPoint([6, 3.5]);
  await expect(gm.log).toContainText('Mara Voss closes a door.');
  await ann.press('End turn');

  await gm.expectTurn('Goon');
  await gm.clickSquare([6, 3]);
  await expect(gm.bar).toContainText('20 ft left');
  await gm.clickSquare([5, 3]);
  await expect(gm.preview).toContainText('total cover: Door');
  await gm.page.keyboard.press('Escape');
  await gm.clickPoint([6, 3.5]);
  await expect(gm.log).toContainText('Goon opens a door.');
  await gm.clickSquare([5, 3]);
  await gm.press('Attack', gm.preview);
  await expect(ann.log).toContainText('Goon attacks Mara Voss');
  expect([...gm.errors, ...ann.errors]).toEqual([]);
});

test('a picture takes a column count, and a bad file changes nothing', async ({ browser, server }) => {
  const gm = await Seat.open(browser, server.hostLink);
  await newCampaign(gm);
  await upload(gm, 'notes.dd2vtt', 'a shopping list');
  await expect(gm.page.getByRole('alert')).toContainText('not a map that Setpiece reads');
  await gm.page.keyboard.press('Escape');
  await expect(gm.page.getByRole('img', { name: 'Map of Empty scene' })).toBeVisible();

  await upload(gm, 'Yard.png', await pictureOf(1200, 800));
  await gm.page.getByLabel('Columns').fill('15');
  await gm.press('Add the map');
  await expect(gm.page.getByRole('img', { name: 'Map of Yard' })).toBeVisible();
  await add(gm, 'Jun Okada', [2, 4]);
  await gm.edit([2, 4], () => expect(gm.page.getByLabel('Row', { exact: true })).toHaveAttribute('max', '10'));
});
