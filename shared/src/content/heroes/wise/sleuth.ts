import type { Feat, Talent } from '../../../engine/careers.ts';
import type { Attack } from '../../../engine/features/facts.ts';
import type { Bearer } from '../../../engine/features/feature.ts';
import { advantage, atLeast, extraDice } from '../../../engine/modifiers.ts';
import type { Combatant } from '../../../engine/world.ts';
import type { Id, Skill } from '../../../model/index.ts';
import { addEffect, removeEffects } from '../../../rules/creatures/effects.ts';
import { is } from '../../../rules/gear/gear.ts';
import { sees } from '../../../rules/sight/sight.ts';
import { cannot, spend } from '../../../rules/turns/economy.ts';
import { cannotPickInSight, hasMarked, unmark } from '../../common/steps.ts';
import { evasion, isBonusAttack, rollWithIt, tierOf } from '../common.ts';
import { advancedTraining, classTraining, effect, equipment, expertise, heroClass, skills, talent } from '../define.ts';
import { focus, moreFocus, rerollsCheck, wiseHero } from './archetype.ts';

const SLEUTHING: Skill[] = ['insight', 'investigation', 'perception'];

const deducing = rerollsCheck(({ ability }) => ability === 'int');

const deduction = talent('Deduction', 'Reroll a failed Intelligence check, once.', deducing);

const sixthSense = talent(
  'Sixth Sense',
  'Wisdom in place of Dexterity for initiative and for weapons that are not heavy. Search as a bonus action.',
  {
    aimsWith: ({ weapon }) =>
      !is(weapon, 'heavy') && (weapon.kind === 'ranged' || is(weapon, 'finesse')) && { ability: 'wis' },
    checksWith: ({ purpose }) => purpose === 'initiative' && { ability: 'wis' },
    quick: ['search'],
  },
);

const studying = effect('Weak Spot Found', 'Its next attack on one foe has advantage, and deals more.', {
  onRest: ({ play, self, feature }) => removeEffects(play, self, feature.id),
});

const isAimed = ({ self, feature, attack }: Bearer & { attack: Attack }): boolean =>
  attack.using.includes(feature.id) || hasMarked(self, studying.id, attack.target);

/** It is a button of its own, or is declared with the attack. */
const weakSpotOf = (id: Id, extra: string, dice: (who: Combatant) => number): Talent =>
  talent(
    'Weak Spot',
    `A bonus action and 1 Focus: advantage on your next attack on a foe in sight, and ${extra} on a hit.`,
    {
      id,
      spends: focus,
      brings: [studying],
      use: {
        cost: 'bonus',
        target: { is: 'creature', range: Number.POSITIVE_INFINITY },
        check: cannotPickInSight,
        run: ({ play, self, target }) => addEffect(play, self, { feature: studying.id, source: target?.id }),
      },
      declare: ({ self, attack, attack: { target } }) =>
        !!target &&
        sees(self, target) &&
        !hasMarked(self, studying.id, target) &&
        !isBonusAttack(attack) &&
        !cannot(self, 'bonus'),
      attack: (at) => isAimed(at) && advantage(),
      damage: (at) => isAimed(at) && extraDice(`${dice(at.self)}d6`),
      onAttacking({ play, self, attack }) {
        if (attack.using.includes(id)) spend(play, self, 'bonus');
        return false;
      },
      onAttackEnd({ play, self, attack }) {
        unmark(play, self, studying.id, attack.target);
        return false;
      },
    },
  );

const weakSpot = weakSpotOf('weak-spot', 'extra d6s', tierOf);

const alert = talent('Alert', 'You are never surprised.', { id: 'sleuth-alert', immuneTo: ['surprised'] });

const investigativeExpertise = talent('Investigative Expertise', 'Expertise in Insight, Investigation or Perception.', {
  id: 'sleuth-expertise',
  grants: [expertise(1, ...SLEUTHING)],
});

const elementary = talent('Elementary', 'On Insight, Investigation and Perception, a roll below 10 counts as 10.', {
  check: ({ skill }) => skill && SLEUTHING.includes(skill) && atLeast(10),
});

export const sleuth = heroClass('Sleuth', 'Misses nothing, and knows where it will hurt.', {
  archetype: wiseHero,
  saves: ['int', 'wis'],
  equipment: ['basic'],
  grants: [
    skills(
      3,
      ...SLEUTHING,
      'arts-and-crafts',
      'computers',
      'deception',
      'security',
      'stealth',
      'streetwise',
      'vehicles',
    ),
    expertise(1, ...SLEUTHING),
  ],
  talents: {
    1: [deduction, sixthSense, weakSpot],
    3: [alert, investigativeExpertise],
    5: [rollWithIt],
    7: [evasion],
    9: [elementary],
  },
  advice: { abilities: ['wis', 'int', 'con'], packs: ['detective-pack', 'police-pack'], weapons: ['heavy-revolver'] },
});

const TAUGHT: Skill[] = [...SLEUTHING, 'security', 'streetwise'];

const hunch = talent('Hunch', '1 Focus rerolls a failed Intelligence check, once.', { ...deducing, spends: focus });

export const sleuthFeats: Feat[] = [
  classTraining(sleuth, '+1 Focus, Alert, and Search as a bonus action. 1 Focus rerolls a failed Intelligence check.', {
    grants: [equipment('advanced'), skills(1, ...TAUGHT)],
    includes: [alert, hunch],
    quick: ['search'],
    moreUses: moreFocus(1),
  }),
  advancedTraining(sleuth, '+1 Focus, Evasion, and Weak Spot for 2d6.', {
    grants: [expertise(1, ...TAUGHT)],
    includes: [evasion, weakSpotOf('trained-weak-spot', '2d6 more', () => 2)],
    moreUses: moreFocus(1),
  }),
];
