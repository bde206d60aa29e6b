import { expertise, heroClass, skills } from '../define.ts';
import { strongHero } from './archetype.ts';

export const mmaFighter = heroClass('MMA Fighter', 'Takes one foe out of the fight with punches and holds.', {
  archetype: strongHero,
  saves: ['str', 'dex'],
  equipment: ['basic'],
  grants: [
    skills(3, 'acrobatics', 'athletics', 'deception', 'endurance', 'intimidation', 'medicine', 'streetwise'),
    expertise(1, 'acrobatics', 'athletics', 'endurance'),
  ],
  talents: {},
  advice: { abilities: ['str', 'con', 'dex'], packs: ['fitness-pack'], weapons: [] },
});
