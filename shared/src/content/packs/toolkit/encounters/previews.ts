export { attitudes, dcOfFavor, FAVORS, IMPRESSION_MODIFIERS, REACTIONS, reactionRolls } from './attitudes.ts';
export { loot } from './loot.ts';
export { checksDueIn, isLeader, MORALE_DCS, type MoraleCheck, morale, moraleOf } from './morale.ts';
export { isInTheFight } from './nerve.ts';
export { TIER_TRAITS, tierOf, tiers } from './tiers.ts';
