import type { Feature } from '../../../engine/features/feature.ts';
import { has } from '../../../engine/features/hooks.ts';
import { advantage, bonus, reduceBy } from '../../../engine/modifiers.ts';
import { tell, tellFigures, words } from '../../../engine/narration.ts';
import { effectOn, isOfParty } from '../../../engine/world.ts';
import { type Ability, counted, idOf } from '../../../model/index.ts';
import { forMinutes } from '../../../rules/creatures/durations.ts';
import { addEffect, inflict, removeEffects } from '../../../rules/creatures/effects.ts';
import { grantTempHp } from '../../../rules/harm/healing.ts';
import { rollCheck, skillCheck } from '../../../rules/rolls/checks.ts';
import { unless } from '../../../rules/rule.ts';
import { ANY_DISTANCE, cannotPickInSight } from '../../common/steps.ts';
import { hears } from '../common.ts';
import { effect } from '../define.ts';
import { atFriends, cannotAid, teamOf, withdraw } from './aiming.ts';
import { atTier, menu, plan, rollForPlan } from './plans.ts';

export const iHadThemBugged = plan(
  'I Had Them Bugged',
  'Ask the GM a question about someone you met in the last day, and one more at each odd level. From level 5, reach back a week, or watch them live instead. If nothing can be answered, the Genius comes back.',
  {
    automated: false,
    enact: ({ level }) => ({
      cost: 'free',
      anyTime: true,
      asks: 'Who, and what do you want to know?',
      run({ play, self }) {
        const met = atTier(level, [
          'in the last day',
          'in the last day',
          'in the last week',
          'in the last week',
          'at any time',
        ]);
        const live = atTier(level, [
          '',
          '',
          ', or 10 minutes of live feed',
          ', or an hour of live feed',
          ', and an hour of live feed',
        ]);
        tellFigures(
          play,
          self,
          words`About someone met ${met}: ${counted(atTier(level, [1, 2, 3, 4, 5]), 'question')}${live}.`,
        );
      },
    }),
  },
);

/** A player’s button would give away that an NPC is in disguise, so the GM calls for that check. */
const inspect = effect('Inspect a Disguise', 'An action and an Investigation check see through a disguise.', {
  useFor: ({ self }) =>
    !isOfParty(self) && {
      cost: 'action',
      target: { is: 'creature', range: ANY_DISTANCE },
      check: (at) =>
        cannotPickInSight(at) ?? unless(at.target && has(at.target, disguised.id), 'They wear no disguise.'),
      run({ play, target }) {
        const dc = target && effectOn(target, disguised.id)?.amount;
        if (target && rollCheck(play, self, skillCheck('investigation'), dc, words`${self} inspects ${target}`).success)
          tell(play, words`${self} sees through the disguise.`);
      },
    },
});

const disguised: Feature = effect('In Disguise', 'Advantage on Deception to pass as someone else.', {
  invites: inspect,
  check: ({ skill }) => skill === 'deception' && advantage(),
});

export const iHaveThePerfectDisguise = plan(
  'I Have the Perfect Disguise',
  'For an hour you look like someone you have seen, with advantage on Deception to pass as them. Level 3: their voice too. Level 5: two people. Level 7: 8 hours. Level 9: seven people.',
  {
    brings: [disguised, inspect],
    enact: ({ self, level, dc }) => ({
      cost: 'action',
      ...(level >= 5 && atFriends(30, level >= 9 ? 7 : 2)),
      asks: 'Disguised as whom?',
      run({ play, targets }) {
        for (const who of level >= 5 ? targets : [self])
          addEffect(play, who, { feature: disguised.id, amount: dc, ends: forMinutes(who, level >= 7 ? 480 : 60) });
      },
    }),
  },
);

const LESSONS: Record<Ability, readonly [string, string]> = {
  str: ['Stronger', 'Advantage on Strength checks'],
  con: ['Tougher', 'Advantage on Constitution checks, and 2d6 temporary hit points'],
  dex: ['Faster', 'Advantage on Dexterity checks, and damage reduction 15 against falls'],
  int: ['Smarter', 'Advantage on Intelligence checks'],
  wis: ['Wiser', 'Advantage on Wisdom checks'],
  cha: ['Comelier', 'Advantage on Charisma checks'],
};

/** `amount` is the temporary hit points that go when it does. */
const coached = effect('Coached', 'Advantage on checks of the chosen ability.', {
  check: ({ ability, effect: held }) => held?.choices?.includes(idOf(LESSONS[ability][0])) && advantage(),
  protection: ({ self, damage, effect: held }) =>
    damage.falling && held?.choices?.includes('faster') && !has(self, 'incapacitated') && reduceBy(15),
  onEnd: ({ play, self, effect: held }) =>
    self.now.tempHp <= (held?.amount ?? 0) && play.change(self, (it) => Object.assign(it, { tempHp: 0 })),
});

export const illTellYouHowItsDone = plan(
  'I’ll Tell You How It’s Done',
  'You or an ally within 5 ft get advantage on one ability’s checks for a minute. Level 3: 10 minutes. Levels 5, 7 and 9: one more pupil each. Level 9: two abilities.',
  {
    brings: [coached],
    enact: ({ self, feature, level }) => ({
      cost: 'action',
      ...atFriends(5, atTier(level, [1, 1, 2, 3, 4])),
      menus: [menu('Lesson', Object.values(LESSONS), level >= 9 ? 2 : 1)],
      check: (at) =>
        cannotAid(at) ??
        unless(
          at.targets.every((who) => who === self || hears(who, self)),
          `They have to hear ${self.name}.`,
        ),
      run({ play, targets, choices }) {
        withdraw(play, self, coached.id);
        const tempHp = choices.includes('tougher') ? rollForPlan(play, { self, feature }, 2, 6, 0) : 0;
        for (const who of targets) {
          const amount = tempHp > who.now.tempHp ? tempHp : 0;
          if (tempHp > 0) grantTempHp(play, who, tempHp);
          inflict(play, who, {
            feature: coached.id,
            source: self.id,
            choices: [...choices],
            amount,
            ends: forMinutes(who, level >= 3 ? 10 : 1),
          });
        }
      },
    }),
  },
);

const unseen = effect('Rehearsed Approach', 'A bonus to Stealth.', {
  check: ({ skill, effect: held }) => skill === 'stealth' && bonus(held?.amount ?? 0),
});

export const theyllNeverSeeUsComing = plan(
  'They’ll Never See Us Coming',
  'You and allies who see or hear you get +5 to Stealth for 10 minutes. Levels 3 and 7: an hour, then four. Levels 5 and 9: +10, then +15.',
  {
    brings: [unseen],
    enact: ({ self, level }) => ({
      cost: 'action',
      run({ play }) {
        withdraw(play, self, unseen.id);
        const [amount, minutes] = [atTier(level, [5, 5, 10, 10, 15]), atTier(level, [10, 60, 60, 240, 240])];
        for (const who of teamOf(self)) {
          // The same plan from two masterminds does not add up.
          removeEffects(play, who, unseen.id);
          addEffect(play, who, { feature: unseen.id, source: self.id, amount, ends: forMinutes(who, minutes) });
        }
      },
    }),
  },
);
