import { expertise, heroClass, skills } from '../define.ts';
import { wiseHero } from './archetype.ts';

export const hunter = heroClass('Hunter', 'Marks one quarry, and runs it down with an animal companion.', {
  archetype: wiseHero,
  saves: ['str', 'wis'],
  equipment: ['basic', 'advanced'],
  grants: [
    skills(
      3,
      'perception',
      'survival',
      'stealth',
      'acrobatics',
      'arts-and-crafts',
      'athletics',
      'endurance',
      'insight',
      'medicine',
    ),
    expertise(1, 'perception', 'survival', 'stealth', 'endurance'),
  ],
  talents: {},
  advice: { abilities: ['wis', 'dex', 'con'], packs: ['hunter-pack'], weapons: ['hunting-rifle'] },
});
