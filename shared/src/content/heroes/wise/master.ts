import { heroClass, skills } from '../define.ts';
import { wiseHero } from './archetype.ts';

export const master = heroClass('Master', 'Fights unarmed and unarmored, and turns foes’ blows on each other.', {
  archetype: wiseHero,
  saves: ['wis', 'cha'],
  equipment: ['basic', 'improvised'],
  grants: [
    skills(
      3,
      'acrobatics',
      'insight',
      'perception',
      'arts-and-crafts',
      'deception',
      'endurance',
      'medicine',
      'performance',
      'sleight-of-hand',
      'survival',
    ),
  ],
  talents: {},
  advice: { abilities: ['wis', 'con', 'dex'], packs: ['martial-artist-pack'], weapons: [] },
});
