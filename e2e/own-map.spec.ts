import { foundryFile, line, pictureOf, vttFile } from '../server/test/support/maps.ts';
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

const fileOf = (name: string, content: string | Buffer) => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: Buffer.from(content),
});

const upload = (gm: Seat, name: string, content: string | Buffer) =>
  gm.page.getByLabel('Map file').setInputFiles(fileOf(name, content));

/** Whether the table shows red at a point, as the top left quarter of `pictureOf` is. */
async function isRedAt(gm: Seat, point: [number, number]): Promise<boolean> {
  const [red = 0, green = 0] = await gm.colourAt(point);
  return red > 2 * green + 60;
}

async function expectRedUpTo(gm: Seat, column: number): Promise<void> {
  await expect
    .poll(() => Promise.all([-0.2, 0.2].map((step) => isRedAt(gm, [column + step, 2.5]))))
    .toEqual([true, false]);
}

test('a fight on an uploaded Universal VTT map goes through its door', async ({ browser, server }) => {
  const gm = await Seat.open(browser, server.hostLink);
  await gm.newCampaign('Our own map');
  await upload(gm, 'Two rooms.dd2vtt', await twoRooms());
  await expect(gm.page.getByRole('img', { name: 'Map of Two rooms' })).toBeVisible();
  await gm.add('Mara Voss', [3, 3]);
  await gm.add('Goon', [8, 3]);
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
  await gm.newCampaign('Our own map');
  await upload(gm, 'notes.dd2vtt', 'a shopping list');
  await expect(gm.page.getByRole('alert')).toContainText('not a map that Setpiece reads');
  await gm.page.keyboard.press('Escape');
  await expect(gm.page.getByRole('img', { name: 'Map of Opening scene' })).toBeVisible();

  await upload(gm, 'Yard.png', await pictureOf(1200, 800));
  await gm.page.getByLabel('Columns').fill('15');
  await gm.press('Use this grid');
  await expect(gm.page.getByRole('img', { name: 'Map of Yard' })).toBeVisible();
  await expect(gm.log).toContainText('The GM sets the grid to 15 by 10 squares.');
  await expectRedUpTo(gm, 7.5);
  await gm.add('Jun Okada', [2, 4]);
});

test('the grid is guessed from the name, and two crossings correct it', async ({ browser, server }) => {
  const gm = await Seat.open(browser, server.hostLink);
  await gm.newCampaign('Our own map');
  await upload(gm, 'Yard [12x8].png', await pictureOf(1200, 800));
  const dialog = gm.page.getByRole('dialog');
  await expect(dialog).toContainText('12 × 8 squares');
  await expect(dialog).toContainText('name gives this grid');

  // The picture is as wide as its frame. The art's lines are 80 pixels apart, and the first is at 40.
  const preview = dialog.getByRole('img', { name: 'The grid over the picture' });
  const { width = 0, height = 0 } = (await preview.boundingBox()) ?? {};
  for (const [x, y] of [
    [120, 80],
    [1080, 720],
  ] as const) {
    await preview.click({ position: { x: (x / 1200) * width, y: height / 2 + ((y - 400) / 1200) * width } });
  }
  await gm.page.getByLabel('Squares between the marks').fill('12');
  await expect(dialog).toContainText('16 × 10 squares');
  await gm.press('Use this grid');
  await expect(gm.log).toContainText('The GM sets the grid to 16 by 10 squares.');
  await expectRedUpTo(gm, 8);
  expect(gm.errors).toEqual([]);
});

test('a Foundry scene takes its picture with it or when asked, or else a plain floor', async ({ browser, server }) => {
  const gm = await Seat.open(browser, server.hostLink);
  await gm.newCampaign('Our own map');
  const walls = [{ c: [600, 200, 600, 500] }, { c: [600, 500, 600, 600], door: 2, ds: 2 }];
  const sceneNamed = (name: string) => foundryFile({ name, walls });
  const picture = await pictureOf(400, 300);
  const expectAdded = async (name: string) => {
    await expect(gm.page.getByRole('img', { name: `Map of ${name}` })).toBeVisible();
    await expect(gm.region('The new map')).toContainText(/8 × 6 squares.*1 wall · 1 door/);
  };

  await gm.page.getByLabel('Map file').setInputFiles([fileOf('a', picture), fileOf('b', sceneNamed('Together'))]);
  await expectAdded('Together');
  await expectRedUpTo(gm, 4);
  await gm.press('Correct the grid');
  await gm.fill('Pixels each', 25);
  await expect(gm.log).toContainText('16 by 12 squares');
  await expectRedUpTo(gm, 8);

  await upload(gm, 'scene.json', sceneNamed('Asked'));
  await expect(gm.page.getByRole('dialog')).toContainText('Old Yard.png');
  await upload(gm, 'Old Yard.png', picture);
  await expectAdded('Asked');
  await expectRedUpTo(gm, 4);

  await upload(gm, 'scene.json', sceneNamed('Plain'));
  await gm.press('Use a plain floor');
  await expectAdded('Plain');
  await expect(gm.region('The new map')).toContainText('plain floor');
  expect(gm.errors).toEqual([]);
});
