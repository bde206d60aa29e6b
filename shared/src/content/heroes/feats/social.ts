import type { Feat } from '../../../engine/careers.ts';
import { has } from '../../../engine/features/hooks.ts';
import { bonus } from '../../../engine/modifiers.ts';
import { tell, words } from '../../../engine/narration.ts';
import { isHero } from '../../../engine/world.ts';
import { counted } from '../../../model/index.ts';
import { addEffect } from '../../../rules/creatures/effects.ts';
import { figureOf } from '../../../rules/creatures/figures.ts';
import { proficiencyOf } from '../../../rules/creatures/stats.ts';
import { unless } from '../../../rules/rule.ts';
import { alliesOf } from '../../../rules/space/scene.ts';
import { isFighting } from '../../../rules/turns/encounter.ts';
import { advantageWhen, claimed, rolling } from '../claims.ts';
import { effect } from '../define.ts';
import { callingOn } from '../origins/define.ts';
import { figure, minor } from './define.ts';

const animalWhisperer = minor(
  'Animal Whisperer',
  'Advantage on checks to handle animals. A trained pet, up to Large, runs errands and keeps watch, but does not fight.',
  advantageWhen('to handle an animal', rolling('wis', 'cha')),
);

const globalContacts = minor(
  'Global Contacts',
  'Wherever you are, a friend will do you a favor, and lend 3 things a month of price level 3 or less. A call to one gives advantage on Streetwise.',
  {
    ...advantageWhen('after phoning a friend', rolling('streetwise')),
    ...callingOn('What favor do you ask?'),
    figures: { loans: figure('Loans a month', 3), price: figure('Highest price level', 3, 6) },
  },
);

const wellFed = effect('Well Fed', 'Another great meal does no more until after a long rest.', { untilLongRest: true });

const greatCook = minor(
  'Great Cook',
  'Your meal gives you and your companions 2 Hit Dice back, once between long rests, and you advantage on Persuasion with whoever ate it.',
  {
    ...advantageWhen('with someone who ate your meal', rolling('persuasion')),
    figures: { dice: figure('Hit Dice regained', 2, 10) },
    brings: [wellFed],
    use: {
      cost: 'action',
      check: ({ self }) => unless(!isFighting(self), 'There is no time to cook in a fight.'),
      run({ play, self, feature }) {
        for (const diner of [self, ...alliesOf(self)].filter((who) => isHero(who) && !has(who, 'unconscious'))) {
          const regained = Math.min(diner.now.hitDiceSpent, figureOf({ self, feature }, 'dice'));
          if (regained === 0 || has(diner, wellFed.id)) continue;
          play.change(diner, (it) => Object.assign(it, { hitDiceSpent: it.hitDiceSpent - regained }));
          addEffect(play, diner, { feature: wellFed.id });
          tell(play, words`${diner} regains ${counted(regained, 'Hit Die', 'Hit Dice')}.`);
        }
      },
    },
  },
);

const impersonator = minor(
  'Impersonator',
  'Advantage on Performance to mimic a voice or a sound, or to pass for someone else.',
  advantageWhen('to mimic, or to pass for someone else', rolling('performance')),
);

const languageExpert = minor(
  'Language Expert',
  'Two more languages, and another with 6 weeks of study. Advantage on Social Sciences against codes, and you can write ciphers.',
  {
    ...advantageWhen('to break a code', rolling('social-sciences')),
    grants: [{ is: 'language', count: 2 }],
    figures: { weeks: figure('Weeks to learn a language', 6) },
    use: {
      cost: 'action',
      run({ play, self }) {
        const dc = (self.sheet.is === 'hero' ? self.sheet.scores.int : 10) + proficiencyOf(self);
        tell(play, words`Breaking ${self}’s cipher takes a DC ${dc} Intelligence check.`);
      },
    },
  },
);

const leadByExample = minor(
  'Lead by Example',
  'If you roll first in a group check and succeed, the rest of the party has advantage.',
  { leadsGroups: true },
);

const seductive = minor(
  'Seductive',
  'Advantage on Persuasion and Deception with those who are drawn to your gender.',
  advantageWhen('with someone drawn to your gender', rolling('persuasion', 'deception')),
);

const WHALE_WEALTH = 4;

const bribery = effect(
  'Bribery',
  'Advantage on Persuasion to bribe someone poorer than you.',
  advantageWhen('to bribe someone poorer', rolling('persuasion')),
);

const whale = minor(
  'Whale',
  'Add your Wealth Level to Intimidation and Persuasion with those who want your custom or your donations. Advantage to bribe anyone poorer. Casinos put you up for free.',
  {
    requires: { text: `Wealth Level ${WHALE_WEALTH}`, isMet: ({ wealth }) => wealth >= WHALE_WEALTH },
    ...claimed(
      'with staff, bankers, business people or politicians',
      rolling('intimidation', 'persuasion'),
      ({ self: { sheet } }) => bonus((sheet.is === 'hero' && sheet.wealth) || 0),
    ),
    includes: [bribery],
  },
);

export const socialFeats: Feat[] = [
  animalWhisperer,
  globalContacts,
  greatCook,
  impersonator,
  languageExpert,
  leadByExample,
  seductive,
  whale,
];
