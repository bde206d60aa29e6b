import { heroClass, skills } from '../define.ts';
import { agileHero } from './archetype.ts';

export const martialArtist = heroClass('Martial Artist', 'Closes in fast, and strikes often with fists and blades.', {
  archetype: agileHero,
  saves: ['str', 'dex'],
  equipment: ['basic', 'historical'],
  grants: [skills(2, 'acrobatics', 'athletics', 'endurance', 'performance', 'sleight-of-hand', 'stealth')],
  talents: {},
  advice: { abilities: ['dex', 'con', 'wis'], packs: ['martial-artist-pack', 'fitness-pack'], weapons: ['sword'] },
});
