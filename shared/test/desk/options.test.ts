import { describe, expect, test } from 'vitest';
import { campaignOf, inspirationOf, timeNow } from '../../src/game.ts';
import { bulkTerms } from '../../src/rules/heroes/bulk.ts';
import { Desk, scene } from './desk.ts';

const check = { do: 'check', by: 'ann', skill: 'stealth' };

describe('inspiration', () => {
  function inspired() {
    const table = new Desk({ systems: ['inspiration'] });
    table.play({ do: 'inspire', target: 'ann', gift: 'advantage' });
    return table;
  }

  test('gives advantage on one roll, once it is spent', () => {
    const table = inspired();
    table.rolling(5).play(check, 'ann');
    table.play({ do: 'spend-inspiration', by: 'ann' }, 'ann');
    table.rolling(5, 15).play(check, 'ann');
    expect([table.lastRoll.total, inspirationOf(table.who('ann'))]).toEqual([15, undefined]);
  });

  test('is held one at a time, passed on, and given only by the GM', () => {
    const table = inspired();
    expect(table.send({ do: 'inspire', target: 'ann', gift: 'advantage' }).reason).toMatch(/already/);
    expect(table.send({ do: 'inspire', target: 'bob', gift: 'advantage' }, 'bob').is).toBe('refused');
    table.play({ do: 'pass-inspiration', by: 'ann', to: 'bob' }, 'ann');
    expect(['ann', 'bob'].map((id) => inspirationOf(table.who(id))?.is)).toEqual([undefined, 'held']);
  });

  test('buys success with no roll when the GM offers it', () => {
    const table = inspired();
    table.play({ do: 'inspire', target: 'ann', gift: 'certain' });
    table.play({ do: 'spend-inspiration', by: 'ann' }, 'ann');
    table.begin({ is: 'stare-down', hero: 'ann', npc: 'goon' }).roll('ann', 20);
    expect([table.lastLine, inspirationOf(table.who('ann'))]).toEqual(['The opponents back down.', undefined]);
  });

  describe('that is sure to succeed', () => {
    function sure(table = new Desk({ systems: ['inspiration'] })) {
      for (const gift of ['advantage', 'certain']) table.play({ do: 'inspire', target: 'ann', gift });
      table.play({ do: 'spend-inspiration', by: 'ann' }, 'ann');
      return table;
    }

    test('passes a death save', () => {
      const table = new Desk({ systems: ['inspiration'] });
      table.rolling(10).play({ do: 'start-combat', scene, creatures: ['ann'] });
      sure(table).play({ do: 'set-hp', target: 'ann', hp: 0 });
      table.rolling().play({ do: 'next-turn', scene });
      expect(table.who('ann').now.deathSaves).toEqual({ successes: 1, failures: 0 });
    });

    test('hits an object', () => {
      const table = sure();
      table.rolling().play({ do: 'smash', by: 'ann', with: '9mm-pistol' }, 'ann');
      expect(table.lastRoll.verdict.text).toBe('Hit');
    });

    test('brings off a stunt, with no risk of a crash', () => {
      const car = { vehicle: 'muscle-car', at: [10, 5], speed: 'mid', driver: 'ann' };
      const table = sure(new Desk({ systems: ['inspiration'], cast: { ann: {}, car } }));
      table.rolling().play({ do: 'stunt', by: 'ann', dc: 20 }, 'ann');
      expect(table.lastRoll).toMatchObject({
        title: expect.arrayContaining([' tries a stunt in ']),
        verdict: { success: true },
      });
    });

    test('wins the GM’s contest', () => {
      const table = sure();
      const [first, second] = ['ann', 'goon'].map((creature) => ({ creature, trial: { is: 'check', ability: 'str' } }));
      table.rolling(20).play({ do: 'contest', scene, first, second });
      expect(table.lastLine).toMatch(/^ann beats/i);
    });

    test.each([
      ['initiative', { do: 'start-combat', scene, creatures: ['ann'] }, /rolls 20 for initiative/],
      ['an ambush', { do: 'start-combat', scene, creatures: ['ann'], ambush: { leader: 'ann' } }, /against 20/],
    ])('counts as a 20 for %s, which has no DC', (_, command, told) => {
      const table = sure();
      table.rolling(1, 1).play(command);
      expect(table.log).toMatch(told);
    });

    test.each(['search', 'hide'])('counts as a 20 to %s', (verb) => {
      const table = sure();
      table.play({ do: 'set-condition', target: 'goon', condition: 'blinded', level: 1 });
      table.rolling(1).play({ do: verb, by: 'ann' }, 'ann');
      expect(table.lastRoll.total).toBe(20);
    });
  });

  test('goes with its rule', () => {
    const table = inspired();
    table.play({ do: 'set-system', system: 'inspiration', on: false });
    expect(table.who('ann').now.effects).toEqual([]);
    expect(table.send({ do: 'inspire', target: 'ann', gift: 'advantage' }).reason).toMatch(/Turn on Inspiration/);
  });
});

test('quick rests take 5 minutes, twice between long rests', () => {
  const table = new Desk({ systems: ['quick-rests'] });
  const [start, rest] = [timeNow(table.world), (kind) => table.send({ do: 'rest', scene, kind })];
  expect(['short', 'short', 'short'].map((kind) => rest(kind).is)).toEqual(['done', 'done', 'refused']);
  expect(timeNow(table.world) - start).toBe(10);
  expect(['long', 'short'].map((kind) => rest(kind).is)).toEqual(['done', 'done']);
});

describe('ammunition', () => {
  function armed(system) {
    const table = new Desk();
    table.play({ do: 'set-system', system, on: true });
    const rounds = () => table.who('ann').now.gear[0].rounds;
    const miss = (face) => table.rolling(face).play({ do: 'attack', by: 'ann', target: 'goon', with: '9mm-pistol' });
    return { table, rounds, miss, full: rounds() };
  }

  test('untracked never runs down', () => {
    const { rounds, miss, full } = armed('no-ammunition-tracking');
    miss(1);
    expect(rounds()).toBe(full);
  });

  test('with random reloads runs dry only on a 1', () => {
    const { rounds, miss, full } = armed('random-reloads');
    miss(2);
    expect(rounds()).toBe(full);
    miss(1);
    expect(rounds()).toBe(0);
  });

  test('fully tracked comes out of the spares, which have bulk', () => {
    const { table, rounds, full } = armed('full-ammunition-tracking');
    expect(table.who('ann').now.spares).toEqual({ pistol: 2 * full });
    table.play({ do: 'set-spares', target: 'ann', ammo: 'pistol', rounds: 60 });
    expect(bulkTerms(table.who('ann'))).toContainEqual({ label: 'Spare pistol rounds', value: 2 });
    table.play({ do: 'set-spares', target: 'ann', ammo: 'pistol', rounds: 3 });
    table.play({ do: 'set-rounds', target: 'ann', gear: '9mm-pistol', rounds: 1 });
    table.play({ do: 'reload', by: 'ann' }, 'ann');
    expect([rounds(), table.who('ann').now.spares]).toEqual([4, { pistol: 0 }]);
    expect(table.send({ do: 'reload', by: 'ann' }, 'ann').reason).toMatch(/no spare rounds/);
  });

  test('is counted one way at a time', () => {
    const { table } = armed('full-ammunition-tracking');
    table.play({ do: 'set-system', system: 'random-reloads', on: true });
    expect(campaignOf(table.state).systems).toEqual(['random-reloads']);
  });
});
