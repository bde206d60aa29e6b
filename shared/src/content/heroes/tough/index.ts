import type { Feat, HeroClass } from '../../../engine/careers.ts';

export const toughClasses: HeroClass[] = [];

export const toughFeats: Feat[] = [];
