import { expertise, heroClass, skills } from '../define.ts';
import { toughHero } from './archetype.ts';

export const bodyguard = heroClass('Bodyguard', 'Stands between the team and whatever is coming.', {
  archetype: toughHero,
  saves: ['str', 'con'],
  equipment: ['basic', 'advanced'],
  grants: [
    skills(3, 'athletics', 'endurance', 'intimidation', 'medicine', 'perception', 'security', 'streetwise', 'survival'),
    expertise(1, 'endurance', 'intimidation', 'security'),
  ],
  talents: {},
  advice: {
    abilities: ['con', 'dex', 'str'],
    packs: ['bodyguard-pack'],
    weapons: ['tactical-rifle', 'concealed-carry-pistol', 'stun-gun'],
  },
});
