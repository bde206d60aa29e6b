export { clocksOf, isDecided } from './clocks.ts';
export { doomIn, RECHARGE_COST, spentAbilities } from './doom.ts';
export { dreadOf } from './dread.ts';
export { DREAD } from './dread-tables.ts';
