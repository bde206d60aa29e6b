import type { Feat, HeroClass } from '../../../engine/careers.ts';
import { wiseTraining } from './archetype.ts';
import { hunter, hunterFeats } from './hunter.ts';
import { master, masterFeats } from './master.ts';
import { sleuth, sleuthFeats } from './sleuth.ts';

export const wiseClasses: HeroClass[] = [hunter, master, sleuth];

export const wiseFeats: Feat[] = [wiseTraining, ...hunterFeats, ...masterFeats, ...sleuthFeats];
