import { expect, test } from 'vitest';
import { advantage, bonus, extraDice, fail, from } from '../../src/engine/modifiers.ts';
import { CHASE_SETTINGS, Complication, content, proposeChase, tableOf } from '../../src/game.ts';
import { picked } from '../../src/rules/chase/complications.ts';
import { groundOdds } from '../../src/rules/chase/odds.ts';
import { Staged } from '../rules/staged.ts';

const world = { content };

test('the eight tables hold 73 complications, each of which the GM could have written', () => {
  expect(content.complications.size).toBe(73);
  for (const { complication } of content.complications.values()) {
    expect(picked(world, Complication.parse(complication))).toEqual(complication);
    expect(complication.options.length).toBeGreaterThan(0);
  }
});

test.each(CHASE_SETTINGS)('on the table for %s, 1 to 5 are hazards and 6 to 10 are challenges', (setting) => {
  const kinds = tableOf(world, setting).flatMap(({ faces, complication }) =>
    faces.map((face) => [face, complication.kind]),
  );
  expect(kinds).toEqual(Array.from({ length: 10 }, (_, index) => [index + 1, index < 5 ? 'hazard' : 'challenge']));
});

test.each([
  [[1], { dc: 13, lead: 2 }],
  [[4, 4, 4], { dc: 13, lead: 5 }],
  [[5, 5, 8, 8], { dc: 15, lead: 6 }],
  [[9, 10], { dc: 16, lead: 3 }],
])('heroes of levels %j are proposed %j', (levels, proposal) => {
  const cast = {
    ...Object.fromEntries(levels.map((level, index) => [`hero${index}`, { level }])),
    goon: { npc: 'goon' },
  };
  const table = new Staged({ cast });
  expect(proposeChase(Object.keys(cast).map((id) => table.who(id)))).toMatchObject({ ...proposal, rounds: 4 });
});

test.each([
  // Of 400 pairs of faces, 229 win at +2, and 91 lose by 5 or more.
  ['+7 against +5', [bonus(7)], [bonus(5)], 229 / 400, 91 / 400],
  ['advantage against DC 11', [advantage()], 11, 0.75, 0.09],
  ['an extra d4 against DC 24', [extraDice('1d4')], 24, 1 / 80, 66 / 80],
  ['anything against a save that fails by itself', [bonus(-5)], [fail()], 1, 0],
])('the odds of %s', (_, own, against, gain, botch) => {
  const sourced = (parts) => (Array.isArray(parts) ? parts.map((part) => from('Test', part)) : parts);
  expect(groundOdds(sourced(own), sourced(against))).toEqual({
    gain: expect.closeTo(gain),
    botch: expect.closeTo(botch),
  });
});
