import type { Pack } from '../../../../engine/packs.ts';
import { BUNDLES } from './bundles.ts';
import { comfortable, wellFed, wellRested } from './comforts.ts';
import { flaws } from './flaws.ts';
import { hazardRules, hazards } from './hazards.ts';
import { MODS, personalFeatures, personalRules } from './personal.ts';
import { scouringRules } from './scouring.ts';
import { scavenging, survivor } from './shifts.ts';
import { badStomach, storeRules } from './stores.ts';
import { deepGoing } from './storms.ts';
import { inured } from './weapon-mods.ts';
import { workshopRules } from './workshop.ts';
import { APOCALYPSES, wearAndTear } from './worlds.ts';
import { WARES } from './worth.ts';

export const living: Pack = {
  features: [
    ...new Set(WARES.flatMap(({ riders }) => riders)),
    ...flaws,
    ...personalFeatures,
    ...MODS.map(({ feature }) => feature),
    wellFed,
    wellRested,
    comfortable,
    survivor,
    deepGoing,
  ],
  items: [...WARES, ...BUNDLES].flatMap(({ item }) => item ?? []),
  perils: [badStomach],
  systems: [
    { ...scavenging, effects: [wellFed, wellRested, comfortable, inured] },
    hazards,
    wearAndTear,
    ...APOCALYPSES,
  ],
  rules: { ...scouringRules, ...workshopRules, ...storeRules, ...personalRules, ...hazardRules },
};
