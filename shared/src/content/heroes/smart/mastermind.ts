import { reroll } from '../../../engine/features/interrupts.ts';
import { offer } from '../../../rules/creatures/uses.ts';
import { sees } from '../../../rules/sight/sight.ts';
import { areAllies } from '../../../rules/space/scene.ts';
import { advantageWhen } from '../claims.ts';
import { hears } from '../common.ts';
import { expertise, heroClass, skills, talent } from '../define.ts';
import { smartHero } from './archetype.ts';
import { iKnewYoudDoThat, iLuredYouIntoDanger } from './foresight.ts';
import {
  iHadThemBugged,
  iHaveThePerfectDisguise,
  illTellYouHowItsDone,
  theyllNeverSeeUsComing,
} from './mastermind-plans.ts';
import { iHadItPoisoned } from './poisons.ts';
import { knowing } from './shared-plans.ts';

const knowItAll = talent(
  'Know-It-All',
  'Advantage on checks to recall information.',
  advantageWhen('to recall information', ({ ability }) => ability === 'int' || ability === 'wis'),
);

const youreDoingItWrong = talent(
  'You’re Doing It Wrong',
  'A reaction lets an ally who sees and hears you roll a missed attack again.',
  {
    optional: true,
    watches: {
      onFailedRoll: ({ play, self, feature, subject, attack, total }) =>
        !!attack &&
        areAllies(self, subject) &&
        sees(subject, self) &&
        hears(subject, self) &&
        offer(
          play,
          { self, feature },
          `${subject.name}’s attack comes to ${total}. Have it rolled again?`,
          'reaction',
        ) &&
        reroll(),
    },
  },
);

export const mastermind = heroClass('Mastermind', 'Arranged all of this last week.', {
  archetype: smartHero,
  saves: ['int', 'wis'],
  equipment: ['basic'],
  grants: [
    skills(
      4,
      'investigation',
      'insight',
      'perception',
      'deception',
      'computers',
      'medicine',
      'natural-sciences',
      'persuasion',
      'security',
      'social-sciences',
      'streetwise',
    ),
    expertise(
      2,
      'investigation',
      'insight',
      'perception',
      'deception',
      'computers',
      'persuasion',
      'security',
      'social-sciences',
      'streetwise',
    ),
  ],
  talents: { 1: [knowItAll, youreDoingItWrong] },
  repertoire: knowing(
    iKnewYoudDoThat,
    iLuredYouIntoDanger,
    illTellYouHowItsDone,
    theyllNeverSeeUsComing,
    iHadItPoisoned,
    iHadThemBugged,
    iHaveThePerfectDisguise,
  ),
  advice: { abilities: ['int', 'dex', 'con'], packs: ['executive-pack'], weapons: ['pocket-38-pistol'] },
});
