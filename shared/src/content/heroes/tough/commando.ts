import { heroClass, skills } from '../define.ts';
import { toughHero } from './archetype.ts';

export const commando = heroClass('Commando', 'A soldier for every weapon, with effort to spare.', {
  archetype: toughHero,
  saves: ['str', 'con'],
  equipment: ['basic', 'advanced', 'military'],
  grants: [skills(2, 'athletics', 'endurance', 'mechanics', 'persuasion', 'streetwise', 'survival', 'vehicles')],
  talents: {},
  advice: {
    abilities: ['con', 'dex', 'str'],
    packs: ['soldier-pack'],
    weapons: ['assault-carbine', '9mm-pistol', 'knife'],
  },
});
