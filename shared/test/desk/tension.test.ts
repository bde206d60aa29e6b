import { describe, expect, test } from 'vitest';
import { doomFor } from '../../src/content/packs/toolkit/desk/doom.ts';
import { clocksOf, DREAD, doomIn, dreadOf } from '../../src/content/packs/toolkit/desk/previews.ts';
import { has } from '../../src/game.ts';
import { Desk, scene } from './desk.ts';

const stealth = { is: 'check', skill: 'stealth' };

describe('a clock', () => {
  function started(terms) {
    const table = new Desk({ systems: ['clocks'] });
    table.play({ do: 'add-clock', name: 'Alarm Raised', kind: 'danger', segments: 6, ...terms });
    const clock = clocksOf(table.world)[0].id;
    const ask = (call) => table.play({ do: 'ask-roll', scene, trial: stealth, dc: 10, clock, ...call });
    return { table, clock, ask, now: () => table.state.trackers[clock] };
  }

  test('reads as the book’s example does', () => {
    const { table, clock } = started({ shown: true });
    table.play({ do: 'tick-clock', clock, ticks: 3 });
    expect(table.lastLine).toBe('[●●●○○○] Alarm Raised (3/6)');
    expect(table.view('ann').trackers[clock].filled).toBe(3);
    table.play({ do: 'set-system', system: 'clocks', on: false });
    expect(table.view('ann').trackers).toEqual({});
  });

  test('that is hidden is never sent, even as a roll ticks it', () => {
    const { table, clock, ask, now } = started();
    ask();
    const during = table.seenBy('ann');
    table.roll('ann', 1).roll('bob', 20);
    expect(now().filled).toBe(1);
    for (const secret of ['Alarm', clock]) expect(during + table.seenBy('ann')).not.toContain(secret);
  });

  test('of progress takes one tick from a group that succeeds', () => {
    const { table, ask, now } = started({ kind: 'progress' });
    ask({ group: 'challenge' });
    table.roll('ann', 20).roll('bob', 20);
    expect(now().filled).toBe(1);
  });

  test('in a race stops when one side is home', () => {
    const { table, clock, ask, now } = started({ kind: 'racing', rival: 'Guards', segments: 4 });
    table.play({ do: 'tick-clock', clock, ticks: 3, rival: true });
    ask();
    expect(table.roll('ann', 1).lastLine).toMatch(/Guards \(4\/4\) It wins the race/);
    table.roll('bob', 20);
    expect(now().filled).toBe(0);
  });

  test('can be removed while a roll hangs on it, which needs a DC', () => {
    const { table, clock, ask } = started();
    expect(() => ask({ dc: undefined })).toThrow(/needs a DC/);
    ask();
    table.play({ do: 'remove-clock', clock });
    expect(table.roll('ann', 1).state.trackers).toEqual({});
  });
});

describe('Doom', () => {
  function fight(left, cast?) {
    const table = new Desk({ systems: ['doom'], cast });
    table.play({ do: 'start-combat', scene });
    const doom = () => doomIn(table.world, scene)?.left;
    expect(doom()).toBeGreaterThan(0);
    table.play({ do: 'set-doom', scene, left });
    return { table, doom };
  }

  test('goes by the table', () => {
    expect([0, 4, 4.5, 5, 8, 9, 12, 13, 16, 17, 20, 21, 40].map(doomFor)).toEqual([
      1, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6,
    ]);
  });

  test('lasts one fight, and is the GM’s to know', () => {
    const { table, doom } = fight(3);
    expect(table.view('ann').dooms).toEqual({});
    table.play({ do: 'end-combat', scene });
    expect(doom()).toBeUndefined();
  });

  test('buys an NPC advantage', () => {
    const table = new Desk({ systems: ['doom'], order: ['goon', 'bob'], cast: { bob: { at: [6, 1] } } });
    table.play({ do: 'check', by: 'ann', skill: 'stealth' });
    const attack = { do: 'attack', by: 'goon', target: 'bob', with: table.who('goon').now.gear[0].id, using: ['doom'] };
    table.rolling(2, 3).play(attack);
    expect([table.lastRoll.mode, doomIn(table.world, scene).left]).toEqual(['advantage', 0]);
    expect(table.send(attack).is).toBe('refused');
  });

  test('is offered to the GM alone at a hero’s save', () => {
    const { table, doom } = fight(2);
    const save = (answer, ...faces) => {
      table.rolling(...faces).play({ do: 'save', by: 'ann', ability: 'wis' }, 'ann');
      expect(JSON.stringify(table.view('ann').prompts)).not.toContain('Doom');
      expect(table.send({ do: 'save', by: 'ann', ability: 'wis' }, 'ann').reason).toMatch(/GM is deciding/);
      table.answer('ann', { take: true, with: answer });
      return [table.lastRoll.mode, doom()];
    };
    expect([save('keep', 9), save('spend', 9, 3)]).toEqual([
      ['normal', 2],
      ['disadvantage', 1],
    ]);
    table.play({ do: 'set-doom', scene, quiet: true });
    table.rolling(9).play({ do: 'save', by: 'ann', ability: 'wis' }, 'ann');
    expect(table.prompt).toBeUndefined();
  });

  test('recharges an ability for 2', () => {
    const { features, npcs } = new Desk({ systems: ['doom'] }).world.content;
    const recharges = (id) => features.get(id)?.uses?.recharge;
    const npc = [...npcs.values()].find(({ traits }) => traits.some(recharges));
    const { table, doom } = fight(3, { goon: { npc: npc.id, at: [9, 9] } });
    const [target, feature] = ['goon', npc.traits.find(recharges)];
    const recharge = () => {
      table.play({ do: 'set-uses', target, feature, left: 0 });
      return table.send({ do: 'recharge-with-doom', target, feature });
    };
    expect([recharge().is, doom(), table.who(target).now.used[feature]]).toEqual(['done', 1, undefined]);
    expect(recharge().reason).toMatch(/takes 2 Doom/);
  });
});

