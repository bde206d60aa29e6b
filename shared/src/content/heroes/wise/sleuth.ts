import { expertise, heroClass, skills } from '../define.ts';
import { wiseHero } from './archetype.ts';

export const sleuth = heroClass('Sleuth', 'Misses nothing, and knows where it will hurt.', {
  archetype: wiseHero,
  saves: ['int', 'wis'],
  equipment: ['basic'],
  grants: [
    skills(
      3,
      'insight',
      'investigation',
      'perception',
      'arts-and-crafts',
      'computers',
      'deception',
      'security',
      'stealth',
      'streetwise',
      'vehicles',
    ),
    expertise(1, 'insight', 'investigation', 'perception'),
  ],
  talents: {},
  advice: { abilities: ['wis', 'int', 'con'], packs: ['detective-pack', 'police-pack'], weapons: ['heavy-revolver'] },
});
