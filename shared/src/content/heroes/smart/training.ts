import type { Feat, Grant, HeroClass } from '../../../engine/careers.ts';
import type { Feature } from '../../../engine/features/feature.ts';
import { bonus } from '../../../engine/modifiers.ts';
import { advancedTraining, archetypeTraining, classTraining, type Details } from '../define.ts';
import { genius, smartHero } from './archetype.ts';
import { planning } from './plans.ts';
import { sharedPlans } from './shared-plans.ts';

export const moreGenius = (count: number): Pick<Details, 'moreUses' | 'includes'> => ({
  includes: [genius],
  moreUses: ({ of }) => of === genius.id && bonus(count),
});

const learning = (label: string, count: number, plans: readonly Feature[]): Grant => ({
  is: 'feature',
  label,
  count,
  from: plans.map(({ id }) => id),
});

type Extras = Details & Pick<Feat, 'unconfirmed'> & { points?: number };

export const smartTraining = planning(
  archetypeTraining(smartHero, 'Two points of Genius, and two shared plans at level 1.', {
    ...moreGenius(2),
    grants: [learning('Shared plans', 2, sharedPlans)],
  }),
  { enacts: { plans: sharedPlans, level: 1 } },
);

/** `points` is how much Genius it adds. */
export function basicPlanner(
  heroClass: HeroClass,
  summary: string,
  { points = 1, grants = [], ...extras }: Extras,
): Feat {
  const plans = heroClass.repertoire?.from ?? [];
  const own = plans.filter((one) => !sharedPlans.includes(one));
  return planning(
    classTraining(heroClass, `${summary} One of its plans. Its plans and the shared ones improve up to level 3.`, {
      ...moreGenius(points),
      ...extras,
      grants: [...grants, learning(`${heroClass.name} plan`, 1, own)],
    }),
    { enacts: { plans, level: 3 } },
  );
}

export function advancedPlanner(heroClass: HeroClass, summary: string, { grants = [], ...extras }: Extras): Feat {
  const plans = heroClass.repertoire?.from ?? [];
  return planning(
    advancedTraining(
      heroClass,
      `${summary} +1 Genius. Two of its plans or the shared ones, which improve up to level 5.`,
      {
        ...moreGenius(1),
        ...extras,
        grants: [...grants, learning(`${heroClass.name} or shared plans`, 2, plans)],
      },
    ),
    { enacts: { plans, level: 5 } },
  );
}
