import type { Feat } from '../../../engine/careers.ts';
import { ABILITIES, SKILLS } from '../../../model/index.ts';
import { equipment, expertise, feat, skills } from '../define.ts';
import { raise, wealth } from '../origins/define.ts';

export const basicFeats: Feat[] = [
  feat('basic', 'Ability Score Training', '+1 to an ability score, up to 20.', { grants: [raise(...ABILITIES)] }),
  feat('basic', 'Advanced Skill Training', 'Expertise in one of your skills.', { grants: [expertise(1, ...SKILLS)] }),
  feat('basic', 'Equipment Training', 'Basic Equipment and one more kind. Military takes Advanced first.', {
    grants: [
      equipment('basic'),
      { is: 'equipment', count: 1, from: ['advanced', 'historical', 'improvised', 'military'] },
    ],
  }),
  feat('basic', 'Investments', '+1 Wealth Level, up to 5.', { grants: [wealth(1)] }),
  feat('basic', 'Skill Training', 'Two more skills.', { grants: [skills(2, ...SKILLS)] }),
  feat('basic', 'Survival Training', 'Proficiency in one more save.', {
    grants: [{ is: 'save', count: 1, from: ABILITIES }],
  }),
];
