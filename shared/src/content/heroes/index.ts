import type { Feat, HeroClass } from '../../engine/careers.ts';
import type { Feature } from '../../engine/features/feature.ts';
import { HIGHEST_LEVEL, talentsBy } from '../../rules/heroes/classes.ts';
import { agileClasses, agileFeats } from './agile/index.ts';
import { charmingClasses, charmingFeats } from './charming/index.ts';
import { generalFeats } from './feats/index.ts';
import { backgrounds, professions } from './origins/index.ts';
import { smartClasses, smartFeats } from './smart/index.ts';
import { strongClasses, strongFeats } from './strong/index.ts';
import { toughClasses, toughFeats } from './tough/index.ts';
import { wiseClasses, wiseFeats } from './wise/index.ts';

export { backgrounds, professions };

export const classes: HeroClass[] = [
  strongClasses,
  agileClasses,
  toughClasses,
  smartClasses,
  wiseClasses,
  charmingClasses,
].flat();

export const feats: Feat[] = [
  generalFeats,
  strongFeats,
  agileFeats,
  toughFeats,
  smartFeats,
  wiseFeats,
  charmingFeats,
].flat();

export const heroFeatures: Feature[] = [
  ...classes.flatMap((heroClass) => [...talentsBy(heroClass, HIGHEST_LEVEL), ...(heroClass.repertoire?.from ?? [])]),
  ...feats,
  ...[...backgrounds, ...professions].flatMap(({ features }) => features),
];
