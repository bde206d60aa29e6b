import type { HeroClass } from '../../../engine/careers.ts';
import { duelist } from './duelist.ts';
import { icon } from './icon.ts';
import { leader } from './leader.ts';
import { manipulator } from './manipulator.ts';

export { charmingFeats } from './training.ts';

export const charmingClasses: HeroClass[] = [duelist, icon, leader, manipulator];
