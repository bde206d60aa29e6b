import type { HeroClass } from '../../../engine/careers.ts';
import type { Check } from '../../../engine/features/facts.ts';
import type { Bearer, Feature } from '../../../engine/features/feature.ts';
import { has } from '../../../engine/features/hooks.ts';
import { advantage, bonus, disadvantage, ignoring } from '../../../engine/modifiers.ts';
import type { Play } from '../../../engine/play.ts';
import { type Combatant, maybeCombatant } from '../../../engine/world.ts';
import type { Skill } from '../../../model/index.ts';
import { isRunning } from '../../../rules/chase/record.ts';
import { forMinutes, startOfNextTurn } from '../../../rules/creatures/durations.ts';
import { addEffect, removeEffects } from '../../../rules/creatures/effects.ts';
import { abilityModifier, speedOf } from '../../../rules/creatures/stats.ts';
import { usesLeft } from '../../../rules/creatures/use-counts.ts';
import { offer } from '../../../rules/creatures/uses.ts';
import { grantTempHp } from '../../../rules/harm/healing.ts';
import { atLevel, classOf, heroLevel, modifierFor } from '../../../rules/heroes/classes.ts';
import { unless } from '../../../rules/rule.ts';
import { feetTo } from '../../../rules/space/scene.ts';
import { grantedFeet, grantMove } from '../../../rules/turns/grants.ts';
import { ANY_DISTANCE, endOfCurrentTurn } from '../../common/steps.ts';
import { isClaimed } from '../claims.ts';
import { isInFootChase, isOpportunity } from '../common.ts';
import { effect } from '../define.ts';
import { isAbout, teamOf } from './aiming.ts';
import { atTier, forDays, intelligence, menu, plan, planLevel, planning, rollForPlan, untilTheHour } from './plans.ts';
import { theRightTool } from './supplies.ts';
import { watchYourStep } from './watch-your-step.ts';

const RUNNING: readonly (Skill | undefined)[] = ['athletics', 'acrobatics', 'endurance'];

/** `amount` is the plan's level. */
const coordinated = effect(
  'Coordinated',
  'Opportunity attacks on its planned moves have disadvantage. It has advantage on Athletics in a foot chase.',
  {
    obvious: true,
    attacked: ({ self, attack }) =>
      isOpportunity(attack) &&
      (grantedFeet(self) > 0 || (has(self, drilled.id) && self.now.spent.dashes > 0 && self.now.spent.bonus)) &&
      disadvantage(),
    check: ({ self, skill, effect: held }) =>
      isInFootChase(self) &&
      ((held?.amount ?? 1) >= 9 ? RUNNING.includes(skill) : skill === 'athletics') &&
      advantage(),
    speed: ({ effect: held }) => (held?.amount ?? 1) >= 9 && bonus(10),
  },
);

const drilled = effect('Drilled', 'Can Dash as a bonus action.', { quick: ['dash'] });

export const coordinatedManeuvers = plan(
  'Coordinated Maneuvers',
  'Bonus action: you and allies who see or hear you move your speed now, hard to hit in passing. In a foot chase, advantage on Athletics. Level 5: a minute of Dash as a bonus action. Level 9: +10 ft of speed.',
  {
    brings: [coordinated, drilled],
    enact: ({ self, level }) => ({
      cost: 'bonus',
      run({ play }) {
        const ends = level >= 5 ? forMinutes(self, 1) : startOfNextTurn(self);
        for (const who of teamOf(self)) {
          addEffect(play, who, { feature: coordinated.id, amount: level, ends });
          if (level >= 5) addEffect(play, who, { feature: drilled.id, ends });
          if (!isRunning(who)) grantMove(play, who, speedOf(who));
        }
      },
    }),
  },
);

/** With no source, the secrets are of somebody who has no token, and the roller says when they apply. */
function usesSecrets(at: Bearer & Check): boolean {
  const victim = maybeCombatant(at.self.world, at.effect?.source);
  return at.ability === 'cha' && (victim ? isAbout(at.self, at, victim) : isClaimed(at));
}

const leverage = effect('Leverage', 'Advantage on Charisma checks against the person whose secrets it knows.', {
  ...untilTheHour,
  claim: ({ ability, effect: held }) =>
    ability === 'cha' && !held?.source && `against ${held?.note ?? 'the person in question'}`,
  check: (at) =>
    usesSecrets(at) && [
      advantage(),
      at.skill === 'intimidation' && planLevel({ self: at.self, feature: dirtyLittleSecrets }) >= 9 && ignoring('all'),
    ],
});

