import type { Pack } from '../../../../engine/packs.ts';
import { attitudeRules, attitudes, reactionRolls } from './attitudes.ts';
import { creatures } from './creatures.ts';
import { loot, lootRules } from './loot.ts';
import { morale, moraleRules, wavering } from './morale.ts';
import { fleeing, surrendered } from './nerve.ts';
import { TIER_TRAITS, tierRules, tiers } from './tiers.ts';
import { aggressive, bareBones, breathWeapon, nimbleEscape, regeneration, wingBuffet } from './traits.ts';
import { xpBudgets } from './xp.ts';

export const encounters = {
  features: [
    ...Object.values(TIER_TRAITS),
    wavering,
    fleeing,
    surrendered,
    aggressive,
    bareBones,
    breathWeapon,
    nimbleEscape,
    regeneration,
    wingBuffet,
  ],
  npcs: creatures,
  systems: [xpBudgets, tiers, morale, reactionRolls, attitudes, loot],
  rules: { ...tierRules, ...moraleRules, ...attitudeRules, ...lootRules },
} satisfies Pack;
