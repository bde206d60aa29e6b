import { expertise, heroClass, skills } from '../define.ts';
import { smartHero } from './archetype.ts';
import { knowing } from './shared-plans.ts';

export const scientist = heroClass('Scientist', 'Burns, gasses and cures, with whatever the lab had to spare.', {
  archetype: smartHero,
  saves: ['con', 'int'],
  equipment: [],
  grants: [
    skills(3, 'medicine', 'natural-sciences', 'investigation', 'computers', 'mechanics', 'security', 'social-sciences'),
    expertise(2, 'medicine', 'natural-sciences', 'computers', 'mechanics'),
  ],
  talents: {},
  repertoire: knowing(),
  advice: { abilities: ['int', 'con', 'dex'], packs: ['scientist-pack'], weapons: [] },
});