export const dirtyLittleSecrets: Feature = plan(
  'Dirty Little Secrets',
  'At any time: advantage on Charisma checks against one person for an hour. Level 5: for a week. Level 9: nothing hampers your Intimidation of them.',
  {
    brings: [leverage],
    enact: ({ self, level }) => ({
      cost: 'free',
      anyTime: true,
      target: { is: 'creature', range: ANY_DISTANCE, orSelf: true },
      asks: 'If they have no token, name them here and pick yourself.',
      run: ({ play, target, note }) =>
        addEffect(play, self, {
          feature: leverage.id,
          ...(target === self ? note && { note } : { source: target?.id }),
          ...(level >= 5 ? forDays(play, 7) : { ends: forMinutes(self, 60) }),
        }),
    }),
  },
);

function usualDefenseBonus(who: Combatant): number {
  const table = classOf(who)?.archetype.defenseBonus;
  return table ? atLevel(table, heroLevel(who)) : 0;
}

const prepared = effect(
  'Prepared',
  'A better Defense bonus. From +4, it also stands in for Strength and Dexterity on saves.',
  {
    id: 'expecting-the-unexpected',
    defense: ({ self, effect: held }) => bonus(Math.max(0, (held?.amount ?? 0) - usualDefenseBonus(self))),
    save({ self, ability, effect: held }) {
      const figure = held?.amount ?? 0;
      const gain =
        (ability === 'str' || ability === 'dex') && figure >= 4 ? figure - abilityModifier(self, ability) : 0;
      return gain > 0 && bonus(gain);
    },
  },
);

const expectTheUnexpected = plan(
  'Expect the Unexpected',
  'For an hour your Defense bonus is +3. Level 5: +4, which can replace Strength or Dexterity on saves. Level 9: +5.',
  {
    brings: [prepared],
    enact: ({ self, level }) => ({
      cost: 'action',
      run: ({ play }) =>
        addEffect(play, self, {
          feature: prepared.id,
          amount: atTier(level, [3, 3, 4, 4, 5]),
          ends: forMinutes(self, 60),
        }),
    }),
  },
);

const FACTS = [
  'The ways in and out',
  'How many guards',
  'The security systems',
  'Which floor someone or something is on',
  'The stairs and elevators',
  'A secret room or door',
  'The quickest route',
];

export const knowTheLayout = plan(
  'Know the Layout',
  'The GM tells you a fact about the building, and one more at each odd level.',
  {
    automated: false,
    enact: ({ level }) => ({
      cost: 'free',
      anyTime: true,
      menus: [menu('Facts', FACTS, atTier(level, [1, 2, 3, 4, 5]))],
      asks: 'Which building, and what are you looking for?',
      run: () => undefined,
    }),
  },
);

const planInMotion = effect(
  'Plan in Motion',
  'Has just enacted a plan, and can follow it with When a Plan Comes Together.',
);

function inspire(play: Play, bearer: Bearer): void {
  const { self } = bearer;
  removeEffects(play, self, planInMotion.id);
  const dice = atTier(planLevel(bearer), [0, 1, 2, 3, 4]);
  const amount = rollForPlan(play, bearer, dice, 4, intelligence(self));
  const nearest = teamOf(self)
    .filter((who) => who !== self)
    .toSorted((a, b) => feetTo(self, a) - feetTo(self, b));
  for (const who of [self, ...nearest.slice(0, 6)]) grantTempHp(play, who, amount);
}

export const whenAPlanComesTogether = planning(
  plan(
    'When a Plan Comes Together',
    'Free, after another plan: you and six allies who see or hear you gain your Intelligence modifier in temporary hit points, and 1d4 more at each odd level.',
    {
      optional: true,
      brings: [planInMotion],
      enact: (bearer) => ({
        cost: 'free',
        anyTime: true,
        check: ({ self }) => unless(has(self, planInMotion.id), 'Enact another plan first.'),
        run: ({ play }) => inspire(play, bearer),
      }),
    },
  ),
  {
    afterPlan({ play, self, feature, enacted }) {
      if (enacted.id === feature.id || usesLeft(self, feature) === 0 || has(self, 'incapacitated')) return;
      if (offer(play, { self, feature }, 'Spend 1 more Genius to give the team temporary hit points?'))
        inspire(play, { self, feature });
      else addEffect(play, self, { feature: planInMotion.id, ends: endOfCurrentTurn(self) ?? startOfNextTurn(self) });
    },
  },
);

export const sharedPlans: Feature[] = [
  expectTheUnexpected,
  coordinatedManeuvers,
  watchYourStep,
  whenAPlanComesTogether,
  theRightTool,
  dirtyLittleSecrets,
  knowTheLayout,
];

export const knowing = (...own: Feature[]): HeroClass['repertoire'] => ({
  label: 'Plans',
  from: [...own, ...sharedPlans],
  known: (level, { int }) => Math.max(1, modifierFor(int)) + Math.floor(level / 2),
});
