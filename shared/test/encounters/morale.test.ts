import { expect, test } from 'vitest';
import { checksDueIn } from '../../src/content/packs/toolkit/encounters/previews.ts';
import { has, isFighting } from '../../src/game.ts';
import { Forecast, suggestTurn } from '../../src/tactics/index.ts';
import { Staged, scene } from '../rules/staged.ts';

const goons = (count, npc = 'goon') =>
  Object.fromEntries(Array.from({ length: count }, (_, place) => [`g${place}`, { npc, at: [20, 15 + place] }]));

function fight(foes, more = {}) {
  const cast = { ann: { at: [15, 17], holding: ['9mm-pistol'] }, ...foes };
  return new Staged({ cast, order: Object.keys(cast), systems: ['morale'], ...more });
}

const fell = (table, target) => table.play({ do: 'damage', target, amount: 500, type: 'psychic' });
const due = (table) =>
  checksDueIn(table.world, scene).map(({ members, modifiers }) => [
    members.length,
    ...modifiers.map(({ source }) => source),
  ]);
const hold = (table) => table.play({ do: 'rule-morale', scene, result: 'firm' });

test('each trigger calls for one check, and those that still hold count against it', () => {
  const table = fight(goons(6));
  table.play({ do: 'set-morale', target: 'g3', leads: true });
  fell(table, 'g0');
  expect(due(table)).toEqual([[5, 'First ally down']]);
  expect(table.seenBy('ann')).not.toMatch(/wavering|leads/);
  hold(table);
  fell(table, 'g1');
  expect(due(table)).toEqual([]);
  fell(table, 'g2');
  expect(due(table)).toEqual([[3, 'First ally down', 'Half of them down']]);
  hold(table);
  fell(table, 'g3');
  table.rolling(18).play({ do: 'roll-morale', scene });
  expect(table.lastRoll.terms.map(({ value }) => value).slice(-2)).toEqual([-2, -4]);
});

test('massive damage tests its victim alone, and a loss that leaves a side outnumbered tests the rest', () => {
  const table = fight({ ...goons(2, 'orc'), bo: { at: [1, 1] } });
  table.play({ do: 'damage', target: 'g0', amount: 7, type: 'psychic' });
  expect(due(table)).toEqual([]);
  table.play({ do: 'damage', target: 'g1', amount: 8, type: 'psychic' });
  expect(due(table)).toEqual([[1, 'Massive damage']]);
  fell(table, 'g1');
  expect(due(table)[0]).toContain('Outnumbered two to one');
});

test.each([
  [15, []],
  [14, ['frightened']],
  [10, ['frightened']],
  [9, ['frightened', 'routed']],
])('a trained gang that rolls %i is %j, all on one roll', (face, states) => {
  const table = fight(goons(4, 'orc'));
  fell(table, 'g0');
  table.rolling(face).play({ do: 'roll-morale', scene });
  for (const id of ['g1', 'g2', 'g3'])
    expect(['frightened', 'routed'].filter((state) => has(table.who(id), state))).toEqual(states);
  expect(table.seenBy('ann')).not.toContain('trained morale');
});

test('the mindless never check, and nobody does with the rule off', () => {
  for (const table of [fight(goons(3, 'skeleton')), fight(goons(3, 'zombie')), fight(goons(3), { systems: [] })]) {
    fell(table, 'g0');
    expect(due(table)).toEqual([]);
    expect(table.send({ do: 'roll-morale', scene, creatures: ['g1'] }).is).toBe('refused');
  }
});

test.each([
  ['held', { g0: { npc: 'goon', at: [16, 17], conditions: ['restrained'] } }, {}],
  [
    'cornered',
    { g0: { npc: 'goon', at: [16, 17] } },
    {
      walls: [
        [
          [15, 17],
          [17, 17],
        ],
        [
          [17, 17],
          [17, 18],
        ],
        [
          [17, 18],
          [15, 18],
        ],
      ].map(([from, to]) => ({ from, to, cover: 'total', av: 4 })),
    },
  ],
])('one that fails when %s surrenders, and does nothing until it is rallied', (_, foes, map) => {
  const table = fight(foes, { map });
  table.rolling(1).play({ do: 'roll-morale', scene, creatures: ['g0'] });
  table.play({ do: 'next-turn', scene });
  expect(has(table.who('g0'), 'surrendered')).toBe(true);
  expect(suggestTurn(table.who('g0'))).toEqual([]);
  table.play({ do: 'rule-morale', scene, creatures: ['g0'], result: 'firm' });
  expect(suggestTurn(table.who('g0')).map(({ command }) => command.do)).toContain('attack');
});

test.each([[{}], [{ mapless: true }]])(
  'a check that is left is rolled at their turn, and the broken get away: %j',
  (map) => {
    const table = fight(goons(2, 'goblin'), { map });
    fell(table, 'g0');
    table.rolling(1).play({ do: 'end-turn', by: 'ann' });
    expect(table.send({ do: 'attack', by: 'g1', target: 'ann', with: 'shortbow' }).reason).toBe('g1 is fleeing.');
    for (let turns = 0; turns < 2 && isFighting(table.who('g1')); turns++) {
      for (const { command } of suggestTurn(table.who('g1'))) table.play(command);
      table.play({ do: 'end-turn', by: 'g1' });
      table.play({ do: 'end-turn', by: 'ann' });
    }
    expect([isFighting(table.who('g1')), table.who('g1').now.hidden]).toEqual([false, true]);
    table.play({ do: 'end-combat', scene });
    expect(table.who('g1').now.effects).toEqual([]);
  },
);

test('a forecast plays morale: a broken gang loses with its members alive', () => {
  const survivors = (systems) => {
    const cast = {
      ann: { at: [15, 17], level: 10, dex: 20, hp: 300, maxHp: 300, holding: ['9mm-pistol'] },
      ...goons(3),
    };
    const forecast = new Forecast(new Staged({ cast, systems }).world, { scene }, 1);
    const won = Array.from({ length: 8 }, () => forecast.playOne()).filter(({ result }) => result === 'won');
    return won.flatMap(({ fates }) => fates.slice(1)).filter((fate) => fate !== 'dead').length;
  };
  expect(survivors([])).toBe(0);
  expect(survivors(['morale'])).toBeGreaterThan(4);
});

test('turning morale off ends all that came of it', () => {
  const table = fight(goons(4));
  fell(table, 'g0');
  table.play({ do: 'rule-morale', scene, creatures: ['g1'], result: 'flees' });
  table.play({ do: 'rule-morale', scene, creatures: ['g2'], result: 'surrenders' });
  table.play({ do: 'set-system', system: 'morale', on: false });
  expect(['g1', 'g2', 'g3'].flatMap((id) => table.who(id).now.effects)).toEqual([]);
});
