import { expect, test } from 'vitest';
import { DAY, Perilous } from '../perils/support.ts';

const system = (id, on = true) => ({ do: 'set-system', system: id, on });
const TOOLKIT_OFF = { do: 'set-pack', pack: 'toolkit', on: false };
const withToolkit = (scenario) => new Perilous(scenario).do({ ...TOOLKIT_OFF, on: true });
const PUNK = { cast: { punk: { at: [3, 1], npc: 'punk', side: 'foes' } } };

test.each([
  ['hunger-and-thirst', 'hunger'],
  ['injuries', 'concussion'],
  ['drugs', 'empathogens-level-1'],
])('turning off %s ends %s, on creatures and on the map', (id, peril) => {
  const table = new Perilous().do(system(id)).expose(peril).place(peril).do(system(id, false));
  expect([table.who('ann').now.effects, table.device]).toEqual([[], undefined]);
  expect(table.do({ do: 'undo', action: table.lastId }).ailments).toEqual([peril]);
  expect(
    table
      .do(system(id, false))
      .wait(30 * DAY)
      .level('exhaustion'),
  ).toBe(0);
});

test('turning off dread ends the confusion that it brought', () => {
  const table = withToolkit().do(system('dread'));
  table.do({ do: 'inflict-dread', target: 'ann', term: 'long-term', roll: 90 }, 1);
  table.do({ do: 'damage', target: 'ann', amount: 1, type: 'fire' }, 1);
  expect(table.who('ann').now.effects).toHaveLength(2);
  expect(table.do(system('dread', false)).who('ann').now.effects).toEqual([]);
});

test('the toolkit stays on while one of its perils runs or lies in wait', () => {
  expect(withToolkit().expose('mummy-rot').send(TOOLKIT_OFF).reason).toMatch(/still has Mummy Rot/);
  expect(withToolkit().place('hidden-pit').send(TOOLKIT_OFF).reason).toMatch(/still has Hidden Pit/);
});

test('a surrender ends with the toolkit, and does not keep it on', () => {
  const table = withToolkit(PUNK).do(system('morale'));
  table.do({ do: 'rule-morale', scene: table.who('punk').now.scene, creatures: ['punk'], result: 'surrenders' });
  expect(table.do(TOOLKIT_OFF).who('punk').now.effects).toEqual([]);
});

test('the day’s XP is forgotten when XP budgets are turned off', () => {
  const table = withToolkit(PUNK).do(system('xp-budgets'));
  table.do({ do: 'start-combat', scene: table.who('punk').now.scene }, 10, 10);
  expect(Object.keys(table.state.ledgers)).toHaveLength(1);
  expect(table.do(system('xp-budgets', false)).state.ledgers).toEqual({});
});
