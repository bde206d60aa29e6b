import { describe, expect, test } from 'vitest';
import { dcOfFavor, FAVORS } from '../../src/content/packs/toolkit/encounters/previews.ts';
import { ATTITUDES, has, maxHpOf, viewFor } from '../../src/game.ts';
import { Forecast, suggestTurn } from '../../src/tactics/index.ts';
import { Staged, scene } from '../rules/staged.ts';

const ann = { at: [4, 5], cha: 14, hp: 200, maxHp: 200, holding: ['9mm-pistol'] };
const against = (npc, systems = [], at = [5, 5]) =>
  new Staged({ cast: { ann, foe: { npc, at } }, order: ['ann', 'foe'], systems });
const health = (table) => [table.who('foe').now.hp, maxHpOf(table.who('foe'))];
const hurt = (table, amount, type = 'psychic') => table.play({ do: 'damage', target: 'foe', amount, type });
const next = (table) => table.play({ do: 'next-turn', scene });

test('a quirk is rolled, written or cleared, and players never get it', () => {
  const table = against('goon');
  table.rolling(2).play({ do: 'roll-quirk', target: 'foe' });
  expect(table.who('foe').sheet.quirk).toBe('Never stops eating');
  expect(table.seenBy('ann')).not.toContain('eating');
  table.play({ do: 'set-quirk', target: 'foe' });
  expect(table.who('foe').sheet).not.toHaveProperty('quirk');
  expect(table.send({ do: 'roll-quirk', target: 'ann' }).reason).toBe('ann is not an NPC.');
});

describe('tiers', () => {
  test('scale hit points from the printed tier, and leave it as hurt as it was', () => {
    const table = against('troll', ['tiers']);
    hurt(table, 42);
    table.play({ do: 'set-tier', target: 'foe', tier: 'boss' });
    expect(health(table)).toEqual([56, 112]);
    table.play({ do: 'set-system', system: 'tiers', on: false });
    expect(health(table)).toEqual([42, 84]);
    expect(table.send({ do: 'set-tier', target: 'foe', tier: 'elite' }).reason).toMatch(/^Turn on Tiers/);
  });

  test('a minion falls to any hit that deals damage', () => {
    const table = against('troll', ['tiers'], [9, 5]);
    table.play({ do: 'set-tier', target: 'foe', tier: 'minion' });
    table.rolling(19, 1).play({ do: 'attack', by: 'ann', target: 'foe', with: '9mm-pistol' });
    expect(table.who('foe').now.status).toBe('dead');
  });

  test('a boss is offered three legendary actions between its turns', () => {
    const others = Object.fromEntries([1, 2, 3].map((row) => [`h${row}`, { at: [30, row] }]));
    const cast = { ann, ...others, foe: { npc: 'young-dragon', at: [5, 5] } };
    const table = new Staged({ cast, order: Object.keys(cast), systems: ['tiers'] });
    next(table);
    expect(table.prompt.questions[0].options.map(({ label }) => label)).toEqual([
      'Tail: ann',
      'Bite: ann',
      'Claws: ann',
      'Wing Buffet',
      'Detect',
    ]);
    expect(table.seenBy('ann')).not.toContain('Legendary');
    table.rolling(15, 3, 3).answer('foe', { take: true, with: 'tail/ann' });
    expect([table.who('ann').now.hp, table.who('foe').now.spent.reaction]).toEqual([190, false]);
    next(table);
    table.rolling(2).answer('foe', { take: true, with: 'wing-buffet' });
    expect(has(table.who('ann'), 'prone')).toBe(true);
    next(table);
    table.rolling(10).answer('foe', { take: true, with: 'detect' });
    next(table);
    next(table);
    expect(table.prompt).toBeUndefined();
    next(table);
    expect(table.prompt.lines[0]).toContain('3 of 3 left');
  });
});

test('attitudes give the printed DCs', () => {
  expect(ATTITUDES.map((attitude) => FAVORS.map((favor) => dcOfFavor(attitude, favor)))).toEqual([
    [10, 20, undefined, undefined],
    [0, 10, 20, undefined],
    [0, 0, 10, 20],
  ]);
});

