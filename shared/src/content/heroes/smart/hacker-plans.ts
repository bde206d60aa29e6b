import type { Check } from '../../../engine/features/facts.ts';
import type { Bearer, Feature } from '../../../engine/features/feature.ts';
import { advantage, bonus, type Contribution, disadvantage } from '../../../engine/modifiers.ts';
import { tell, tellFigures, words } from '../../../engine/narration.ts';
import type { Play } from '../../../engine/play.ts';
import { type Combatant, effectOn, maybeCombatant } from '../../../engine/world.ts';
import { EQUIPMENT_CATEGORIES, type Id, idOf, SKILLS, type Skill, titleOf } from '../../../model/index.ts';
import { forMinutes } from '../../../rules/creatures/durations.ts';
import { addEffect, inflict, removeEffects } from '../../../rules/creatures/effects.ts';
import { isTrainedIn, proficiencyOf } from '../../../rules/creatures/stats.ts';
import { cannot } from '../../../rules/turns/economy.ts';
import { ANY_DISTANCE, cannotPickInSight, markedBy } from '../../common/steps.ts';
import { type Details, effect } from '../define.ts';
import { isAbout } from './aiming.ts';
import { atTier, menu, plan, planLevel, reactWithPlan, resistsPlan } from './plans.ts';

const isHacker = ({ effect: held }: Bearer, who: Combatant | undefined): boolean => !!who && who.id === held?.source;

const weakness = (name: string, summary: string, details: Details = {}): Feature =>
  effect(name, summary, { id: `homework-${idOf(name)}`, obvious: true, ...details });

const strongerThanYou = weakness(
  'Stronger Than You',
  'The hacker has advantage on Athletics and Acrobatics against it.',
);
const smarterThanYou = weakness('Smarter Than You', 'The hacker has advantage on Perception and Insight against it.');
const fasterThanYou = weakness(
  'Faster Than You',
  'The hacker has advantage on Sleight of Hand and Stealth against it.',
);

const OUTCLASSED: Partial<Record<Skill, Feature>> = {
  athletics: strongerThanYou,
  acrobatics: strongerThanYou,
  perception: smarterThanYou,
  insight: smarterThanYou,
  'sleight-of-hand': fasterThanYou,
  stealth: fasterThanYou,
};

const WEAKNESSES = [
  weakness('Achilles’ Heel', 'It has disadvantage on saves against the hacker’s other plans.', {
    save: ({ source, ...bearer }) =>
      isHacker(bearer, source?.self) &&
      source?.feature.kind === 'plan' &&
      source.feature.id !== didMyHomework.id &&
      disadvantage(),
  }),
  weakness('Best Defense', 'It has disadvantage on attacks on the hacker.', {
    attack: (at) => isHacker(at, at.attack.target) && disadvantage(),
  }),
  weakness('Weak Spot', 'The hacker has advantage on attacks on it.', {
    attacked: (at) => isHacker(at, at.attack.attacker) && advantage(),
  }),
  strongerThanYou,
  smarterThanYou,
  fasterThanYou,
];

const studied = effect(
  'Studied',
  'The hacker knows its weaknesses, until it makes an Intelligence save as a turn of its own ends.',
  {
    obvious: true,
    onTurnEnd({ play, self, feature, effect: held }) {
      const hacker = maybeCombatant(play, held?.source);
      if (hacker && !resistsPlan(play, { self: hacker, feature: didMyHomework }, self, 'int')) return;
      tell(play, words`${self} is no longer ${feature.name}.`);
      removeEffects(play, self, (one) => one.feature === feature.id && one.source === held?.source);
    },
    onEnd: ({ play, self, effect: held }) =>
      removeEffects(
        play,
        self,
        ({ feature, source }) => source === held?.source && WEAKNESSES.some(({ id }) => id === feature),
      ),
  },
);

function outclasses({ self, ...check }: Bearer & Check): boolean {
  const edge = check.skill && OUTCLASSED[check.skill];
  return !!edge && markedBy(self, edge.id).some((other) => isAbout(self, check, other));
}

export const didMyHomework: Feature = plan(
  'Did My Homework',
  'Bonus action: exploit a weakness of someone in sight, and one more at each odd level, until they make an Intelligence save as their turn ends.',
  {
    brings: [studied, ...WEAKNESSES],
    check: (at) => outclasses(at) && advantage(),
    enact: ({ self, level }) => ({
      cost: 'bonus',
      target: { is: 'creature', range: ANY_DISTANCE },
      menus: [
        menu(
          'Weaknesses',
          WEAKNESSES.map(({ name, summary }) => [name, summary]),
          atTier(level, [1, 2, 3, 4, 5]),
        ),
      ],
      check: cannotPickInSight,
      run({ play, target, choices }) {
        if (!target) return;
        inflict(play, target, { feature: studied.id, source: self.id, ends: forMinutes(target, 60) });
        for (const { id } of WEAKNESSES.filter(({ name }) => choices.includes(idOf(name))))
          addEffect(play, target, { feature: id, source: self.id });
      },
    }),
  },
);

