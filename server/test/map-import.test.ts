import { IMPORTED, Layout, LIMITS, MAP_LIMITS } from '@setpiece/shared';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { foundryFile, line, pictureOf, vttFile } from './support/maps.ts';
import { ends, importMap } from './support/reading.ts';

const read = (parts?: object, resolution?: object) => importMap({ 'Yard.dd2vtt': vttFile(parts, resolution) });
const embedded = async (...args: Parameters<typeof pictureOf>) => (await pictureOf(...args)).toString('base64');

describe('Universal VTT', () => {
  test('walls, outlines, doors and lights are measured from the picture’s corner', async () => {
    const { plan, box, warnings } = await read(
      {
        line_of_sight: [line([3, 2], [6, 2], [6, 4])],
        objects_line_of_sight: [line([4, 4], [5, 4.9999995])],
        portals: [
          { bounds: line([6, 4], [6, 5]), position: { x: 0, y: 0 }, closed: true },
          { bounds: line([7, 2], [8, 2]), closed: false },
        ],
        lights: [{ position: { x: 4.5, y: 3 }, range: 5, color: 'ffECCD8B' }],
        image: await embedded(160, 120),
      },
      { map_origin: { x: 2, y: 1 } },
    );
    expect(plan.layout.walls).toEqual([
      { from: [1, 1], to: [4, 1], ...IMPORTED.wall },
      { from: [4, 1], to: [4, 3], ...IMPORTED.wall },
      { from: [2, 3], to: [3, 4], ...IMPORTED.wall },
    ]);
    expect(plan.doors).toEqual([
      { from: [4, 3], to: [4, 4], open: false, ...IMPORTED.door },
      { from: [5, 1], to: [6, 1], open: true, ...IMPORTED.door },
    ]);
    expect(plan.layout.lights).toEqual([{ at: [2.5, 2], range: 5, colour: '#eccd8b' }]);
    expect(plan.scene).toEqual({ name: 'Yard', columns: 8, rows: 6, visibility: 'good' });
    expect(box).toEqual({ at: [0, 0], size: [8, 6] });
    expect(Layout.parse({ id: 's', ...plan.layout }).floors).toEqual([]);
    expect(warnings).toEqual([expect.stringContaining('1 door as open')]);
  });

  test('with no picture, no lists and a byte-order mark, it is a concrete floor', async () => {
    const file = Buffer.concat([Buffer.from('\uFEFF'), vttFile({ format: 1, image: '', portals: null })]);
    const { plan, drawing, warnings } = await importMap({ 'Yard.png': file });
    expect(plan.layout.floors).toEqual([{ kind: 'concrete', at: [0, 0], size: [8, 6] }]);
    expect(drawing.art).toBeUndefined();
    expect(warnings).toEqual([expect.stringContaining('no picture')]);
  });

  test('what lies off the map is clipped or dropped, as are repeats and what has no length', async () => {
    const { plan, warnings } = await read({
      line_of_sight: [
        line([-2, 1], [10, 1]),
        line([8, 0], [8, 6]),
        line([20, 1], [30, 1]),
        line([-1, 1], [1, -1]),
        line([2, 2], [2, 2], [3, 2], [2, 2]),
        [],
      ],
      portals: [{ bounds: line([1, -3], [2, -3]) }, { bounds: line([4, 4], [4, 4]) }],
      lights: [-2, -9].map((x) => ({ position: { x, y: 1 }, range: 3 })).concat({ position: { x: 1, y: 1 }, range: 0 }),
    });
    expect(ends(plan.layout.walls)).toEqual([
      [0, 1, 8, 1],
      [8, 0, 8, 6],
      [3, 2, 2, 2],
    ]);
    expect([plan.doors, plan.layout.lights]).toEqual([[], [{ at: [-2, 1], range: 3 }]]);
    expect(warnings).toContain('Left out 3 walls and doors beyond the edge of the map.');
  });

  test('a wall that runs across doors is cut at their ends, and one that only meets a door is not', async () => {
    const { plan } = await read({
      line_of_sight: [line([7, 2], [0, 2]), line([2.5, 2], [2.5, 5])],
      portals: [{ bounds: line([2, 2.02], [3, 2.02]) }, { bounds: line([6, 2], [5, 2]) }],
    });
    expect(ends(plan.layout.walls)).toEqual([
      [0, 2, 2, 2.02],
      [7, 2, 6, 2],
      [5, 2, 3, 2.02],
      [2.5, 2, 2.5, 5],
    ]);
  });

  test.each([
    ['a little wider than stated is measured', 170, 120, [8.5, 6], 9],
    ['of another shape than stated keeps its scale', 402, 120, [20.1, 6], 21],
    ['halved after the export is stretched back', 80, 60, [8, 6], 8],
  ])('a picture %s', async (_, width, height, size, columns) => {
    const { plan, box } = await read({ image: await embedded(width, height, 'webp') });
    expect([plan.scene.columns, plan.scene.rows, box.size]).toEqual([columns, 6, size]);
  });

  test('a crop in mid-square keeps both the grid and the walls on the art', async () => {
    const parts = { line_of_sight: [line([6.5, 1], [6.5, 4])], image: await embedded(160, 120) };
    const { plan, box } = await read(parts, { map_origin: { x: 2.5, y: 1 } });
    expect([plan.scene.columns, box]).toEqual([9, { at: [0.5, 0], size: [8, 6] }]);
    expect(ends(plan.layout.walls)).toEqual([[4.5, 0, 4.5, 3]]);
  });

  test.each([
    ['80FFAD58', '#ffad58'],
    ['ffAd58', '#ffad58'],
    ['orange', undefined],
    [null, undefined],
  ])('a light of colour %s is %s', async (color, colour) => {
    const { plan } = await read({ lights: [{ position: { x: 1, y: 1 }, range: 2, intensity: 3.2, color }] });
    expect(plan.layout.lights).toEqual([{ at: [1, 1], range: 2, colour }]);
  });

  const sidesOf = (...corners: [number, number][]) =>
    corners.slice(1).map((to, index) => ({ bounds: line(corners[index] ?? to, to), closed: false }));
  const arkenforge = { format: 1, software: 'Arkenforge' };

  test('Arkenforge’s walls are all objects, and the four sides of its door are one open door', async () => {
    const { plan, drawing, mayHaveWindows } = await read({
      ...arkenforge,
      line_of_sight: [],
      objects_line_of_sight: [line([0, 2], [8, 2])],
      portals: sidesOf([3, 1.9], [3, 2.1], [4, 2.1], [4, 1.9], [3, 1.9]),
    });
    expect([drawing.doors.length, mayHaveWindows]).toEqual([4, false]);
    expect(plan.doors).toEqual([{ from: [4, 2], to: [3, 2], open: true, ...IMPORTED.door }]);
    expect(ends(plan.layout.walls)).toEqual([
      [8, 2, 4, 2],
      [3, 2, 0, 2],
    ]);
  });

  test('portals in a row are one door for Arkenforge alone, and those round a corner never are', async () => {
    const row = sidesOf([1, 1], [1.5, 1], [2, 1]);
    expect(ends((await read({ ...arkenforge, portals: row })).plan.doors)).toEqual([[1, 1, 2, 1]]);
    expect(await read({ portals: row })).toMatchObject({ plan: { doors: { length: 2 } }, mayHaveWindows: true });
    expect((await read({ ...arkenforge, portals: sidesOf([1, 1], [2, 1], [2, 2]) })).plan.doors).toHaveLength(2);
  });

  test('a large picture comes out whole from base64 that is wrapped, escaped and given as a data URL', async () => {
    const noise = { type: 'gaussian', mean: 128, sigma: 60 } as const;
    const png = await sharp({ create: { width: 640, height: 480, channels: 3, background: 'red', noise } })
      .png()
      .toBuffer();
    const image = `data:image/png;base64,${png.toString('base64').replace(/.{76}/g, '$&\r\n')}`;
    const file = String(vttFile({ image, flags: { image: 'other' } }))
      .replaceAll('/', '\\/')
      .replaceAll('+', '\\u002B');
    expect((await importMap({ 'Yard.uvtt': file })).picture?.equals(png)).toBe(true);
  });

  test('a file without a picture takes the one that comes with it', async () => {
    const files = { 'a.png': await pictureOf(160, 120), 'Yard.dd2vtt': vttFile({ image: '' }) };
    expect(await importMap(files)).toMatchObject({ drawing: { art: { pixels: [160, 120] } }, warnings: [] });
  });
});

