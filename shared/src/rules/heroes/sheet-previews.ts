/** What a client may ask of the rules, to draw a hero's sheet. */
export { proficiencyOf } from '../creatures/stats.ts';
export { outOfUses } from '../creatures/use-counts.ts';
export { grantedFeet } from '../turns/grants.ts';
export { bulkLimitTerms, bulkTerms, countsBulk } from './bulk.ts';
export { heroFileOf } from './files.ts';
export { describeFully, describeItem } from './inventory.ts';
export { bonusTargetName, describeBonuses, keptWhileOff } from './sheet-edits.ts';
export { attackSums, builtTerms, defenseSum, hitPointSum, initiativeSum, speedSum } from './sums.ts';
