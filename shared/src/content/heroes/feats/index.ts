import type { Feat } from '../../../engine/careers.ts';
import { basicFeats } from './basic.ts';

export const generalFeats: Feat[] = basicFeats;
