import { describe, expect, test } from 'vitest';
import { xpOf } from '../../src/content/packs/toolkit/encounters/xp.ts';
import { monsters } from '../../src/content/packs/wasteland/monsters/index.ts';
import { content, StatBlock, speedOf } from '../../src/game.ts';
import { opponentValue } from '../../src/rules/encounters/budget.ts';
import { suggestTurn } from '../../src/tactics/index.ts';
import { fight } from '../bot/fighter.ts';
import { firstSeed, readyPair } from '../bot/playing.ts';
import { Staged } from '../rules/staged.ts';

const ids = monsters.npcs.map(({ id }) => id);

test('there are 50 sound stat blocks, of which the main book has none', () => {
  expect(new Set(ids).size).toBe(50);
  for (const block of monsters.npcs) StatBlock.parse(block);
  expect(ids.filter((id) => content.npcs.has(id))).toEqual([]);
});

test('every CR up to 30 counts for more than the last, in both budgets', () => {
  for (let cr = 11; cr <= 30; cr++) {
    expect(xpOf(cr)).toBeGreaterThan(xpOf(cr - 1));
    for (const level of [1, 10]) expect(opponentValue(level, cr)).toBeGreaterThan(opponentValue(level, cr - 1));
  }
});

test('Machinehead adds 10 ft of Mobility, until the coach falls', () => {
  const car = { vehicle: 'convoy-car', at: [6, 5], driver: 'pal' };
  const table = new Staged({ cast: { it: { npc: 'grease-monkey', at: [5, 5] }, pal: { npc: 'warcar-driver' }, car } });
  table.play({ do: 'set-pack', pack: 'wasteland', on: true });
  const usual = speedOf(table.who('car'));
  table.play({ do: 'use', by: 'it', feature: 'gambit-machinehead', target: 'pal' });
  expect(speedOf(table.who('car'))).toBe(usual + 10);
  table.play({ do: 'damage', target: 'it', amount: 20, type: 'cold' });
  expect(speedOf(table.who('car'))).toBe(usual);
});

describe('a suggested turn', () => {
  const turnOf = (npc, others) => {
    // Without temporary hit points, a Grease Monkey would patch itself first.
    const cast = { it: { npc, at: [5, 5], tempHp: 10 }, ...others };
    const table = new Staged({ cast, order: Object.keys(cast) });
    table.play({ do: 'set-pack', pack: 'wasteland', on: true });
    return suggestTurn(table.who('it')).map(({ command }) => command);
  };
  const weaponsIn = (commands) => commands.filter((command) => command.do === 'attack').map((command) => command.with);
  const hero = (...at) => ({ at, maxHp: 2000 });

  test.each(monsters.npcs)('has the $name make all its attacks', ({ id, multiattack }) => {
    const ann = id === 'laser-attack-platform' ? hero(22, 5) : hero(2, 5);
    expect(weaponsIn(turnOf(id, { ann }))).toHaveLength(multiattack?.[0].length ?? 1);
  });

  test('screams at a crowd, and not among friends', () => {
    const crowd = { ann: hero(6, 5), bo: hero(4, 5), cy: hero(5, 4) };
    expect(new Set(weaponsIn(turnOf('barenaked-brute', crowd)))).toEqual(new Set(['primal-scream']));
    const friends = { pal: { npc: 'gun-nut', at: [5, 6] }, mate: { npc: 'gun-nut', at: [6, 6] } };
    expect(new Set(weaponsIn(turnOf('barenaked-brute', { ...crowd, ...friends })))).toEqual(new Set(['big-weapon']));
  });

  test('backs a laser platform out to where it can fire', () => {
    const commands = turnOf('laser-attack-platform', { ann: hero(18, 5) });
    expect([commands[0].do, weaponsIn(commands).length]).toEqual(['move', 6]);
  });
});

const BAND = 5;
const bands = Array.from({ length: ids.length / BAND }, (_, band) => [ids.slice(band * BAND, (band + 1) * BAND), band]);

function enlist(table, scene) {
  table.play({ do: 'set-pack', pack: 'wasteland', on: true });
  return readyPair(table, scene);
}

describe.each([
  ['in the warehouse', {}],
  ['with no map, and NPCs that fall dying', { mapless: true, options: { npcsAtZero: 'dying' } }],
])('the bot fights %s', (_, setting) => {
  test.each(bands)('with %j', (band, seed) => {
    const verbs = fight(band, firstSeed + seed, { ...setting, enlist }).map((command) => command.do);
    expect(new Set(verbs).size, 'kinds of action taken').toBeGreaterThan(3);
  });
});
