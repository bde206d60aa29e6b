import { expect, test } from 'vitest';
import { Sample } from './sample.ts';

function rolled(text, ...faces) {
  const table = new Sample();
  table.load(...faces);
  const outcome = table.send({ do: 'say', text }, 'ann');
  return outcome.reason ?? outcome.events[0].card;
}

test.each([
  ['/roll 2d6+3', [2, 5], 10],
  ['/r d20 - 1', [7], 6],
  ['/roll', [12], 12],
  ['/roll 2d20kh1', [4, 17], 17],
  ['/roll 2d20kl1+2', [4, 17], 6],
  ['/roll 4d6dl1', [1, 6, 3, 3], 12],
  ['/roll 4D6KH3', [1, 6, 3, 3], 12],
  ['/roll d%', [100], 100],
  ['/roll 1d8 + 2d4 - 1d6', [8, 1, 2, 5], 6],
])('%s', (text, faces, total) => {
  expect(rolled(text, ...faces).total).toBe(total);
});

test('words after a roll are its label', () => {
  expect(rolled('/roll d20+4 to pick the lock', 9)).toMatchObject({
    notation: 'd20+4',
    label: 'to pick the lock',
    total: 13,
  });
});

test.each([
  ['/roll 9999d9999', 'at most 100 dice'],
  ['/roll d0', 'from 1 to 1000 sides'],
  ['/roll 2d6 * 3', 'not a roll'],
  ['/roll 2d6 x 3', 'not a roll'],
  ['/roll 2d6 +', 'not a roll'],
  ['/roll banana', 'not a roll'],
  ['/wisper Bo hello', 'There is no /wisper'],
  ['/whisper Cy hello', 'Whisper to whom?'],
  ['/whisper Bo', 'Write what to whisper'],
])('%s is refused, not said aloud', (text, reason) => {
  expect(rolled(text)).toContain(reason);
});

test.each([
  ['/w bo lind go left', ['ann', 'bo']],
  ['/whisper Bo go left', ['ann', 'bo']],
  ['/w Jun go left', ['ann', 'bo']],
  ['/w gm go left', ['ann', 'gm']],
])('%s reaches two seats', (text, to) => {
  expect(new Sample().play({ do: 'say', text }, 'ann').events).toMatchObject([{ to, card: { text: 'go left' } }]);
});

test('a secret roll reaches the GM and whoever made it', () => {
  expect(new Sample().play({ do: 'say', text: '/gmroll d20' }).events[0].to).toEqual(['gm']);
  expect(new Sample().play({ do: 'say', text: '/gmroll d20' }, 'bo').events[0].to).toEqual(['gm', 'bo']);
});
