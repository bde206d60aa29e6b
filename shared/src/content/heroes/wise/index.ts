import type { Feat, HeroClass } from '../../../engine/careers.ts';
import { wiseTraining } from './archetype.ts';
import { hunter } from './hunter.ts';
import { master } from './master.ts';
import { sleuth } from './sleuth.ts';

export const wiseClasses: HeroClass[] = [hunter, master, sleuth];

export const wiseFeats: Feat[] = [wiseTraining];
