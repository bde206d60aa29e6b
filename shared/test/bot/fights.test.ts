import { describe, expect, test } from 'vitest';
import { content } from '../../src/game.ts';
import { fight } from './fighter.ts';
import { firstSeed } from './playing.ts';

const BAND = 4;
const npcs = [...content.npcs.keys()];
const bands = Array.from({ length: Math.ceil(npcs.length / BAND) }, (_, band) => [
  npcs.slice(band * BAND, (band + 1) * BAND),
  band,
]);

describe.each([
  ['in the warehouse', { options: {} }],
  [
    'with no map, physical dice and NPCs that fall dying',
    { mapless: true, options: { physicalDice: 'heroes', npcsAtZero: 'dying' } },
  ],
])('the bot fights %s', (_, setting) => {
  test.each(bands)('with %j', (band, seed) => {
    const verbs = fight(band, firstSeed + seed, setting).map((command) => command.do);
    expect(new Set(verbs).size, 'kinds of action taken').toBeGreaterThan(3);
  });
});
