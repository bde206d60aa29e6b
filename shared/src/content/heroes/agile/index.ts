import type { HeroClass } from '../../../engine/careers.ts';
import { martialArtist } from './martial-artist.ts';
import { scoundrel } from './scoundrel.ts';
import { sharpshooter } from './sharpshooter.ts';

export const agileClasses: HeroClass[] = [martialArtist, scoundrel, sharpshooter];

export { agileFeats } from './training.ts';
