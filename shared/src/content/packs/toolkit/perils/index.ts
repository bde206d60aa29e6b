import type { Pack } from '../../../../engine/packs.ts';
import { afflictions, luckless } from './afflictions.ts';
import { places } from './places.ts';

export const perils: Pack = { features: [luckless], perils: [...afflictions, ...places] };
