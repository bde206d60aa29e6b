import { sum } from '../../engine/dice.ts';
import { type Combatant, partyIn, type World } from '../../engine/world.ts';
import type { Id, Trial } from '../../model/index.ts';

/** An even challenge for an average hero, and for the most talented. */
type Pair = readonly [average: number, talented: number];

const DCS_BY_LEVEL: { from: number; skill: Pair; ability: Pair; combat: Pair }[] = [
  { from: 1, skill: [13, 17], ability: [11, 13], combat: [12, 15] },
  { from: 2, skill: [13, 18], ability: [11, 14], combat: [13, 16] },
  { from: 5, skill: [14, 20], ability: [11, 14], combat: [13, 17] },
  { from: 6, skill: [15, 21], ability: [12, 15], combat: [14, 18] },
  { from: 9, skill: [16, 23], ability: [12, 15], combat: [14, 19] },
];

/** A luck save has a DC of its own. */
export function dcsByLevel(level: number, trial: Trial): Pair | undefined {
  const row = DCS_BY_LEVEL.findLast(({ from }) => from <= level);
  if (trial.is === 'luck') return undefined;
  return trial.is === 'save' ? row?.combat : trial.skill ? row?.skill : row?.ability;
}

const levelsOf = (creatures: readonly Combatant[]): number[] =>
  creatures.flatMap(({ sheet }) => (sheet.is === 'hero' ? sheet.level : []));

/** The mean level of the heroes among these; with none, of those in the scene, and then of the whole party. */
export function levelAmong(world: World, scene: Id, creatures: readonly Combatant[] = []): number {
  const levels = [creatures, partyIn(world, scene), partyIn(world)].map(levelsOf).find(({ length }) => length > 0);
  return levels ? Math.round(sum(levels) / levels.length) : 1;
}
