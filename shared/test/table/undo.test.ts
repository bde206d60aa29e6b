import { expect, test } from 'vitest';
import { UNDO_DEPTH } from '../../src/game.ts';
import { ENFORCER, GANGSTER, GOON, JUN, MARA, Sample, scene, TOBIAS } from './sample.ts';

const shot = { do: 'attack', by: MARA, with: '9mm-pistol', target: GANGSTER };

test('undo restores a whole command, its pauses and the cover that it blew up included', () => {
  const table = new Sample().fight(ENFORCER);
  const before = table.state;
  table.load(15);
  table.play({ do: 'throw', by: ENFORCER, with: 'fragmentation-grenade', target: [12, 8] });
  const action = table.lastId;
  for (const creature of [MARA, JUN, GOON]) table.answer(creature, { take: false });
  expect(Object.keys(table.state.breaches)).toHaveLength(1);
  table.play({ do: 'undo', action });
  // What the blast laid open has been seen, and stays explored.
  expect(table.state).toEqual({ ...before, fogs: table.state.fogs });
  expect(table.view('ann').breaches).toEqual({});
  expect(table.send({ do: 'undo', action }).reason).toContain('already undone');
});

test('undoing a paused command cancels its prompt', () => {
  const table = new Sample().fight(ENFORCER);
  const before = table.state;
  table.play({ do: 'throw', by: ENFORCER, with: 'fragmentation-grenade', target: [12, 8] });
  table.play({ do: 'undo', action: table.lastId });
  expect(table.state).toEqual(before);
});

test('an earlier action is undone alone when nothing later stands on it', () => {
  const table = new Sample();
  table.play({ do: 'set-hp', target: MARA, hp: 3 });
  const action = table.lastId;
  table.play({ do: 'set-hp', target: JUN, hp: 4 });
  table.play({ do: 'undo', action });
  expect([table.who(MARA).now.hp, table.who(JUN).now.hp]).toEqual([28, 4]);
});

test('later actions on the same records go with it, once the GM confirms', () => {
  const table = new Sample();
  const before = table.state;
  table.play({ do: 'set-hp', target: GANGSTER, hp: 20 });
  const action = table.lastId;
  table.play(shot, 'ann');
  table.load(20);
  table.play(shot, 'ann');
  const { is, also } = table.send({ do: 'undo', action });
  expect(is).toBe('confirm');
  expect(also.at(-1).label).toBe('Mara Voss shoots Gangster');
  table.play({ do: 'undo', action, confirmed: also.map((later) => later.action) });
  expect(table.who(GANGSTER).now).toEqual(before.creatures[GANGSTER]);
});

test('undoing a creature’s arrival takes with it whatever refers to that creature', () => {
  const table = new Sample();
  const before = table.state;
  table.play({ do: 'add-npc', scene, npc: 'goon', near: [12, 12] });
  const action = table.lastId;
  table.play({ do: 'set-condition', target: TOBIAS, condition: 'grappled', level: 1, source: `${action}.npc.1` });
  table.play({ do: 'undo', action, confirmed: [table.lastId] });
  expect(table.state).toEqual(before);
});

test('undo leaves seats alone', () => {
  const table = new Sample();
  table.play({ do: 'set-hp', target: TOBIAS, hp: 3 });
  const action = table.lastId;
  table.play({ do: 'pick-hero', hero: TOBIAS }, 'ann');
  table.play({ do: 'undo', action });
  expect(table.state.seats.ann.heroes).toEqual([MARA, TOBIAS]);
});

test('an action past the depth of the history is refused', () => {
  const table = new Sample();
  table.play({ do: 'set-hp', target: MARA, hp: 3 });
  const action = table.lastId;
  for (let count = 0; count < UNDO_DEPTH; count++) table.play({ do: 'check', by: JUN, ability: 'dex' });
  expect(table.send({ do: 'undo', action }).reason).toContain('too far back');
});

test('an overrule keeps the dice, and undoing it takes back the whole attack', () => {
  const table = new Sample().fight(MARA);
  const before = table.state;
  table.load(10);
  table.play(shot, 'ann');
  expect(table.who(GANGSTER).now.hp).toBe(27); // 10 + 5 misses the wall's 16
  table.load(4);
  table.play({ do: 'overrule', action: table.lastId, ruling: { cover: 'none' } });
  expect(table.who(GANGSTER).now.hp).toBe(20); // the same 15 hits 14, for 4 + 3
  expect(table.who(MARA).now.gear[0].rounds).toBe(20);
  table.play({ do: 'undo', action: table.lastId });
  expect(table.state).toEqual(before);
});

test.each([
  ['has moved', { do: 'place', target: JUN }],
  ['has arrived', { do: 'add-npc', scene, npc: 'goon' }],
])('undoing a move takes with it whoever %s into the square that it left', (_, command) => {
  const table = new Sample();
  const before = table.state;
  const { at } = table.who(MARA).now;
  table.play({ do: 'place', target: MARA, at: [12, 12] });
  const action = table.lastId;
  table.play({ ...command, [command.target ? 'at' : 'near']: at });
  const later = table.lastId;
  table.play({ do: 'set-hp', target: TOBIAS, hp: 3 });
  expect(table.send({ do: 'undo', action }).also.map((one) => one.action)).toEqual([later]);
  table.play({ do: 'undo', action, confirmed: [later] });
  expect({ ...table.state.creatures, [TOBIAS]: before.creatures[TOBIAS] }).toEqual(before.creatures);
  expect(table.who(TOBIAS).now.hp).toBe(3);
});

test('a move is undone alone when its square is free again', () => {
  const table = new Sample();
  const { at } = table.who(MARA).now;
  table.play({ do: 'place', target: MARA, at: [12, 12] });
  const action = table.lastId;
  table.play({ do: 'place', target: JUN, at });
  table.play({ do: 'place', target: JUN, at: [13, 12] });
  table.play({ do: 'undo', action });
  expect([table.who(MARA).now.at, table.who(JUN).now.at]).toEqual([at, [13, 12]]);
});
