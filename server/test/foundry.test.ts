import { buildOf, IMPORTED } from '@setpiece/shared';
import { expect, test } from 'vitest';
import { foundryFile, pictureOf } from './support/maps.ts';
import { ends, importMap } from './support/reading.ts';

const read = (parts: object) => importMap({ 'fvtt-Scene-yard.json': foundryFile(parts) });

/** Down the line between two columns, from the top of the picture. */
const down = (column: number, rest: object) => ({ c: [200 + column * 100, 200, 200 + column * 100, 400], ...rest });

const OLD = { grid: 100, gridType: 1, gridDistance: 10, background: undefined, img: 'maps/Old%20Yard.png' };
const GRID = { type: 1, size: 100, distance: 10 };
const LIT = [{ x: 450, y: 300, config: { dim: 40, bright: 20, color: '#FFAA00' } }];
const since9 = (clear: number) => [
  down(1, { move: 20, sight: 20 }),
  down(2, { move: 20, sight: clear }),
  down(3, { move: 0, sight: 20 }),
  down(4, { move: 20, sight: 10 }),
  down(5, { move: 0, sight: clear }),
];

test.each([
  [
    '0.8',
    {
      ...OLD,
      walls: [
        [1, 1],
        [1, 0],
        [0, 1],
        [1, 2],
        [0, 0],
      ].map(([move, sense], index) => down(index + 1, { move, sense })),
      lights: [{ x: 450, y: 300, dim: 40, bright: 20, tintColor: '#ffaa00' }],
    },
  ],
  ['9', { ...OLD, walls: since9(0), lights: LIT }],
  ['10 to 13', { grid: GRID, walls: since9(30), lights: LIT }],
  [
    '14',
    {
      grid: GRID,
      background: undefined,
      levels: [{ _id: 'ground', background: { src: 'Old Yard.png' } }],
      walls: since9(0).map((wall) => ({ ...wall, levels: ['ground'] })),
      lights: LIT,
    },
  ],
])('version %s gives walls, windows, curtains, limited walls, lights and its picture’s name', async (_, parts) => {
  const { plan, drawing } = await read(parts);
  const builds = [IMPORTED.wall, buildOf('glass'), buildOf('curtain'), { cover: 'three-quarters', av: 2 }];
  expect(plan.layout.walls).toEqual(builds.map((it, index) => ({ from: [index + 1, 0], to: [index + 1, 2], ...it })));
  expect(plan.layout.lights).toEqual([{ at: [2.5, 1], range: 4, colour: '#ffaa00' }]);
  expect(plan.scene).toEqual({ name: 'Old yard', columns: 8, rows: 6, visibility: 'good' });
  expect([drawing.wants, plan.layout.floors.length]).toEqual([{ picture: 'Old Yard.png' }, 1]);
});

test('doors are open, locked or secret', async () => {
  const walls = [down(1, { door: 1, ds: 1 }), down(2, { door: 1, ds: 2 }), down(3, { door: 2, ds: 0 })];
  const { plan, mayHaveWindows } = await read({ walls });
  expect(plan.doors.map(({ from, to, av, ...state }) => state)).toEqual([
    { open: true },
    { open: false, locked: true },
    { open: false, secret: true },
  ]);
  expect([plan.layout.walls, mayHaveWindows]).toEqual([[], false]);
});

test('a ring of limited walls hides what is behind it', async () => {
  const ring = [
    [300, 300, 400, 300],
    [400, 300, 400, 400],
    [400, 400, 300, 300],
  ];
  const { plan } = await read({ walls: ring.map((c) => ({ c, move: 20, sight: 10 })) });
  expect(plan.layout.walls).toMatchObject([IMPORTED.wall, IMPORTED.wall, IMPORTED.wall]);
});

test.each([
  ['no padding', { padding: 0 }, [3, 3], [0, 0]],
  ['padding that is rounded up to whole squares', { padding: 0.1 }, [2, 2], [0, 0]],
  ['a shift up to version 9', { ...OLD, shiftX: 25, shiftY: -50 }, [1.25, 0.5], [0.75, 0.5]],
  ['a shift from version 10', { background: { src: 'a.png', offsetX: 25, offsetY: -50 } }, [1.25, 0.5], [0.75, 0.5]],
  [
    'its map in a tile',
    { background: { src: null }, tiles: [{ x: 250, y: 200, width: 700, height: 600, texture: { src: 'a.png' } }] },
    [0.5, 1],
    [0.5, 0],
  ],
])('with %s, the canvas’s grid is kept and walls stay on the art', async (_, parts, fromCorner, at) => {
  const { drawing, box, plan } = await read({ ...parts, walls: [{ c: [300, 300, 400, 300] }] });
  expect([drawing.walls[0]?.from, box.at]).toEqual([fromCorner, at]);
  expect(plan.layout.walls[0]?.from.every(Number.isInteger)).toBe(true);
});

test('its picture is stretched to a size that need not be whole squares', async () => {
  const files = { scene: foundryFile({ width: 850 }), picture: await pictureOf(340, 240) };
  const { plan, box, drawing, warnings } = await importMap(files);
  expect([plan.scene.columns, box.size, drawing.wants, warnings]).toEqual([9, [8.5, 6], undefined, []]);
  const wrong = await importMap({ ...files, picture: await pictureOf(100, 240) });
  expect(wrong.warnings).toEqual([expect.stringContaining('another shape')]);
});

test('other levels, walls of no length and lights that are off are left out', async () => {
  const { plan, warnings } = await read({
    levels: [{ _id: 'cellar' }, { _id: 'roof' }],
    initialLevel: 'roof',
    walls: [down(1, { levels: ['cellar'] }), down(2, { levels: ['roof'] }), down(3, {}), { c: [300, 300, 300, 300] }],
    lights: [{ levels: ['cellar'] }, { hidden: true }, { config: { dim: 9, negative: true } }].map((it) => ({
      ...LIT[0],
      ...it,
    })),
  });
  expect([ends(plan.layout.walls).map(([x]) => x), plan.layout.lights]).toEqual([[2, 3], []]);
  expect(warnings).toContainEqual(expect.stringContaining('2 levels'));
});

test.each([
  [{ grid: { ...GRID, type: 0 } }, 'no grid'],
  [{ ...OLD, gridType: 4 }, 'hexes'],
  [{ grid: { ...GRID, units: 'ft' } }, 'are 10 ft'],
  [{ walls: [down(1, { dir: 2 })] }, '1 one-way wall'],
])('what Setpiece has not is warned of: %j', async (parts, warning) => {
  expect((await read(parts)).warnings).toContainEqual(expect.stringContaining(warning));
});
