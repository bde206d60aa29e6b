import type { Feat } from '../../../engine/careers.ts';

export const generalFeats: Feat[] = [];
