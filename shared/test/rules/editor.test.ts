import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  applyChanges,
  blueprintOf,
  buildOf,
  Command,
  doorOf,
  EMPTY_SCENE,
  edited,
  gapsAmong,
  MOST_PIECES,
  newCampaign,
  PIECE_KINDS,
  pickWhere,
  terrainOf,
} from '../../src/game.ts';
import { FIRST_SCENE as scene } from '../../src/table/campaigns.ts';
import { Sample } from '../table/sample.ts';
import { reloaded, Table } from '../table.ts';

const wall = (from, to, material = 'brick') => ({ ...buildOf(material), from, to });
const door = (from, to, state = 'closed') => doorOf({ from, to }, state);
const crate = (at) => ({ kind: 'crate', at, size: [1, 1] });
const spans = (segments) => segments.map(({ from, to }) => `${from} ${to}`).sort();

class Drawn extends Table {
  constructor(layout = {}, size = {}) {
    super(
      newCampaign('Test', {
        scene: { ...EMPTY_SCENE.scene, ...size },
        layout: { ...EMPTY_SCENE.layout, ...layout },
        doors: [],
      }),
    );
  }

  get plan() {
    return blueprintOf(this.world, scene);
  }

  add(pieces) {
    return this.send({ do: 'add-pieces', scene, pieces });
  }

  edit(verb, picked, rest = {}) {
    return this.send({ do: verb, scene, revision: this.plan.revision, picked, ...rest });
  }

  blast(centre, radius) {
    const record = { id: `blast-${centre.join('-')}`, scene, centre, radius, pv: 4, shape: 'circle' };
    this.state = applyChanges(this.state, [{ kind: 'breaches', id: record.id, record }]);
  }
}

describe('laying pieces', () => {
  test('a door and a window cut the wall that they are put on, and one Undo takes one back', () => {
    const table = new Drawn({ walls: [wall([0, 2], [10, 2])] });
    table.add({ doors: [door([3, 2], [4, 2])] });
    const before = table.state;
    table.add({ walls: [wall([8, 2], [6, 2], 'glass')] });
    expect(spans(table.plan.walls)).toEqual(['0,2 3,2', '4,2 6,2', '8,2 10,2', '8,2 6,2']);
    table.play({ do: 'undo', action: table.lastId });
    expect(table.state).toEqual(before);
  });

  test('a wall drawn along another replaces it, and spares its doors', () => {
    const table = new Drawn({ walls: [wall([0, 2], [6, 2])] });
    table.add({ doors: [door([3, 2], [4, 2])] });
    table.add({ walls: [wall([2, 2], [8, 2], 'drywall')] });
    expect(table.plan.walls.map(({ from, to, av }) => [from[0], to[0], av])).toEqual([
      [0, 2, 3],
      [2, 3, 1],
      [4, 8, 1],
    ]);
    expect(table.plan.doors).toHaveLength(1);
  });

  test('a door put in the middle of a wider one leaves three, each with its own id', () => {
    const table = new Drawn();
    table.add({ doors: [door([0, 2], [3, 2])] });
    table.add({ doors: [door([1, 2], [2, 2], 'locked')] });
    expect(spans(Object.values(table.state.doors))).toEqual(['0,2 1,2', '1,2 2,2', '2,2 3,2']);
  });

  test('only the GM edits, and only the GM hears of it', () => {
    const table = new Sample();
    const command = {
      do: 'add-pieces',
      scene,
      pieces: { props: [crate([25, 2])], lights: [{ at: [2, 2], range: 4 }] },
    };
    expect(table.send(command, 'ann').reason).toBe('Only the GM can do that.');
    table.play(command);
    expect(table.heard('gm')).toEqual([{ is: 'line', text: ['Added 1 crate and 1 light.'] }]);
    expect(table.heard('ann')).toEqual([]);
  });

  test.each([
    [{ walls: [wall([0, 0], [31, 0])] }, 'That would be off the map.'],
    [{ props: [crate([1e300, 0])] }, 'That would be off the map.'],
    [{ doors: [door([2, 2], [2, 2])] }, 'That is too small to draw.'],
    [{ floors: [{ kind: 'timber', at: [5, 5], size: [-2, 1] }] }, 'That is too small to draw.'],
  ])('%j is refused', (pieces, reason) => {
    expect(new Drawn().add(pieces).reason).toBe(reason);
  });
});

