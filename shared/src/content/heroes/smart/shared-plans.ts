import type { HeroClass } from '../../../engine/careers.ts';
import type { Feature } from '../../../engine/feature.ts';
import { modifierFor } from '../../../rules/heroes/classes.ts';

export const sharedPlans: Feature[] = [];

export const knowing = (...own: Feature[]): HeroClass['repertoire'] => ({
  label: 'Plans',
  from: [...own, ...sharedPlans],
  known: (level, { int }) => Math.max(1, modifierFor(int)) + Math.floor(level / 2),
});
