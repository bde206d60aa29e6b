import type { HeroClass } from '../../../engine/careers.ts';
import { bodyguard } from './bodyguard.ts';
import { commando } from './commando.ts';
import { scrapper } from './scrapper.ts';

export const toughClasses: HeroClass[] = [bodyguard, commando, scrapper];

export { toughFeats } from './training.ts';
