/** All that the builder's screens and the sheet ask of the rules. */

export { proficiencyFor } from '../creatures/stats.ts';
export * from './advice.ts';
export * from './build.ts';
export { type Approval, approvalFault, approvalOf, type Proposed, proposalsIn } from './drafts.ts';
export { isMinor } from './levels.ts';
export * from './milestones.ts';
export * from './origins.ts';
export * from './outfit.ts';
export * from './questions.ts';
export * from './scores.ts';
export { sumOfTerms } from './tally.ts';
