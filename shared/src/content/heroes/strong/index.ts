import type { Feat, HeroClass } from '../../../engine/careers.ts';
import { brawler } from './brawler.ts';

export const strongClasses: HeroClass[] = [brawler];

export const strongFeats: Feat[] = [];
