import { expect, test } from 'vitest';
import { heroFeatures } from '../src/content/heroes/index.ts';
import { combatant, has, worldOf } from '../src/game.ts';
import { content } from './scenario/content.ts';
import { ownCaseFiles, readCases } from './scenario/files.ts';
import { Case } from './scenario/format.ts';
import { playCase } from './scenario/play.ts';
import { stage } from './scenario/stage.ts';

const HERO_KEYS = ['class', 'features', 'plans', 'tricks'];

const cases = ownCaseFiles()
  .flatMap(readCases)
  .filter(({ cast }) => Object.values(cast).some((member) => HERO_KEYS.some((key) => key in member)))
  .map((written) => {
    const world = worldOf(stage(Case.parse(written)));
    return { written, cast: Object.keys(world.state.creatures).map((id) => combatant(world, id)) };
  });

const LABELS = [
  'id',
  'name',
  'kind',
  'summary',
  'automated',
  'optional',
  'grants',
  'rank',
  'requires',
  'unconfirmed',
  'brings',
];

/** What only adds to the sheet is the builder's to test. */
const onlyGrants = (feature) => feature.grants && Object.keys(feature).every((key) => LABELS.includes(key));

const inPlay = [...new Set(heroFeatures)].filter((feature) => feature.automated && !onlyGrants(feature));

test.each(inPlay.map((feature) => [feature.name, feature]))('a case fails without %s', (_, feature) => {
  const naming = ({ written }) => Number(`${written.name} ${written.rule}`.includes(feature.name));
  const holding = cases
    .filter(({ cast }) => cast.some((who) => has(who, feature.id)))
    .sort((a, b) => naming(b) - naming(a));
  content.features.delete(feature.id);
  try {
    expect(holding.some(({ written }) => playCase(written).length > 0)).toBe(true);
  } finally {
    content.features.set(feature.id, feature);
  }
});
