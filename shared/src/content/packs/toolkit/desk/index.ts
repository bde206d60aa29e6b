import type { Pack } from '../../../../engine/packs.ts';
import { clockSystem, trackerRules } from './clocks.ts';
import { doomRules, doomSystem } from './doom.ts';
import { dreadRules, dreadSystem } from './dread.ts';

const systems = [clockSystem, doomSystem, dreadSystem];

export const desk: Pack = {
  features: systems.flatMap(({ effects = [] }) => effects),
  systems,
  rules: { ...trackerRules, ...doomRules, ...dreadRules },
};
