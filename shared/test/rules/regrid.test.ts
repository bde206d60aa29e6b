import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addScene, boxOn, footprintOf, gridThrough, IMPORTED, tileFor } from '../../src/game.ts';
import { JUN, MARA, Sample, scene as warehouse } from '../table/sample.ts';
import { reloaded } from '../table.ts';

const scene = 'yard';
const colour = '#ffffff';

/** Ten squares a side, with a wall down the middle and one of everything. */
function yard() {
  const table = new Sample();
  const picture = { file: 'art', pixels: [1000, 1000], tile: 400, at: [0, 0], size: [10, 10] };
  table.apply(
    addScene(table.state, scene, {
      scene: { name: 'Yard', columns: 10, rows: 10, visibility: 'good', picture },
      layout: {
        walls: [{ from: [5, 0], to: [5, 9], ...IMPORTED.wall }],
        props: [{ kind: 'crate', at: [1, 8], size: [1, 1] }],
        floors: [{ kind: 'water', at: [7, 7], size: [2, 1] }],
        lights: [{ at: [2, 2], range: 3, colour }],
        difficult: [[1, 1]],
        drawings: [
          {
            is: 'stroke',
            points: [
              [1, 1],
              [2, 3],
            ],
            colour,
          },
          { is: 'text', at: [3, 3], text: 'Here', colour },
        ],
      },
      doors: [{ from: [5, 9], to: [5, 10], av: 2, open: false, locked: true }],
    }),
  );
  table.play({ do: 'add-hero', scene, hero: MARA, near: [4, 4] });
  table.play({ do: 'add-hero', scene, hero: JUN, near: [4, 5] });
  table.play({ do: 'lay-cloud', scene, is: 'smoke', centre: [8, 2], radius: 5 });
  const put = (kind, record) => {
    table.state = { ...table.state, [kind]: { ...table.state[kind], [record.id]: record } };
  };
  const { creatures, sheets } = table.state;
  put('notes', { id: 'note', scene, at: [6, 6], text: 'A trap' });
  put('breaches', { id: 'hole', scene, centre: [9, 1], radius: 0.5, pv: 1, shape: 'circle' });
  put('loot', { id: 'gun', scene, at: [2, 6], gear: creatures[MARA].gear[0] });
  put('devices', {
    id: 'mine',
    scene,
    at: [3, 7],
    secret: true,
    item: table.world.content.items.get('fragmentation-grenade'),
  });
  put('groups', { id: 'gang', scene, name: 'Gang', members: [{ creature: creatures[JUN], sheet: sheets[JUN] }] });
  put('fogs', { id: scene, columns: 10, explored: [0, 100] });
  return table;
}

test('everything in the scene goes with the art, and undo brings it back', () => {
  const table = yard();
  const before = table.state;
  table.play({ do: 'regrid', scene, at: [0.25, 0], size: [30, 30] });
  const { scenes, layouts, doors, creatures, areas, notes, breaches, loot, devices, groups } = reloaded(table.state);
  expect(scenes[scene]).toMatchObject({ columns: 31, rows: 30, picture: { at: [0.25, 0], size: [30, 30], tile: 128 } });
  expect(layouts[scene]).toMatchObject({
    walls: [{ from: [15.25, 0], to: [15.25, 27] }],
    props: [{ at: [3.25, 24], size: [3, 3] }],
    floors: [{ at: [21.25, 21], size: [6, 3] }],
    lights: [{ at: [6.25, 6], range: 9, colour }],
    difficult: [3, 4, 5].flatMap((y) => [3, 4, 5].map((x) => [x, y])),
    drawings: [
      {
        points: [
          [3.25, 3],
          [6.25, 9],
        ],
      },
      { at: [9.25, 9] },
    ],
    revision: 1,
  });
  expect(doors['yard.door.0']).toMatchObject({ from: [15.25, 27], to: [15.25, 30], locked: true });
  expect([creatures[MARA].at, groups.gang.members[0].creature.at]).toEqual([
    [13, 13],
    [13, 16],
  ]);
  expect([notes.note.at, loot.gun.at, devices.mine.at]).toEqual([
    [18.25, 18],
    [7, 19],
    [10, 22],
  ]);
  expect(breaches.hole).toMatchObject({ centre: [27.25, 3], radius: 1.5 });
  expect(Object.values(areas)).toMatchObject([{ centre: [25, 7], radius: 5 }]);
  expect(layouts[warehouse]).toEqual(before.layouts[warehouse]);
  expect(table.state.fogs[scene]?.explored).not.toEqual([0, 100]);

  table.play({ do: 'undo', action: table.lastId });
  expect({ ...table.state, fogs: {} }).toEqual({ ...before, fogs: {} });
});

test('on any grid, creatures keep apart and on their side of a wall', () => {
  const figure = (min, max) => fc.integer({ min, max }).map((hundredths) => hundredths / 100);
  const property = fc.property(figure(400, 4000), figure(0, 94), figure(0, 94), (side, x, y) => {
    const table = yard();
    table.play({ do: 'regrid', scene, at: [x, y], size: [side, side] });
    const [mara, jun] = [MARA, JUN].map((id) => table.state.creatures[id].at);
    expect(mara).not.toEqual(jun);
    expect(Math.max(mara[0], jun[0]) + 0.5).toBeLessThan(x + side / 2);
  });
  fc.assert(property, { seed: 4, numRuns: 40 });
});

test.each([
  [{ scene, at: [0, 0], size: [501, 10] }, 'limit is 500'],
  [{ scene, at: [3, 0], size: [10, 10] }, 'within a square'],
  [{ scene, at: [0, 0], size: [0.2, 0.2] }, 'smaller than one square'],
  [{ scene: warehouse, at: [0, 0], size: [10, 10] }, 'no picture'],
])('%j is refused', (command, cause) => {
  expect(yard().send({ do: 'regrid', ...command }).reason).toContain(cause);
});

test('two crossings give a fractional, offset grid, whichever is marked first', () => {
  const [a, b] = [
    [0.3, 1.05],
    [7.8, 4.05],
  ];
  for (const grid of [gridThrough(a, b, 10), gridThrough(b, a, 10)]) {
    expect(boxOn(grid, { at: [0, 0], size: [10, 6] })).toEqual({ at: [0.6, 0.6], size: [13.3333, 8] });
  }
});

test('a footprint is at most six squares a side on any grid of 4 pixels or more', () => {
  const property = fc.property(fc.integer({ min: 4, max: 900 }), fc.integer({ min: 1, max: 32 }), (square, steps) => {
    const [pixels, box] = [[square * 40, square * 40], { at: [0, 0], size: [40, 40] }];
    const [, , right] = footprintOf({ ...box, pixels, tile: tileFor(pixels, box, steps * 16) }, 0);
    expect(right).toBeLessThanOrEqual(6.001);
  });
  fc.assert(property, { seed: 4 });
});
