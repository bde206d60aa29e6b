import { heroClass, skills } from '../define.ts';
import { agileHero } from './archetype.ts';

export const sharpshooter = heroClass('Sharpshooter', 'Deadly with a pair of pistols or one long gun.', {
  archetype: agileHero,
  saves: ['dex', 'int'],
  equipment: ['basic', 'advanced'],
  grants: [
    skills(2, 'acrobatics', 'intimidation', 'mechanics', 'perception', 'sleight-of-hand', 'stealth', 'vehicles'),
  ],
  talents: {},
  advice: {
    abilities: ['dex', 'con', 'wis'],
    packs: ['underworld-pack', 'sniper-pack'],
    weapons: ['concealed-carry-pistol', 'concealed-carry-pistol', 'sniper-rifle'],
  },
});