test.each([
  [[1, 1], ['bad-reputation', 'language-barrier'], 'hostile', 'hostile'],
  [[1, 2], [], 'unfriendly', 'hostile'],
  [[3, 4], ['armed-and-armored'], 'neutral', 'neutral'],
  [[3, 3], ['peaceful-approach'], 'friendly', 'friendly'],
  [[6, 6], ['shared-enemy'], 'helpful', 'friendly'],
])('a reaction of %j with Charisma +2 and %j is %s', (faces, impressions, disposition, attitude) => {
  const table = against('goon', ['reaction-rolls']);
  table.rolling(...faces).play({ do: 'roll-reaction', target: 'foe', speaker: 'ann', impressions });
  expect(table.who('foe').sheet).toMatchObject({ disposition, attitude });
  expect(table.seenBy('ann')).not.toMatch(new RegExp(disposition, 'i'));
});

test('loot lands where the fallen lie, once, and can be picked up', () => {
  const table = new Staged({ cast: { ann, foe: { npc: 'young-dragon', at: [5, 5], hp: 0 } }, systems: ['loot-rolls'] });
  table.rolling(1, 20, 1, 46).play({ do: 'roll-loot', scene, coins: true });
  const found = Object.values(table.state.loot);
  expect(found.map(({ gear }) => table.world.content.items.get(gear.item).priceLevel).sort()).toEqual([2, 3]);
  expect(table.lastLine).toContain('60 in gold');
  table.play({ do: 'pick-up', by: 'ann', loot: found[0].id }, 'ann');
  expect(table.send({ do: 'roll-loot', scene, creatures: ['foe'] }).reason).toBe('foe has been searched already.');
});

describe('the sample creatures', () => {
  test('a goblin disengages as a bonus action', () => {
    const table = against('goblin');
    next(table);
    table.play({ do: 'disengage', by: 'foe' });
    expect(table.who('foe').now.spent).toMatchObject({ action: false, bonus: true });
  });

  test('a wolf’s bite knocks down', () => {
    const table = against('pack-wolf');
    next(table);
    table.rolling(18, 1, 1, 2).play({ do: 'attack', by: 'foe', target: 'ann', with: 'bite' });
    expect(has(table.who('ann'), 'prone')).toBe(true);
  });

  test('a skeleton shrugs off poison, and shatters under blows', () => {
    const table = against('skeleton');
    hurt(table, 9, 'poison');
    hurt(table, 3, 'bludgeoning');
    expect(health(table)).toEqual([7, 13]);
  });

  test('an orc rushes 30 ft, and still has its own move and its action', () => {
    const table = against('orc', [], [17, 5]);
    next(table);
    table.play({ do: 'use', by: 'foe', feature: 'orc-aggressive', target: 'ann' });
    expect(table.who('foe').now).toMatchObject({ at: [11, 5], spent: { feet: 0, bonus: true, action: false } });
    expect(suggestTurn(table.who('foe')).map(({ command }) => command.do)).toEqual(['move', 'attack']);
  });

  test('a troll regenerates, but not in the turn after fire', () => {
    const table = against('troll');
    hurt(table, 30, 'fire');
    next(table);
    expect(health(table)[0]).toBe(54);
    next(table);
    next(table);
    expect(health(table)[0]).toBe(64);
  });

  test('all six play a fight to its end, under every rule at once', () => {
    const foes = ['goblin', 'pack-wolf', 'skeleton', 'orc', 'troll', 'young-dragon'];
    const cast = { ann, ...Object.fromEntries(foes.map((npc, place) => [npc, { npc, at: [12, place * 2] }])) };
    const { world } = new Staged({ cast, systems: ['morale', 'tiers', 'xp-budgets'] });
    const forecast = new Forecast(world, { scene }, 1);
    expect([1, 2, 3].map(() => forecast.playOne().result)).toEqual(['lost', 'lost', 'lost']);
  });
});

test('a player who plays an NPC is sent nothing of its quirk, its attitude or its morale', () => {
  const table = new Staged({ cast: { ann: { at: [1, 1] }, punk: { at: [3, 1], npc: 'punk', side: 'heroes' } } });
  table.play({ do: 'set-pack', pack: 'toolkit', on: true });
  for (const system of ['attitudes', 'morale']) table.play({ do: 'set-system', system, on: true });
  table.play({ do: 'set-quirk', target: 'punk', quirk: 'An informer' });
  table.play({ do: 'set-attitude', target: 'punk', attitude: 'hostile' });
  table.play({ do: 'set-morale', target: 'punk', morale: 'cowardly', leads: true });
  table.play({ do: 'hand-over', creature: 'punk', seat: 'ann' });
  expect(viewFor(table.state, 'ann').sheets.punk).toEqual({ id: 'punk', is: 'npc', npc: 'punk' });
});