describe('changing pieces', () => {
  test('an edit made on an earlier revision is refused, and so is one made before a blast', () => {
    const table = new Drawn({ props: [crate([1, 1]), crate([9, 9])] });
    const removal = () => ({ do: 'remove-pieces', scene, revision: table.plan.revision, picked: { props: [0] } });
    const early = removal();
    table.add({ props: [crate([4, 4])] });
    expect(table.send(early).reason).toMatch(/The map has changed/);
    const late = removal();
    table.blast([1.5, 1.5], 1);
    expect(table.send(late).reason).toMatch(/The map has changed/);
    expect(table.edit('remove-pieces', { props: [7] }).reason).toMatch(/The map has changed/);
  });

  test('a door that slides along a wall keeps its id, and is walled up behind', () => {
    const table = new Drawn({ walls: [wall([0, 2], [10, 2])] });
    table.add({ doors: [door([3, 2], [4, 2])] });
    const [{ id }] = table.plan.doors;
    table.edit('move-pieces', { doors: [0] }, { shift: [3, 0] });
    expect(table.state.doors[id]).toMatchObject({ from: [6, 2], to: [7, 2] });
    expect(spans(table.plan.walls)).toEqual(['0,2 3,2', '3,2 4,2', '4,2 6,2', '7,2 10,2']);
  });

  test('a prop turns within its squares, and four turns bring it back', () => {
    const car = { kind: 'car', at: [5, 5], size: [2, 4], facing: 0 };
    const table = new Drawn({ props: [car] });
    const turn = () => table.edit('move-pieces', { props: [0] }, { shift: [0, 0], turn: true });
    turn();
    expect(table.plan.props).toEqual([{ ...car, size: [4, 2], facing: 1 }]);
    for (let turns = 1; turns < 4; turns++) turn();
    expect(table.plan.props).toEqual([car]);
  });

  test('a door becomes a window and a door again, and a walled-up door matches its wall', () => {
    const table = new Drawn({ walls: [wall([0, 2], [3, 2])] });
    table.add({ doors: [door([3, 2], [4, 2], 'open')] });
    table.edit('change-pieces', { doors: [0] }, { change: { into: 'window' } });
    expect(table.state.doors).toEqual({});
    expect(table.plan.walls[1]).toMatchObject({ transparent: true, av: 0 });
    table.edit('change-pieces', { walls: [1] }, { change: { into: 'door', state: 'locked', secret: true } });
    expect(table.plan.doors).toMatchObject([{ from: [3, 2], open: false, locked: true, secret: true }]);
    table.edit('change-pieces', { doors: [0] }, { change: { into: 'wall' } });
    expect(table.plan.walls[1]).toEqual(wall([3, 2], [4, 2]));
  });

  test('a material brings its own figures, and leaves none of the old ones', () => {
    const table = new Drawn({ walls: [wall([0, 2], [3, 2], 'curtain'), wall([0, 4], [3, 4], 'glass')] });
    table.edit('change-pieces', { walls: [0, 1] }, { change: { material: 'sandbags', cover: 'three-quarters' } });
    expect(table.plan.walls.map(({ from, to, ...build }) => build)).toEqual(
      Array(2).fill({ material: 'sandbags', cover: 'three-quarters', av: 3 }),
    );
  });

  test('clearing ground drains only those squares', () => {
    const table = new Drawn();
    const paint = (ground, ...patches) => table.play({ do: 'paint-ground', scene, ground, patches });
    paint('water', [
      [0, 0],
      [2, 2],
    ]);
    paint(
      'difficult',
      [
        [1, 1],
        [3, 1],
      ],
      [
        [3, 1],
        [3, 1],
      ],
    );
    paint('clear', [
      [1, 1],
      [2, 1],
    ]);
    const { isWater } = terrainOf(table.world, scene);
    expect([0, 1, 2].map((y) => [0, 1, 2].map((x) => Number(isWater([x, y]))).join(''))).toEqual(['111', '100', '111']);
    expect(table.plan.difficult).toEqual([[3, 1]]);
  });
});

describe('after a blast', () => {
  test('cover drawn in the breach stands, what was destroyed stays so, and mending brings it back', () => {
    const table = new Drawn({ walls: [wall([0, 5], [10, 5])], props: [crate([4, 3])] });
    table.add({ doors: [door([4, 5], [5, 5])] });
    table.blast([5, 5], 2);
    table.add({ walls: [wall([6, 5], [7, 5], 'drywall')], props: [crate([5, 5])] });
    table.state = reloaded(table.state);
    const standing = () => terrainOf(table.world, scene);
    expect(spans(standing().walls)).toEqual(['0,5 3,5', '6,5 7,5', '7,5 10,5']);
    expect(standing()).toMatchObject({ props: [crate([5, 5])], doors: [] });

    table.play({ do: 'mend-scene', scene });
    expect(spans(standing().walls)).toEqual(['0,5 3,5', '3,5 4,5', '5,5 6,5', '6,5 7,5', '7,5 10,5']);
    expect(spans(standing().doors)).toEqual(['4,5 5,5']);
    expect(standing().props).toHaveLength(2);
    expect(table.send({ do: 'mend-scene', scene }).reason).toBe('Nothing here has been destroyed.');
  });
});

