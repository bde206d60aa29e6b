import { IMPORTED, Layout, LIMITS, Scene } from '@setpiece/shared';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { importMap } from '../src/maps/import.ts';
import { LONGEST_SIDE } from '../src/maps/picture.ts';
import { NeedsColumns } from '../src/maps/read.ts';
import { line, pictureOf, vttFile } from './support/maps.ts';

const read = (parts?: object, resolution?: object) => importMap('Yard.dd2vtt', vttFile(parts, resolution));
const ends = (segments: { from: readonly number[]; to: readonly number[] }[]) =>
  segments.map(({ from, to }) => [...from, ...to]);
const embedded = async (...args: Parameters<typeof pictureOf>) => (await pictureOf(...args)).toString('base64');

async function isRed(webp: Buffer | undefined, left: number, top: number) {
  const [red = 0, green = 0] = await sharp(webp).extract({ left, top, width: 1, height: 1 }).raw().toBuffer();
  return red > 200 && green < 60;
}

describe('Universal VTT', () => {
  test('walls, outlines, doors and lights are measured from the picture’s corner', async () => {
    const { plan, warnings } = await read(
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
    expect(plan.layout.lights).toEqual([{ at: [2.5, 2], range: 5 }]);
    expect(Scene.parse({ id: 's', ...plan.scene })).toMatchObject({ columns: 8, rows: 6, picture: { size: [8, 6] } });
    expect(Layout.parse({ id: 's', ...plan.layout }).floors).toEqual([]);
    expect(warnings).toEqual([expect.stringContaining('1 door as open')]);
  });

  test('with no picture, no lists and a byte-order mark, it is a concrete floor', async () => {
    const file = Buffer.concat([Buffer.from('\uFEFF'), vttFile({ format: 1, image: '', portals: null })]);
    const { plan, webp, warnings } = await importMap('Yard.png', file);
    expect(plan.layout.floors).toEqual([{ kind: 'concrete', at: [0, 0], size: [8, 6] }]);
    expect([webp, plan.scene.picture]).toEqual([undefined, undefined]);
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
    const { plan } = await read({ image: await embedded(width, height, 'webp') });
    expect(plan.scene).toMatchObject({ columns, rows: 6, picture: { size } });
  });

  test('a crop in mid-square keeps both the grid and the walls on the art', async () => {
    const parts = { line_of_sight: [line([6.5, 1], [6.5, 4])], image: await embedded(160, 120) };
    const { plan, webp } = await read(parts, { map_origin: { x: 2.5, y: 1 } });
    expect(plan.scene).toMatchObject({ columns: 9, picture: { size: [8.5, 6] } });
    expect(ends(plan.layout.walls)).toEqual([[4.5, 0, 4.5, 3]]);
    expect([await isRed(webp, 4.5 * 20 - 4, 20), await isRed(webp, 4.5 * 20 + 4, 20)]).toEqual([true, false]);
  });
});

describe('a bare picture', () => {
  test.each(['png', 'jpeg', 'webp'] as const)('in %s takes its rows from its columns', async (format) => {
    const picture = await pictureOf(300, 200, format);
    await expect(importMap('Yard.dd2vtt', picture)).rejects.toThrow(NeedsColumns);
    const { plan, webp } = await importMap('Yard.dd2vtt', picture, 10);
    expect(plan.scene).toMatchObject({ columns: 10, rows: 7, picture: { size: [10, 6.6667] } });
    expect(await sharp(webp).metadata()).toMatchObject({ format: 'webp', width: 300, height: 200 });
  });

  test('is turned as its camera says', async () => {
    const { plan, webp } = await importMap('Photo.jpg', await pictureOf(300, 200, 'jpeg', 6), 10);
    expect(plan.scene).toMatchObject({ columns: 10, rows: 15 });
    expect([await isRed(webp, 10, 10), await isRed(webp, 190, 10)]).toEqual([false, true]);
  });

  test('is scaled down to the longest side, and keeps its size in squares', async () => {
    const { plan, webp } = await importMap('Road.png', await pictureOf(20_000, 100), 400);
    expect(plan.scene.picture?.size).toEqual([400, 2]);
    expect(await sharp(webp).metadata()).toMatchObject({ width: LONGEST_SIDE, height: 41 });
  });
});

test.each([
  ['Red Tower v1.2.dd2vtt.png', 'Red Tower v1.2'],
  ['.uvtt', 'Map'],
  [`${'x'.repeat(LIMITS.nameLength - 1)}🏰.UVTT`, 'x'.repeat(LIMITS.nameLength - 1)],
])('the scene from %s is named after it', async (file, name) => {
  expect((await importMap(file, vttFile())).plan.scene.name).toBe(name);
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
  ['other JSON', () => Buffer.from('{"walls": []}'), 'not Universal VTT'],
  ['a wall without a number', () => vttFile({ line_of_sight: [[{ x: 'one', y: 1 }]] }), 'line_of_sight.0.0.x'],
  ['a map of no size', () => vttFile({}, { map_size: { x: 0, y: 0 } }), 'resolution.map_size.x'],
  ['too many squares', () => vttFile({}, { map_size: { x: 501, y: 6 } }), '501 by 6 squares'],
  ['too many walls', () => vttFile({ line_of_sight: [zigzag] }), '20,001 walls'],
  ['a picture inside that is none', () => vttFile({ image: 'bm90aGluZw==' }), 'picture inside'],
  ['a PNG that is cut short', async () => cutShort(await pictureOf(300, 200)), 'cut short'],
  ['a JPEG that is cut short', async () => cutShort(await pictureOf(300, 200, 'jpeg')), 'cut short'],
  ['a WebP that is cut short', async () => (await pictureOf(300, 200, 'webp')).subarray(0, 100), 'cut short'],
  ['too many pixels', vastPicture, '150 megapixels'],
])('%s is refused with its cause', async (_, file, cause) => {
  await expect(importMap('Yard.dd2vtt', await file(), 10)).rejects.toMatchObject({
    message: expect.stringContaining(cause),
    status: expect.toSatisfy((status) => status >= 400 && status < 500),
  });
});
