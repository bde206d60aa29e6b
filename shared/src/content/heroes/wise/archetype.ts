import type { Archetype } from '../../../engine/careers.ts';
import type { Check } from '../../../engine/features/facts.ts';
import type { Feature } from '../../../engine/features/feature.ts';
import { type InterruptHooks, reroll } from '../../../engine/features/interrupts.ts';
import { bonus } from '../../../engine/modifiers.ts';
import type { Combatant } from '../../../engine/world.ts';
import { usesLeft } from '../../../rules/creatures/use-counts.ts';
import { offer } from '../../../rules/creatures/uses.ts';
import { atLevel, classOf, heroLevel } from '../../../rules/heroes/classes.ts';
import { type Refusal, unless } from '../../../rules/rule.ts';
import { archetypeTraining, equipment, skills, talent } from '../define.ts';

export const focus: Feature = talent('Focus', 'Points that your talents spend. Any rest restores them.', {
  isPool: true,
  uses: {
    count: (self) =>
      classOf(self)?.archetype === wiseHero ? atLevel([2, 3, 4, 5, 5, 6, 7, 8, 8, 9], heroLevel(self)) : 0,
    per: 'short-rest',
  },
});

export const outOfFocus = (who: Combatant): Refusal =>
  unless(usesLeft(who, focus) > 0, `${who.name} has no Focus left.`);

export const moreFocus =
  (points: number): NonNullable<Feature['moreUses']> =>
  ({ of }) =>
    of === focus.id && bonus(points);

/** Each feature is offered once for a roll, so none rerolls the same check twice. */
export const rerollsCheck = (isCovered: (check: Check) => boolean): InterruptHooks & Pick<Feature, 'optional'> => ({
  optional: true,
  onFailedRoll: ({ play, check, total, ...bearer }) =>
    check && isCovered(check) && offer(play, bearer, `Reroll the ${total}?`) && reroll(),
});

const concentration = talent('Concentration', '1 Focus rerolls a failed Wisdom check, once.', {
  spends: focus,
  ...rerollsCheck(({ ability }) => ability === 'wis'),
});

const oneStepAhead = talent('One Step Ahead', 'You stay on your feet when you dive for cover.', {
  dives: { staysUp: true },
});

export const wiseHero: Archetype = {
  id: 'wise',
  name: 'Wise Hero',
  summary: 'Watches, waits, and spends Focus when it counts.',
  ability: 'wis',
  hitDie: 10,
  defendsWith: ['wis', 'dex'],
  defenseBonus: [2, 2, 2, 2, 3, 3, 3, 3, 4, 4],
  talents: { 1: [focus, concentration], 2: [oneStepAhead] },
};

export const wiseTraining = archetypeTraining(wiseHero, '2 Focus, Concentration and One Step Ahead.', {
  grants: [equipment('basic'), skills(1, 'insight', 'perception', 'streetwise', 'survival')],
  includes: [focus, concentration, oneStepAhead],
  moreUses: moreFocus(2),
});
