import { expertise, heroClass, skills } from '../define.ts';
import { smartHero } from './archetype.ts';
import { knowing } from './shared-plans.ts';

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
  talents: {},
  repertoire: knowing(),
  advice: { abilities: ['int', 'dex', 'con'], packs: ['executive-pack'], weapons: ['pocket-38-pistol'] },
});