describe('dread', () => {
  function struck(term, roll, ...faces) {
    const table = new Desk({ systems: ['dread'] }).rolling(...faces);
    table.play({ do: 'inflict-dread', target: 'ann', term, roll });
    return table;
  }
  const modeOf = (table, command, ...faces) => {
    table.rolling(...faces).play({ by: 'ann', ...command });
    return table.lastRoll.mode;
  };

  test('comes of a failed save, and wears off with the clock', () => {
    const table = new Desk({ systems: ['dread'] });
    table.play({ do: 'ask-roll', scene, trial: { is: 'save', ability: 'wis' }, dc: 13, dread: 'short-term' });
    expect(table.view('ann').requests[table.request.id].dread).toBeUndefined();
    table.roll('ann', 1, 85, 4).roll('bob', 20);
    expect([has(table.who('ann'), 'stunned'), dreadOf(table.who('bob'))]).toEqual([true, []]);
    table.play({ do: 'advance-clock', minutes: 3 });
    expect(dreadOf(table.who('ann'))[0].minutes).toBe(1);
    table.play({ do: 'advance-clock', minutes: 1 });
    expect(has(table.who('ann'), 'stunned')).toBe(false);
  });

  test('has every row of its three tables, and each can be cured', () => {
    for (const [term, rows] of Object.entries(DREAD))
      for (const [face, { id }] of rows) {
        const table = struck(term, face, 2, 2);
        table.play({ do: 'cure-dread', target: 'ann', feature: id });
        expect(dreadOf(table.who('ann'))).toEqual([]);
      }
    expect(Object.values(DREAD).map((rows) => [rows.length, rows.at(-1)[0]])).toEqual([
      [10, 100],
      [12, 100],
      [12, 100],
    ]);
  });

  test('that freezes is broken by damage', () => {
    const table = struck('short-term', 1, 10);
    expect(has(table.who('ann'), 'paralyzed')).toBe(true);
    table.play({ do: 'damage', target: 'ann', amount: 1, type: 'fire' });
    expect(has(table.who('ann'), 'paralyzed')).toBe(false);
  });

  test('that maddens allows an attack only on the nearest', () => {
    const attack = { do: 'attack', by: 'ann', target: 'goon', with: '9mm-pistol' };
    expect(struck('short-term', 55, 10).send(attack).reason).toMatch(/nearest/);
  });

  test('of a lucky charm bites beyond 30 ft', () => {
    const table = struck('long-term', 50, 3);
    expect(dreadOf(table.who('ann'))[0].minutes).toBe(30 * 60);
    expect(modeOf(table, { do: 'save', ability: 'con' }, 5)).toBe('normal');
    table.play({ do: 'move', by: 'bob', path: [4, 5, 6, 7, 8].map((y) => [1, y]) });
    expect(modeOf(table, { do: 'save', ability: 'con' }, 5, 5)).toBe('disadvantage');
  });

  test('blinds one time in four, and deafens otherwise', () => {
    expect(has(struck('long-term', 60, 1, 1).who('ann'), 'blinded')).toBe(true);
    expect(has(struck('long-term', 60, 2, 1).who('ann'), 'deafened')).toBe(true);
  });

  test('that is brittle turns a wound into confusion', () => {
    const table = struck('long-term', 90, 1);
    table.rolling(20, 1, 1).play({ do: 'start-combat', scene });
    table.rolling(14).play({ do: 'damage', target: 'ann', amount: 1, type: 'fire' });
    table.rolling(1, 4);
    for (let turn = 0; turn < 3; turn++) table.play({ do: 'next-turn', scene });
    expect(table.send({ do: 'move', by: 'ann', path: [[2, 1]] }).reason).toMatch(/Confusion/);
  });
});
