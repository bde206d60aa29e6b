/** Benefits in cases that only the table can judge. The roller ticks them, and the log says so. */

import type { Check } from '../../engine/features/facts.ts';
import type { Bearer, Behaviour } from '../../engine/features/feature.ts';
import { advantage, bonus, type Contribution } from '../../engine/modifiers.ts';
import type { Combatant } from '../../engine/world.ts';
import type { Ability, Skill } from '../../model/index.ts';
import { proficiencyOf } from '../../rules/creatures/stats.ts';

export type Fits = (at: Bearer & Check) => boolean;

export const isClaimed = ({ feature, using }: Bearer & Check): boolean => !!using?.includes(feature.id);

/** Checks with any of these abilities or skills. */
export const rolling =
  (...these: (Ability | Skill)[]): Fits =>
  ({ ability, skill }) =>
    these.some((one) => one === ability || one === skill);

export const anyCheck: Fits = () => true;

export const claimed = (
  when: string,
  fits: Fits,
  gives: (at: Bearer & Check) => Contribution | false,
): Required<Pick<Behaviour, 'claim' | 'check'>> => ({
  claim: (at) => fits(at) && when,
  check: (at) => isClaimed(at) && gives(at),
});

export const advantageWhen = (when: string, fits: Fits): ReturnType<typeof claimed> => claimed(when, fits, advantage);

export const isSkilledIn = ({ sheet }: Combatant, skill: Skill | undefined): boolean =>
  sheet.is === 'hero' && [...sheet.skills, ...sheet.expertise].some((known) => known === skill);

/** The proficiency bonus never counts twice. */
export const asIfSkilled = ({ self, skill }: Bearer & Check): Contribution | false =>
  !isSkilledIn(self, skill) && bonus(proficiencyOf(self));