/** How many times its own training already adds the proficiency bonus. */
const gradeIn = ({ sheet }: Combatant, skill: Skill): number =>
  sheet.is !== 'hero' ? 0 : sheet.expertise.includes(skill) ? 2 : Number(sheet.skills.includes(skill));

const expertiseGain = (who: Combatant, skill: Skill): Contribution =>
  bonus(proficiencyOf(who) * (2 - gradeIn(who, skill)));

const rtfmLevel = (self: Combatant): number => planLevel({ self, feature: rtfm });

const wellRead = effect(
  'Read the Manual',
  'Expertise in the chosen skill, and proficiency with the chosen equipment.',
  {
    check: ({ self, skill, effect: held }) =>
      !!skill && !!held?.choices?.includes(skill) && gradeIn(self, skill) < 2 && expertiseGain(self, skill),
    trains: ({ effect: held }) =>
      EQUIPMENT_CATEGORIES.map((category) => held?.choices?.includes(category) && { category }),
    aimsWith: ({ self, weapon }) => rtfmLevel(self) >= 5 && isTrainedIn(self, weapon.category) && { ability: 'int' },
    onRest: ({ play, self, feature, kind }) =>
      (kind === 'long' || rtfmLevel(self) < 9) && removeEffects(play, self, feature.id),
  },
);

const skillsRead = (who: Combatant): readonly Id[] => effectOn(who, wellRead.id)?.choices ?? [];

const readUp = (play: Play, self: Combatant, choices: readonly Id[]): void =>
  addEffect(play, self, {
    feature: wellRead.id,
    choices: [...new Set([...skillsRead(self), ...choices])],
    ...(rtfmLevel(self) < 7 && { ends: forMinutes(self, 10) }),
  });

export const rtfm: Feature = plan(
  'RTFM',
  'A bonus action or a reaction: expertise in a skill for 10 minutes. Level 3: an equipment proficiency too. Level 5: attack with Intelligence. Level 7: until a rest. Level 9: until a long rest.',
  {
    optional: true,
    brings: [wellRead],
    onRolling({ play, self, feature, check }) {
      const skill = check?.skill;
      if (!skill || gradeIn(self, skill) === 2 || skillsRead(self).includes(skill)) return false;
      const question = `Gain expertise in ${titleOf(skill)} before this check?`;
      return (
        reactWithPlan(play, { self, feature }, question, () => readUp(play, self, [skill])) &&
        expertiseGain(self, skill)
      );
    },
    enact: ({ self, level }) => ({
      cost: cannot(self, 'bonus') ? 'reaction' : 'bonus',
      menus: [
        menu('Skill', SKILLS.map(titleOf)),
        ...(level >= 3 ? [menu('Equipment', EQUIPMENT_CATEGORIES.map(titleOf))] : []),
      ],
      run: ({ play, choices }) => readUp(play, self, choices),
    }),
  },
);

const MISERIES = [
  ['No Access', 'Their passwords stop working'],
  ['No Credit', 'Their cards are declined'],
  ['No Exit', 'They are stopped at airports and borders'],
  ['No Explanation', 'Their drives are full of shameful files'],
  ['No Free Pass', 'There is a warrant out for them'],
] as const;

export const sucksToBeYou = plan(
  'Sucks to Be You',
  'Wreck the records of someone whose name you know, in one way and one more at each odd level. Clearing it up takes them a day and a Persuasion check against your plan DC.',
  {
    automated: false,
    enact: ({ level, dc }) => ({
      cost: 'action',
      menus: [menu('Miseries', MISERIES, atTier(level, [1, 2, 3, 4, 5]))],
      asks: 'Whose records?',
      run: ({ play, self }) => tellFigures(play, self, words`Clearing their name is DC ${dc}.`),
    }),
  },
);

export const weInterruptThisProgram = plan(
  'We Interrupt This Program',
  'Put a message on every screen and speaker within 200 ft. It goes farther at each odd level, and from 100 miles the authorities take notice.',
  {
    automated: false,
    enact: ({ level }) => ({
      cost: 'action',
      asks: 'What is the message, and on which devices?',
      run({ play, self }) {
        const reach = atTier(level, ['200 ft', 'a mile', '100 miles', 'the nation', 'the world']);
        tell(
          play,
          words`${self} is on the air for up to ${atTier(level, [3, 5, 10, 10, 10])} minutes, and can reach ${reach}.`,
        );
      },
    }),
  },
);
