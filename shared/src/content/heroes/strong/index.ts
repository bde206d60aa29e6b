import type { HeroClass } from '../../../engine/careers.ts';
import { brawler } from './brawler.ts';
import { heavyGunner } from './heavy-gunner.ts';
import { mmaFighter } from './mma-fighter.ts';

export const strongClasses: HeroClass[] = [brawler, heavyGunner, mmaFighter];

export { strongFeats } from './training.ts';
