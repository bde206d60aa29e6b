import { describe, expect, test } from 'vitest';
import { applyChanges, blankBuild, CHASE_SETTINGS, completeBuild, content } from '../../src/game.ts';
import { heroIdOf } from '../../src/rules/heroes/making.ts';
import { Chaser } from './chaser.ts';
import { fight } from './fighter.ts';
import { firstSeed } from './playing.ts';

const classes = [...content.classes.keys()];

/** A build knows only a few plans, tricks and feats, and the rest would never be played. */
function teachMore(table, id, variety) {
  const sheet = table.state.sheets[id];
  const repertoire = content.classes.get(sheet.class).repertoire?.from ?? [];
  const feats = [...content.feats.values()].filter((_, place) => (place + variety) % classes.length === 0);
  const features = [...new Set([...sheet.features, ...[...repertoire, ...feats].map((feature) => feature.id)])];
  table.state = applyChanges(table.state, [{ kind: 'sheets', id, record: { ...sheet, features } }]);
}

const enlisting = (pair, level) => (table, scene) =>
  pair.map((heroClass) => {
    const variety = classes.indexOf(heroClass);
    const build = completeBuild(content, { ...blankBuild(level), class: heroClass }, firstSeed + variety);
    table.play({ do: 'make-hero', build, scene, near: [12, 9] });
    const id = heroIdOf(table.lastId);
    if (level === 10) teachMore(table, id, variety);
    return id;
  });

const half = classes.length / 2;
const pairs = classes.slice(0, half).map((first, place) => [[first, classes[place + half]], place]);

describe.each([1, 5, 10])('at level %i, the bot', (level) => {
  const foes = level === 1 ? ['punk', 'goon'] : ['gangster', 'enforcer'];

  test.each(pairs)('fights with %j', (pair, place) => {
    const seed = firstSeed + level * 10 + place;
    const played = fight(foes, seed, { enlist: enlisting(pair, level), mapless: seed % 3 === 0 });
    const heroes = new Set(played.map(({ by }) => by).filter((by) => by.endsWith('.hero')));
    expect(heroes.size, 'heroes who acted').toBe(2);
  });

  test.each(pairs)('finishes a chase with %j', (pair, place) => {
    const bot = new Chaser(firstSeed + level * 10 + place, enlisting(pair, level));
    bot.start(CHASE_SETTINGS[place % CHASE_SETTINGS.length], false, (place + level) % 3 === 0);
    bot.finish();
    expect(bot.verbs).toContain('next-turn');
  });
});
