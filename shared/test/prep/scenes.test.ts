import { describe, expect, test } from 'vitest';
import { addScene, campaignOf, EMPTY_SCENE, inScene, KINDS, sceneSeenBy, scenesInOrder } from '../../src/game.ts';
import { GANGSTER, GOON, JUN, LOOKOUT, MARA, Sample, scene } from '../table/sample.ts';
import { reloaded } from '../table.ts';
import { withRoof } from './roof.ts';

const names = (table) => scenesInOrder(table.state).map(({ name }) => name);

test('an imported scene joins the end of the list, and players are told nothing', () => {
  const table = withRoof();
  table.apply(addScene(table.state, 'alley', { ...EMPTY_SCENE, scene: { ...EMPTY_SCENE.scene, name: 'Alley' } }));
  expect(names(table).slice(1)).toEqual(['Roof', 'Alley']);
  expect(campaignOf(table.state).scene).toBe('alley');
  expect(table.heard('ann')).toEqual([]);
});

test('a scene moves to any place in the list, and past the end means last', () => {
  const table = withRoof();
  const [warehouse] = names(table);
  table.play({ do: 'reorder-scene', scene: 'roof', place: 0 });
  expect(names(table)).toEqual(['Roof', warehouse]);
  table.play({ do: 'reorder-scene', scene: 'roof', place: 9 });
  expect(names(table)).toEqual([warehouse, 'Roof']);
  expect(table.heard('ann')).toEqual([]);
});

describe('duplicating', () => {
  function duplicated(table) {
    table.play({ do: 'duplicate-scene', scene });
    return campaignOf(table.state).scene;
  }

  test('copies the layout, doors, notes and NPCs under fresh ids, but neither heroes nor the fight', () => {
    const table = withRoof().fight(GOON);
    table.play({ do: 'pin-note', scene, at: [3, 3], text: 'The safe' });
    const [before, heard] = [table.state, table.heard('ann').length];
    const copy = duplicated(table);
    const { state } = table;
    const bare = (kind, id) =>
      inScene(state[kind], id)
        .filter((record) => state.sheets[record.id]?.is !== 'hero')
        .map((record) => ({ ...record, id: 0, scene: 0, spent: 0 }))
        .sort((a, b) => String(a.at ?? a.from).localeCompare(String(b.at ?? b.from)));

    expect(names(table)).toEqual([before.scenes[scene].name, `${before.scenes[scene].name} (copy)`, 'Roof']);
    expect(state.layouts[copy]).toEqual({ ...before.layouts[scene], id: copy });
    for (const kind of ['doors', 'notes', 'creatures']) expect(bare(kind, copy)).toEqual(bare(kind, scene));
    expect(inScene(state.creatures, copy)).toHaveLength(7);
    expect(inScene(state.encounters, copy)).toEqual([]);
    expect(state.creatures).toMatchObject(before.creatures);
    expect(reloaded(state)).toEqual(state);
    expect(table.heard('ann')).toHaveLength(heard);
  });

  test('gives a copied group its own members, the removed included', () => {
    const table = new Sample();
    table.play({ do: 'save-group', scene, name: 'Pair', creatures: [GOON, GANGSTER] });
    table.play({ do: 'remove', target: GOON });
    const copy = duplicated(table);
    const [group] = inScene(table.state.groups, copy);
    table.play({ do: 'reset-group', scene: copy, group: group.id });
    expect(inScene(table.state.creatures, copy)).toHaveLength(7);
    expect(table.state.creatures[GOON]).toBeUndefined();
  });

  test('leaves behind what a hero was doing to an NPC', () => {
    const table = new Sample();
    table.play({ do: 'set-condition', target: GOON, condition: 'frightened', level: 1, source: MARA });
    const copy = duplicated(table);
    expect(inScene(table.state.creatures, copy).flatMap(({ effects }) => effects)).toEqual([]);
  });

  test('shortens the longest name without splitting a character', () => {
    const table = new Sample();
    table.play({ do: 'edit-scene', scene, name: '🚁'.repeat(30) });
    const copy = duplicated(table);
    expect(reloaded(table.state).scenes[copy].name).toBe(`${'🚁'.repeat(26)} (copy)`);
  });
});

