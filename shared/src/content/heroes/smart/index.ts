import type { Feat, HeroClass } from '../../../engine/careers.ts';

export const smartClasses: HeroClass[] = [];

export const smartFeats: Feat[] = [];
