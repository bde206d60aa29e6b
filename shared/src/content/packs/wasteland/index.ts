import type { Pack } from '../../../engine/packs.ts';

export const pack: Pack = { features: [] };
