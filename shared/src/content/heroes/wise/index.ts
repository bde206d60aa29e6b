import type { Feat, HeroClass } from '../../../engine/careers.ts';

export const wiseClasses: HeroClass[] = [];

export const wiseFeats: Feat[] = [];