describe('limits', () => {
  test('a command that names every piece of a full scene fits in a message of 256 KB', () => {
    const picked = Object.fromEntries(
      PIECE_KINDS.map((kind) => [kind, Array(MOST_PIECES[kind]).fill(MOST_PIECES[kind])]),
    );
    const command = Command.parse({ do: 'remove-pieces', scene, revision: 0, picked });
    expect(JSON.stringify(command).length).toBeLessThan(250_000);
    expect(
      Command.safeParse({ do: 'add-pieces', scene, pieces: { walls: Array(2000).fill(wall([0, 0], [1, 1])) } }).success,
    ).toBe(false);
  });

  test('20,000 walls move at once, and take no more', () => {
    const walls = Array.from({ length: MOST_PIECES.walls }, (_, n) =>
      wall([n % 200, Math.floor(n / 200)], [(n % 200) + 1, Math.floor(n / 200)]),
    );
    const table = new Drawn({ walls }, { columns: 300, rows: 300 });
    const all = pickWhere(table.plan, () => true);
    expect(table.edit('move-pieces', all, { shift: [5, 5] }).is).toBe('done');
    expect(table.plan.walls.at(-1).to).toEqual([205, 104]);
    expect(table.edit('copy-pieces', { walls: [0] }, { shift: [0, 200] }).reason).toBe(
      'A scene holds at most 20,000 walls.',
    );
  });
});

describe('resizing', () => {
  test('floors are trimmed and explored squares kept, but nothing else is cut off', () => {
    const table = new Drawn({ floors: [{ kind: 'grass', at: [2, 2], size: [20, 10] }], props: [crate([8, 8])] });
    const record = { id: scene, columns: 30, explored: [31, 2, 28, 2] };
    table.state = applyChanges(table.state, [{ kind: 'fogs', id: scene, record }]);
    expect(table.send({ do: 'resize-scene', scene, columns: 8, rows: 10 }).reason).toMatch(/off the map/);
    table.play({ do: 'resize-scene', scene, columns: 10, rows: 10 });
    expect(table.plan.floors[0].size).toEqual([8, 8]);
    expect(table.state.fogs[scene]).toMatchObject({ columns: 10, explored: [11, 2, 8, 2, 77] });
  });

  test('nobody is left off the map', () => {
    expect(new Sample().send({ do: 'resize-scene', scene, columns: 12, rows: 19 }).reason).toMatch(
      /would be off the map. Move them/,
    );
  });
});

test.each([
  ['two ends that nearly meet', [wall([0, 0], [3, 0]), wall([3.2, 0], [6, 0])], ['3,0 3.2,0']],
  ['an end short of a side', [wall([0, 0], [6, 0]), wall([3, 4], [3, 0.3])], ['3,0.3 3,0']],
  ['an open doorway', [wall([0, 0], [3, 0]), wall([4, 0], [6, 0])], []],
  ['a wall that overshoots', [wall([0, 1], [6, 1]), wall([3, 4], [3, 0.8])], []],
  ['the end of a fine curve', [wall([0, 0], [0.2, 0]), wall([0.2, 0], [0.4, 0.1]), wall([0.4, 0.1], [0.6, 0.3])], []],
])('gaps: %s', (_, walls, gaps) => {
  expect(spans(gapsAmong(walls))).toEqual(gaps);
});

test('a browser that foresees its edits ends with the server’s blueprint, place for place', () => {
  const point = fc.tuple(fc.nat(5), fc.nat(2));
  const picked = fc.record({
    walls: fc.uniqueArray(fc.nat(2), { maxLength: 2 }),
    doors: fc.uniqueArray(fc.nat(1), { maxLength: 1 }),
  });
  const anEdit = fc.oneof(
    fc
      .tuple(point, point, fc.constantFrom('brick', 'glass'))
      .map((it) => ({ do: 'add-pieces', pieces: { walls: [wall(...it)] } })),
    fc.tuple(point, point).map((it) => ({ do: 'add-pieces', pieces: { doors: [door(...it)] } })),
    fc.record({ do: fc.constantFrom('move-pieces', 'copy-pieces'), picked, shift: point }),
    fc.record({
      do: fc.constant('change-pieces'),
      picked,
      change: fc.record({ into: fc.constantFrom('door', 'window', 'wall') }),
    }),
  );
  const places = ({ walls, doors, revision }) => ({ walls, revision, doors: doors.map(({ from, to }) => [from, to]) });
  const agree = (edits) => {
    const table = new Drawn();
    let foreseen = table.plan;
    for (const edit of edits) {
      const command = { ...edit, scene, ...(edit.picked && { revision: foreseen.revision }) };
      if (table.send(command).is === 'done') foreseen = edited(foreseen, command).blueprint;
      table.state = reloaded(table.state);
      expect(places(table.plan)).toEqual(places(foreseen));
    }
  };
  fc.assert(fc.property(fc.array(anEdit, { minLength: 15, maxLength: 25 }), agree), { seed: 4, numRuns: 25 });
});
