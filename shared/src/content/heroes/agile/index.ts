import type { Feat, HeroClass } from '../../../engine/careers.ts';

export const agileClasses: HeroClass[] = [];

export const agileFeats: Feat[] = [];
