import type { Bearer } from '../../../engine/features/feature.ts';
import { has } from '../../../engine/features/hooks.ts';
import { reroll } from '../../../engine/features/interrupts.ts';
import { advantage, ignoring } from '../../../engine/modifiers.ts';
import { SKILLS, titleOf } from '../../../model/index.ts';
import { addEffect } from '../../../rules/creatures/effects.ts';
import { offer } from '../../../rules/creatures/uses.ts';
import { unless } from '../../../rules/rule.ts';
import { areAllies } from '../../../rules/space/scene.ts';
import { anyCheck, asIfSkilled, claimed, isSkilledIn, rolling } from '../claims.ts';
import { hears } from '../common.ts';
import { effect } from '../define.ts';
import { perk, special, wealth } from './define.ts';

const daily = { optional: true, uses: { count: 1, per: 'long-rest' } } as const;

export const haveYouEverRead = special(
  'Have You Ever Read',
  'Your proficiency bonus counts toward recalling books and their authors.',
  claimed('to recall books or authors', (at) => rolling('int', 'wis')(at) && !!asIfSkilled(at), asIfSkilled),
);

export const exploit = special('Exploit', 'Once between long rests, reroll a 1 on a check. The new roll stands.', {
  ...daily,
  onRolled: ({ play, check, face, ...bearer }) =>
    check && face === 1 && offer(play, bearer, 'Reroll the 1?') && reroll(),
});

export const onEdge = special('On Edge', 'You may reroll your initiative once. The new roll stands.', {
  optional: true,
  onRolled: ({ play, check, total, ...bearer }) =>
    check?.purpose === 'initiative' && offer(play, bearer, `Your initiative is ${total}. Reroll it?`) && reroll(),
});

export const survivor = special('Survivor', 'Once between long rests, reroll a failed save.', {
  ...daily,
  onFailedRoll: ({ play, kind, total, success, ...bearer }) =>
    kind === 'save' &&
    offer(play, bearer, `The save ${success === false ? 'fails with' : 'comes to'} ${total}. Reroll it?`) &&
    reroll(),
});

const rememberedSkill = effect('Remembered Skill', 'Proficient in a skill from a forgotten past.', {
  check: (at) => !!at.skill && at.effect?.choices?.includes(at.skill) && asIfSkilled(at),
});

const rememberedLanguage = effect('Remembered Language', 'Speaks a language from a forgotten past.');

const hasYetToRecall = ({ self }: Bearer, { id }: { id: string }): boolean => !has(self, id);

const recallLanguage = special('Recall a Language', 'Name the language that you find you know. It is yours for good.', {
  brings: [rememberedLanguage],
  useFor: (bearer) =>
    hasYetToRecall(bearer, rememberedLanguage) && {
      cost: 'free',
      anyTime: true,
      asks: 'Which language?',
      check: ({ note }) => unless(note, 'Name the language.'),
      run: ({ play, self, note }) => addEffect(play, self, { feature: rememberedLanguage.id, note }),
    },
});

export const comingBackToMe = special(
  'It’s Coming Back to Me',
  'At any time in play, pick one skill and one language that you turn out to know. Both are yours for good.',
  {
    includes: [recallLanguage],
    brings: [rememberedSkill],
    useFor(bearer) {
      const options = SKILLS.filter((skill) => !isSkilledIn(bearer.self, skill)).map((id) => ({
        id,
        label: titleOf(id),
      }));
      return (
        hasYetToRecall(bearer, rememberedSkill) && {
          cost: 'free',
          anyTime: true,
          menus: [{ label: 'Skill', options }],
          run: ({ play, self, choices }) =>
            addEffect(play, self, {
              feature: rememberedSkill.id,
              choices: [...choices],
              note: choices.map(titleOf).join(),
            }),
        }
      );
    },
  },
);

export const makingDo = special(
  'Making Do',
  'Lacking the right tools gives you no disadvantage.',
  claimed('when the disadvantage is for lack of tools', anyCheck, () => ignoring('called-by-gm')),
);

export const positiveReinforcement = special(
  'Positive Reinforcement',
  'Once between long rests, a reaction gives an ally who hears you advantage on a save.',
  {
    ...daily,
    watches: {
      onRolling: ({ play, kind, subject, ...bearer }) =>
        kind === 'save' &&
        areAllies(bearer.self, subject) &&
        hears(subject, bearer.self) &&
        offer(play, bearer, `Give ${subject.name} advantage on this save?`, 'reaction') &&
        advantage(),
    },
  },
);

export const naturalMedicine = special(
  'Natural Medicine',
  'Survival can stand in for Medicine with minor ills and First Aid.',
  {
    treatsWith: 'survival',
  },
);

export const trueSurvivor = special('True Survivor', 'Two successful death saves make you stable.', { stableAfter: 2 });

const SPOONS = [
  special('Trust Fund', '+1 Wealth Level, up to 5.', { grants: [wealth(1)] }),
  perk('Sweet Ride', 'You own a civilian vehicle of your choice.'),
  perk('Your Pad', 'A fine apartment, with no rent to pay and a cleaner thrown in.'),
  perk('Family Lawyer', 'A lawyer keeps minor charges off your back, for a while.'),
  perk('Powerful Friends', 'A few calls get you a word with someone who matters.'),
];

export const silverSpoon = special('Silver Spoon', 'One privilege of your family’s money.', {
  brings: SPOONS,
  grants: [{ is: 'feature', label: 'Silver Spoon', count: 1, from: SPOONS.map(({ id }) => id) }],
});
