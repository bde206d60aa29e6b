import { expertise, heroClass, skills } from '../define.ts';
import { agileHero } from './archetype.ts';

export const scoundrel = heroClass('Scoundrel', 'Fights dirty, and knows every shady trade.', {
  archetype: agileHero,
  saves: ['dex', 'cha'],
  equipment: ['basic', 'advanced'],
  grants: [
    skills(
      3,
      'acrobatics',
      'deception',
      'intimidation',
      'security',
      'sleight-of-hand',
      'stealth',
      'streetwise',
      'vehicles',
    ),
    expertise(1, 'deception', 'security', 'sleight-of-hand', 'stealth', 'streetwise'),
  ],
  talents: {},
  advice: {
    abilities: ['dex', 'con', 'cha'],
    packs: ['street-criminal-pack', 'spy-pack'],
    weapons: ['pump-shotgun', 'brass-knuckles', 'stun-gun'],
  },
});
