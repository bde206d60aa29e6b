import { expect, test } from 'vitest';
import { inScene, isFighting } from '../../src/game.ts';
import { ENFORCER, GANGSTER, GOON, MARA, Sample, scene } from '../table/sample.ts';

const PAIR = [GOON, GANGSTER];

function ambush(table = new Sample()) {
  table.play({ do: 'save-group', scene, name: 'Ambush', creatures: PAIR });
  const [{ id }] = inScene(table.state.groups, scene);
  return { table, group: { scene, group: id } };
}
const each = (table, read) => PAIR.map((id) => read(table.who(id)));
const isHidden = (who) => who.now.hidden;

test('saving hides the group, and players hear nothing of it', () => {
  const { table } = ambush();
  expect(each(table, isHidden)).toEqual([true, true]);
  expect(table.heard('ann')).toEqual([]);
  expect(JSON.stringify(table.view('ann'))).not.toMatch(/Ambush|npc-a|npc-b/);
});

test('a group saved in a fight leaves it, and joins again when revealed, without its name being told', () => {
  const { table, group } = ambush(new Sample().fight(GOON, GANGSTER, MARA));
  expect(each(table, isFighting)).toEqual([false, false]);
  expect(inScene(table.state.encounters, scene)[0].turn).toBe(MARA);
  table.play({ do: 'reveal-group', ...group });
  expect([each(table, isHidden), each(table, isFighting)]).toEqual([
    [false, false],
    [true, true],
  ]);
  expect(JSON.stringify(table.heard('ann'))).not.toContain('Ambush');
  expect(table.send({ do: 'reveal-group', ...group }).reason).toMatch(/Reset it first/);
});

test('resetting brings back the dead and the removed as they were saved, hidden and out of the fight', () => {
  const { table, group } = ambush();
  const saved = each(table, ({ now, sheet }) => ({ now, sheet }));
  table.play({ do: 'reveal-group', ...group });
  table.fight(MARA);
  table.play({ do: 'place', target: GOON, at: [1, 1] });
  table.play({ do: 'set-hp', target: GOON, hp: 0 });
  table.play({ do: 'remove', target: GANGSTER });
  const [before, heard] = [table.state, table.heard('ann').length];

  table.play({ do: 'reset-group', ...group });
  expect(each(table, ({ now, sheet }) => ({ now, sheet }))).toEqual(saved);
  expect(each(table, isFighting)).toEqual([false, false]);
  expect(table.heard('ann')).toHaveLength(heard);
  table.play({ do: 'undo', action: table.lastId });
  expect(table.state).toEqual(before);
});

test('an NPC whose square has been taken is reset beside it', () => {
  const { table, group } = ambush();
  const { at } = table.who(GOON).now;
  table.play({ do: 'remove', target: GOON });
  table.play({ do: 'place', target: MARA, at });
  table.play({ do: 'reset-group', ...group });
  const [x, y] = table.who(GOON).now.at;
  expect(Math.max(Math.abs(x - at[0]), Math.abs(y - at[1]))).toBe(1);
});

test('saving again replaces what a reset goes back to', () => {
  const { table, group } = ambush();
  table.play({ do: 'set-hp', target: GOON, hp: 2 });
  table.play({ do: 'save-group', ...group, name: 'Wounded', creatures: PAIR });
  table.play({ do: 'set-hp', target: GOON, hp: 1 });
  table.play({ do: 'reset-group', ...group });
  expect([table.who(GOON).now.hp, Object.values(table.state.groups).map(({ name }) => name)]).toEqual([2, ['Wounded']]);
});

test('an NPC is in one group at most', () => {
  const { table } = ambush();
  const sizes = () => Object.values(table.state.groups).map(({ name, members }) => `${name} ${members.length}`);
  table.play({ do: 'save-group', scene, name: 'Boss', creatures: [ENFORCER, GOON, GOON] });
  expect(sizes()).toEqual(['Ambush 1', 'Boss 2']);
  table.play({ do: 'save-group', scene, name: 'Loner', creatures: [GANGSTER] });
  expect(sizes()).toEqual(['Boss 2', 'Loner 1']);
});

test('dissolving leaves the NPCs as they are, and a hero cannot be in a group', () => {
  const { table, group } = ambush();
  const { creatures } = table.state;
  table.play({ do: 'dissolve-group', ...group });
  expect([table.state.groups, table.state.creatures]).toEqual([{}, creatures]);
  expect(table.send({ do: 'reset-group', ...group }).reason).toBe('That group is not in this scene.');
  expect(table.send({ do: 'save-group', scene, name: 'Us', creatures: [MARA] }).reason).toMatch(/only NPCs/);
});
