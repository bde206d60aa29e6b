import type { Pack } from '../../../../engine/packs.ts';
import { clockSystem, trackerRules } from './clocks.ts';
import { doomRules, doomSystem } from './doom.ts';
import { dreadRules, dreadSystem } from './dread.ts';

export const desk: Pack = {
  features: dreadSystem.effects ?? [],
  systems: [clockSystem, doomSystem, dreadSystem],
  rules: { ...trackerRules, ...doomRules, ...dreadRules },
};
