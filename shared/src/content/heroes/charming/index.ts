import type { Feat, HeroClass } from '../../../engine/careers.ts';

export const charmingClasses: HeroClass[] = [];

export const charmingFeats: Feat[] = [];