describe('deleting', () => {
  test('is refused for the only scene, and while heroes are there', () => {
    expect(new Sample().send({ do: 'delete-scene', scene }).reason).toMatch(/needs one scene/);
    expect(withRoof().send({ do: 'delete-scene', scene }).reason).toMatch(/^Mara Voss, .* Bring them/);
  });

  test('takes all that is in the scene, opens another, and is undone whole', () => {
    const table = withRoof();
    table.play({ do: 'save-group', scene, name: 'Pair', creatures: [GOON, LOOKOUT] });
    table.play({ do: 'pin-note', scene, at: [3, 3], text: 'The safe' });
    table.play({ do: 'bring-party', scene: 'roof', near: [5, 5] });
    table.play({ do: 'start-combat', scene });
    table.play({ do: 'show-scene', scene });
    const before = table.state;
    table.play({ do: 'delete-scene', scene });
    expect(campaignOf(table.state).scene).toBe('roof');
    expect(KINDS.filter((kind) => /first-scene|npc-/.test(JSON.stringify(table.state[kind])))).toEqual([]);
    table.play({ do: 'undo', action: table.lastId });
    expect(table.state).toEqual(before);
  });
});

describe('bringing the party', () => {
  const bring = { do: 'bring-party', scene: 'roof', near: [5, 5] };
  const seenBy = (table, seat) => sceneSeenBy(table.state, table.state.seats[seat]);

  test('moves every hero and played NPC to squares of their own, as one action', () => {
    const table = withRoof();
    table.play({ do: 'hand-over', creature: GOON, seat: 'ann' });
    const before = table.state;
    table.play(bring);
    expect(new Set(inScene(table.state.creatures, 'roof').map(({ at }) => at.join())).size).toBe(5);
    expect(JSON.stringify(table.heard('ann'))).not.toContain('Roof');
    table.play({ do: 'undo', action: table.lastId });
    expect(table.state).toEqual({ ...before, fogs: { ...before.fogs, roof: table.state.fogs.roof } });
  });

  test('splits the party, and a player with heroes in both scenes chooses which to see', () => {
    const table = withRoof();
    table.play({ ...bring, creatures: [JUN] });
    expect([seenBy(table, 'ann'), seenBy(table, 'bo')]).toEqual([scene, 'roof']);
    table.play({ do: 'hand-over', creature: JUN, seat: 'ann' });
    expect([seenBy(table, 'ann'), seenBy(table, 'bo')]).toEqual([scene, scene]);
    table.play({ do: 'look-from', creature: JUN }, 'ann');
    expect(seenBy(table, 'ann')).toBe('roof');
    table.play({ do: 'remove', target: JUN });
    expect(seenBy(table, 'ann')).toBe(scene);
  });

  test('takes them out of a fight, whose turn passes to somebody who stays', () => {
    const table = withRoof().fight(MARA, JUN, GOON);
    table.play(bring);
    const [fight] = inScene(table.state.encounters, scene);
    expect([fight.turn, fight.order.length]).toEqual([GOON, 5]);
  });

  test.each([
    [{ near: [40, 5] }, /off the map/],
    [{ creatures: [GOON] }, /not one of the party/],
    [{ scene }, /here already/],
    [{ scene: 'nowhere' }, /not on the table/],
  ])('is refused with %j', (change, reason) => {
    expect(withRoof().send({ ...bring, ...change }).reason).toMatch(reason);
  });

  test('waits for a question that is open where they stand', () => {
    const table = withRoof();
    table.play({ do: 'edit-campaign', options: { physicalDice: 'heroes' } });
    table.play({ do: 'start-combat', scene });
    expect(table.send(bring).reason).toMatch(/waiting in/);
  });
});

test('while the game is paused, players can talk and do nothing else', () => {
  const table = new Sample();
  table.play({ do: 'pause', paused: true });
  const [x, y] = table.who(MARA).now.at;
  const step = { do: 'move', by: MARA, path: [[x, y + 1]] };
  expect(table.send(step, 'ann').reason).toBe('The GM has paused the game.');
  table.play({ do: 'say', text: 'Tea?' }, 'ann');
  expect(table.send({ do: 'pause', paused: false }, 'ann').reason).toBe('Only the GM can do that.');
  table.play({ do: 'pause', paused: false });
  table.play(step, 'ann');
});