describe('a bare picture', () => {
  test.each(['png', 'jpeg', 'webp'] as const)('in %s takes its rows from its columns', async (format) => {
    const { plan, box } = await importMap({ 'Yard.dd2vtt': await pictureOf(300, 200, format) }, 10);
    expect([plan.scene.columns, plan.scene.rows, box.size]).toEqual([10, 7, [10, 6.6667]]);
  });

  test('is turned as its camera says', async () => {
    const { plan } = await importMap({ 'Photo.jpg': await pictureOf(300, 200, 'jpeg', 6) }, 10);
    expect(plan.scene).toMatchObject({ columns: 10, rows: 15 });
  });

  test.each([
    ['Warehouse [30x20].jpg', 1200, 800, [30, 20], 'name'],
    ['Warehouse (30 x 20).jpg', 1200, 800, [30, 20], 'name'],
    ['Warehouse_30X20.jpg', 1200, 806, [30, 20], 'name'],
    ['Warehouse 20×30.jpg', 1200, 800, [30, 20], 'name'],
    ['Alley_70ppi.png', 1470, 700, [21, 10], 'name'],
    ['Alley 40DPI.png', 1400, 700, [35, 17.5], 'name'],
    ['Saloon_FL1_18x17_70ppi_1260x1190.png', 1260, 1190, [18, 17], 'name'],
    ['Saloon_1260x1190_70ppi.png', 1260, 1190, [18, 17], 'name'],
    ['Saloon_18x17_140ppi, halved.png', 1260, 1190, [18, 17], 'name'],
    ['Deck [100x50] [100-dTons].png', 1440, 840, [24, 14], 'name'],
    ['Cellar 400x300.png', 400, 300, [30, 22.5], 'none'],
    ['Warehouse [30x20].jpg', 1400, 1400, [10, 10], 'none'],
    ['tavern_4.jpg', 1500, 1500, [15, 15], 'none'],
  ])('named %s, of %i by %i pixels, is %j squares', async (name, width, height, size, grid) => {
    const { drawing, warnings } = await importMap({ [name]: await pictureOf(width, height) });
    expect([drawing.size, drawing.grid, warnings.length]).toEqual([size, grid, grid === 'none' ? 1 : 0]);
  });
});

