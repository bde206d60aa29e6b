import type { Feature } from '../../../engine/features/feature.ts';
import { type Id, listed } from '../../../model/index.ts';
import { planning } from '../../heroes/smart/plans.ts';
import { moreGenius } from '../../heroes/smart/training.ts';
import { figured, type Trait, trait } from './define.ts';

interface Printed {
  points: number;
  level: number;
  dc: number;
  plans: readonly Feature[];
}

/** A hero's pool and plans, at the figures that the stat block prints. */
export function genius(owner: Id, { points, ...enacts }: Printed): Trait {
  const { level, dc, plans } = enacts;
  const { moreUses, includes = [] } = moreGenius(points);
  const summary = `${points} points, each for a plan (level ${level}, DC ${dc}): ${listed(plans.map(({ name }) => name).toSorted())}.`;
  return figured(
    [owner],
    planning(trait('Genius', summary, { moreUses, includes: [...includes, ...plans] }), { enacts }),
  );
}
