import type { Feat, HeroClass } from '../../../engine/careers.ts';
import { expertise, skills } from '../define.ts';
import { engineer, engineerFeats } from './engineer.ts';
import { hacker } from './hacker.ts';
import { mastermind } from './mastermind.ts';
import { scientist } from './scientist.ts';
import { advancedPlanner, basicPlanner, smartTraining } from './training.ts';

export const smartClasses: HeroClass[] = [engineer, hacker, mastermind, scientist];

export const smartFeats: Feat[] = [
  smartTraining,
  ...engineerFeats,
  basicPlanner(hacker, 'Computers, and +1 Genius.', { unconfirmed: true, grants: [skills(1, 'computers')] }),
  advancedPlanner(hacker, 'Expertise in Computers.', { unconfirmed: true, grants: [expertise(1, 'computers')] }),
  basicPlanner(mastermind, 'Investigation or Social Sciences, and +1 Genius.', {
    grants: [skills(1, 'investigation', 'social-sciences')],
  }),
  advancedPlanner(mastermind, 'Expertise in Investigation or Social Sciences.', {
    grants: [expertise(1, 'investigation', 'social-sciences')],
  }),
  basicPlanner(scientist, 'Medicine or Natural Sciences, and +1 Genius.', {
    unconfirmed: true,
    grants: [skills(1, 'medicine', 'natural-sciences')],
  }),
  advancedPlanner(scientist, 'Expertise in Medicine or Natural Sciences.', {
    unconfirmed: true,
    grants: [expertise(1, 'medicine', 'natural-sciences')],
  }),
];