test.each([
  ['Red Tower v1.2.dd2vtt.png', 'Red Tower v1.2'],
  ['.uvtt', 'Map'],
  [`${'x'.repeat(LIMITS.nameLength - 1)}🏰.UVTT`, 'x'.repeat(LIMITS.nameLength - 1)],
])('the scene from %s is named after it', async (file, name) => {
  expect((await importMap({ [file]: vttFile() })).plan.scene.name).toBe(name);
});

const cutShort = (bytes: Buffer) => bytes.subarray(0, bytes.length - 60);
const zigzag = Array.from({ length: LIMITS.walls + 2 }, (_, index) => ({ x: index / 5000, y: index % 2 }));

/** A JPEG whose header claims 20,000 pixels a side. */
async function vastPicture() {
  const jpeg = await sharp(await pictureOf(16, 16))
    .jpeg()
    .toBuffer();
  const frame = jpeg.indexOf(Buffer.from([0xff, 0xc0]));
  for (const offset of [5, 7]) jpeg.writeUInt16BE(20_000, frame + offset);
  return jpeg;
}

test.each<[string, () => Buffer | Promise<Buffer>, string]>([
  ['an empty file', () => Buffer.alloc(0), 'empty'],
  ['a drawing in SVG', () => Buffer.from('<svg width="9" height="9"/>'), 'not a map'],
  ['JSON that is cut short', () => cutShort(vttFile()), 'cut short'],
  ['other JSON', () => Buffer.from('{"walls": []}'), 'neither a "resolution" nor a "grid"'],
  ['an export for Roll20', () => Buffer.from('{"pixelsPerTile": 150, "grid": "21 14"}'), 'Roll20'],
  ['a Foundry wall with three numbers', () => foundryFile({ walls: [{ c: [1, 2, 3] }] }), 'walls.0.c'],
  ['a picture past 100 MB', async () => Buffer.concat([await pictureOf(8, 8)], MAP_LIMITS.bytes + 1), '100 MB'],
  ['a wall without a number', () => vttFile({ line_of_sight: [[{ x: 'one', y: 1 }]] }), 'line_of_sight.0.0.x'],
  ['endless text', () => vttFile({ notes: 'x'.repeat(17_000_000) }), 'far more than a map'],
  ['a map of no size', () => vttFile({}, { map_size: { x: 0, y: 0 } }), 'resolution.map_size.x'],
  ['too many squares', () => vttFile({}, { map_size: { x: 501, y: 6 } }), '501 by 6 squares'],
  ['too many walls', () => vttFile({ line_of_sight: [zigzag] }), '20,001 walls'],
  ['a picture inside that is none', () => vttFile({ image: 'bm90aGluZw==' }), 'picture inside'],
  ['a PNG that is cut short', async () => cutShort(await pictureOf(300, 200)), 'cut short'],
  ['a JPEG that is cut short', async () => cutShort(await pictureOf(300, 200, 'jpeg')), 'cut short'],
  ['a WebP that is cut short', async () => (await pictureOf(300, 200, 'webp')).subarray(0, 100), 'cut short'],
  ['too many pixels', vastPicture, '150 megapixels'],
])('%s is refused with its cause', async (_, file, cause) => {
  await expect(importMap({ 'Yard.dd2vtt': await file() }, 10)).rejects.toMatchObject({
    message: expect.stringContaining(cause),
    status: expect.toSatisfy((status) => status >= 400 && status < 500),
  });
});

test('two scenes or two pictures at once are refused', async () => {
  for (const file of [vttFile(), await pictureOf(8, 8)]) {
    await expect(importMap({ one: file, other: file })).rejects.toThrow('one map at a time');
  }
});
