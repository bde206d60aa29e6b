import { describe, expect, test } from 'vitest';
import { has, viewFor } from '../../src/game.ts';
import { Staged, scene } from './staged.ts';

const cast = {
  ann: { at: [1, 1], dex: 14, carrying: ['fragmentation-grenade'] },
  bob: { at: [1, 3] },
  goon: { npc: 'goon', at: [8, 1] },
};
const stealth = { is: 'check', skill: 'stealth' };

function asked(call, options?) {
  const table = new Staged({ cast, options }).rolling(5);
  table.play({ do: 'ask-roll', scene, trial: stealth, ...call });
  const [request] = Object.keys(table.state.requests);
  const roll = (by, ...faces) => table.rolling(...faces).send({ do: 'roll-requested', by, request }, by);
  return { table, request, roll };
}

describe('an open request', () => {
  test('is rolled once by each hero, holds up nothing, and closes with the last roll', () => {
    const { table, request, roll } = asked({ dc: 12, mode: 'advantage' });
    expect(table.send({ do: 'roll-requested', by: 'ann', request }, 'bob').is).toBe('refused');
    roll('ann', 3, 10);
    expect(table.lastRoll).toMatchObject({ mode: 'advantage', total: 12, verdict: { success: true } });
    expect(roll('ann', 20, 20).is).toBe('refused');
    table.play({ do: 'move', by: 'bob', path: [[2, 3]] }, 'bob');
    table.rolling(1, 1).play({ do: 'roll-requested', by: 'bob', request });
    expect(table.state.requests).toEqual({});
  });

  test('can be withdrawn, and lets go of a hero who is removed', () => {
    const { table, request } = asked({});
    table.play({ do: 'remove', target: 'bob' });
    expect(table.state.requests[request].asked).toEqual([{ creature: 'ann' }]);
    table.play({ do: 'withdraw-roll', request });
    expect(viewFor(table.state, 'ann').requests).toEqual({});
  });

  test('takes physical dice from two players at once, while play goes on', () => {
    const { table, roll } = asked({ dc: 10 }, { physicalDice: 'heroes' });
    roll('ann');
    roll('bob');
    expect(roll('ann').is).toBe('refused');
    table.play({ do: 'move', by: 'goon', path: [[9, 1]] });
    table.answer('bob', { take: true, faces: [7] }, 'bob');
    table.answer('ann', { take: true, faces: [9] }, 'ann');
    expect(table.lastRoll).toMatchObject({ total: 11, physical: true });
    expect([table.state.requests, table.state.prompts, table.who('goon').now.at]).toEqual([{}, {}, [9, 1]]);
  });

  test('as a group challenge, passes when half succeed', () => {
    const { table, roll } = asked({ dc: 12, group: 'challenge' });
    roll('ann', 10);
    roll('bob', 2);
    expect(table.lastLine).toBe('The group succeeds: 1 of 2 made it.');
  });

  test('as a group contest, goes to the side with more successes than failures', () => {
    const { table, roll } = asked({ dc: 12, group: 'contest', creatures: ['ann', 'bob', 'goon'] });
    roll('ann', 10);
    roll('bob', 2);
    expect(table.lastLine).toBe('The heroes win: heroes +0, foes −1.');
  });
});

test('secret rolls and passive checks tell players nothing, even with physical dice or help pending', () => {
  const table = new Staged({
    cast: { ...cast, ann: { at: [1, 1], conditions: ['helped'] } },
    options: { physicalDice: 'heroes' },
  });
  const before = table.seenBy('ann');
  table.rolling(11, 10).play({ do: 'ask-roll', scene, trial: { is: 'luck' }, group: 'challenge', secret: true });
  expect(table.lastLine).toBe('The group succeeds: 1 of 2 made it.');
  table.rolling(4, 5).play({ do: 'ask-roll', scene, trial: stealth, secret: true });
  table.play({ do: 'passive-check', scene, skill: 'perception', dc: 11 });
  expect(table.lastLine).toBe('Passive Perception against DC 11: ann 10 fails, bob 10 fails.');
  expect(table.seenBy('ann')).toBe(before);
});

test('a save wins a tied contest, and two checks leave it undecided', () => {
  const table = new Staged({ cast });
  const first = { creature: 'ann', trial: { is: 'check', ability: 'cha' } };
  table
    .rolling(9, 9)
    .play({ do: 'contest', scene, first, second: { creature: 'bob', trial: { is: 'save', ability: 'wis' } } });
  expect(table.lastLine).toBe('bob beats ann.');
  table.rolling(9, 9).play({ do: 'contest', scene, first, second: { ...first, creature: 'bob' } });
  expect(table.lastLine).toMatch(/tie/);
});

test('a check goes through while the table waits for a dive', () => {
  const table = new Staged({ cast });
  table.rolling(10).play({ do: 'throw', by: 'ann', with: 'fragmentation-grenade', target: [8, 1] }, 'ann');
  table.rolling(7).play({ do: 'check', by: 'bob', skill: 'insight' }, 'bob');
  table.rolling(1, 1, 1, 1, 2).answer('goon', { take: false });
  expect(table.who('goon').now.hp).toBe(22);
});

test('a granted reroll is offered on a failure alone, replaces the lower die, and is then gone', () => {
  const table = new Staged({ cast });
  const check = { do: 'check', by: 'bob', ability: 'str', dc: 10, ruling: { mode: 'advantage' } };
  table.play({ do: 'grant-reroll', target: 'bob' });
  table.rolling(3, 10).play(check);
  expect(table.prompt).toBeUndefined();
  table.rolling(8, 3).play(check);
  table.rolling(2).answer('bob', { take: true }, 'bob');
  expect(table.lastRoll).toMatchObject({ faces: [8, 2], kept: 8 });
  expect(has(table.who('bob'), 'granted-reroll')).toBe(false);
});
