/** What the GM's encounter builder asks of the rules. It has an entry of its own, so that players never load it. */
export type { Matchup, Measurement, Rated, Yardstick } from '../engine/yardstick.ts';
export { matchupIn, RATINGS, teamLevel, yardsticksIn } from '../rules/encounters/budget.ts';
export { npcOf } from '../rules/encounters/manner.ts';
export { type Concept, MAKER_ARMOR, MAKER_WEAPONS, makeNpc } from './npcs/maker.ts';
