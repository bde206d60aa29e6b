import { expect, test } from 'vitest';
import { Command, seatPlayer } from '../../src/game.ts';
import { ENFORCER, GOON, JUN, MARA, Sample, scene, TOBIAS } from './sample.ts';

test.each([
  ["another player's hero", { do: 'drop-prone', by: JUN }, 'Jun Okada is not yours to play.'],
  ['a hero whom nobody plays', { do: 'drop-prone', by: TOBIAS }, 'Tobias Kerr is not yours to play.'],
  ['an NPC', { do: 'drop-prone', by: GOON }, 'Goon is not yours to play.'],
  ["the GM's commands", { do: 'set-hp', target: MARA, hp: 1 }, 'Only the GM can do that.'],
  ['undo', { do: 'undo', action: 'command-1' }, 'Only the GM can do that.'],
  ['a ruling', { do: 'check', by: MARA, ability: 'str', ruling: { bonus: 20 } }, 'Only the GM can make a ruling.'],
  ['a hero who is taken', { do: 'pick-hero', hero: JUN }, 'Bo Lind already plays Jun Okada.'],
  ['an NPC as a hero', { do: 'pick-hero', hero: GOON }, 'There is no such hero.'],
])('a player is refused %s', (_, command, reason) => {
  expect(new Sample().send(command, 'ann')).toEqual({ is: 'refused', reason });
});

test('a player acts on their own turn only', () => {
  const table = new Sample().fight(JUN, MARA);
  expect(table.send({ do: 'dodge', by: MARA }, 'ann').reason).toBe('It is not Mara Voss’s turn.');
  table.play({ do: 'end-turn', by: JUN }, 'bo');
  expect(table.send({ do: 'dodge', by: MARA }, 'ann').is).toBe('done');
});

test('a prompt locks its scene, takes each answer once, and lets the GM answer for anyone', () => {
  const table = new Sample().fight(ENFORCER);
  table.load(15);
  table.play({ do: 'throw', by: ENFORCER, with: 'fragmentation-grenade', target: [12, 8] });
  expect(table.send({ do: 'end-combat', scene }).reason).toBe('The table is waiting: Dive for Cover.');
  expect(table.send({ do: 'say', text: 'Duck!' }, 'ann').is).toBe('done');
  expect(table.answer(JUN, { take: false }, 'ann').reason).toBe('Jun Okada is not yours to play.');
  expect(
    table.answer(
      MARA,
      {
        take: true,
        path: [
          [11, 11],
          [11, 12],
          [11, 13],
          [11, 14],
        ],
      },
      'ann',
    ).reason,
  ).toBe('That takes 20 ft, and Mara Voss has 15 ft.');
  expect(
    table.answer(
      MARA,
      {
        take: true,
        path: [
          [11, 11],
          [11, 12],
        ],
      },
      'ann',
    ).is,
  ).toBe('done');
  expect(table.answer(MARA, { take: false }, 'ann').reason).toBe('Mara Voss has already answered.');
  const late = table.prompt.id;
  table.answer(JUN, { take: false });
  table.answer(GOON, { take: false });
  expect(table.who(MARA).now).toMatchObject({ at: [11, 12], hp: 28 });
  expect(table.send({ do: 'answer', prompt: late, creature: JUN, answer: { take: true } }, 'bo').reason).toBe(
    'That question is no longer open.',
  );
});

test('two seats cannot share a name', () => {
  expect(seatPlayer(new Sample().state, 'cy', 'ANN').reason).toContain('already called ANN');
});

test.each(['__proto__', 'constructor', 'toString'])('%s is not an id', (by) => {
  expect(Command.safeParse({ do: 'dodge', by }).success).toBe(false);
});
