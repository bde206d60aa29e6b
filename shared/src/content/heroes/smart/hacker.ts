import { expertise, heroClass, skills } from '../define.ts';
import { smartHero } from './archetype.ts';
import { knowing } from './shared-plans.ts';

export const hacker = heroClass('Hacker', 'Turns every phone, car and robot against its owner.', {
  archetype: smartHero,
  saves: ['int', 'wis'],
  equipment: ['basic'],
  grants: [
    skills(
      4,
      'computers',
      'security',
      'investigation',
      'stealth',
      'deception',
      'insight',
      'mechanics',
      'natural-sciences',
      'social-sciences',
      'streetwise',
    ),
    expertise(1, 'computers', 'security'),
  ],
  talents: {},
  repertoire: knowing(),
  advice: { abilities: ['int', 'dex', 'con'], packs: ['hacker-pack'], weapons: ['stun-gun'] },
});
