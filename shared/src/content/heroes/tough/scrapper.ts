import { heroClass, skills } from '../define.ts';
import { toughHero } from './archetype.ts';

export const scrapper = heroClass('Scrapper', 'Gets in close, soaks up blows and pays them back.', {
  archetype: toughHero,
  saves: ['con', 'int'],
  equipment: ['basic', 'advanced', 'improvised'],
  grants: [skills(1, 'acrobatics', 'athletics', 'endurance', 'intimidation', 'persuasion', 'streetwise', 'vehicles')],
  talents: {},
  advice: { abilities: ['con', 'str', 'dex'], packs: ['thug-pack'], weapons: ['brass-knuckles', 'sledgehammer'] },
});
