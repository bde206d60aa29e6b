import { describe, expect, test } from 'vitest';
import { CHASE_SETTINGS } from '../../src/game.ts';
import { Chaser } from './chaser.ts';
import { firstSeed } from './playing.ts';

describe.each([
  ['a chase', false],
  ['a race', true],
])('the bot finishes %s', (_, race) => {
  const outings = CHASE_SETTINGS.flatMap((setting) => [true, false].map((drives) => [setting, drives]));
  test.each(outings.map((outing, seed) => [...outing, seed]))('in %s (in vehicles: %s)', (setting, drives, seed) => {
    const bot = new Chaser(firstSeed + seed + (race ? 100 : 0));
    bot.start(setting, race, drives);
    bot.finish();
    expect(
      bot.verbs.some((verb) => ['complication', 'choose-route'].includes(verb)),
      'a round was played',
    ).toBe(true);
    bot.comeHome();
    bot.fleeAgain();
    bot.finish();
    for (const { phase } of Object.values(bot.table.state.chases)) expect(['ended', 'caught']).toContain(phase);
    for (const hero of bot.heroes)
      expect(bot.table.state.scenes).toHaveProperty([bot.table.state.creatures[hero].scene]);
  });
});
