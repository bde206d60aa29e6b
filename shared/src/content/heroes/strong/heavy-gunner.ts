import { heroClass, skills } from '../define.ts';
import { strongHero } from './archetype.ts';

export const heavyGunner = heroClass('Heavy Gunner', 'Handles big guns and explosives by main strength.', {
  archetype: strongHero,
  saves: ['str', 'con'],
  equipment: ['basic', 'advanced', 'military'],
  grants: [skills(2, 'athletics', 'endurance', 'intimidation', 'mechanics', 'natural-sciences', 'vehicles')],
  talents: {},
  advice: { abilities: ['str', 'con', 'wis'], packs: ['soldier-pack'], weapons: ['light-machine-gun', 'hand-cannon'] },
});
