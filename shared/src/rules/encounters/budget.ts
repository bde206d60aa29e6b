import { sum } from '../../engine/dice.ts';
import { type Combatant, everyoneIn, isHero, partyIn, systemsOn, type World } from '../../engine/world.ts';
import type { Matchup, Rated, Yardstick } from '../../engine/yardstick.ts';
import { counted, type Id } from '../../model/index.ts';
import { isCompanion } from '../companions/bond.ts';
import { npcOf } from './manner.ts';

export const RATINGS = [0, 1 / 8, 1 / 4, 1 / 2, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];

/** By team level: the lowest CR that is worth anything, and how many heroes it and each higher CR are worth. */
const OPPONENT_VALUES: [from: number, values: number[]][] = [
  [0, [1 / 8, 1 / 3, 1, 3, 5, 8, 10]],
  [0, [1 / 10, 1 / 5, 1 / 2, 2, 3, 5, 8, 10]],
  [0, [1 / 15, 1 / 8, 1 / 3, 1, 1.5, 3, 5, 8, 9, 10]],
  [0, [1 / 22, 1 / 10, 1 / 5, 3 / 4, 1, 2, 4, 5, 6, 8, 9, 10]],
  [1 / 8, [1 / 15, 1 / 8, 1 / 3, 1 / 2, 1.5, 2.5, 3.5, 5, 6, 8, 9, 10]],
  [1 / 8, [1 / 20, 1 / 10, 1 / 4, 1 / 3, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]],
  [1 / 4, [1 / 15, 1 / 5, 1 / 4, 3 / 4, 1.5, 2, 3, 4, 5, 6, 7, 8, 9, 10]],
  [1 / 4, [1 / 20, 1 / 6, 1 / 5, 1 / 2, 1, 1.5, 2, 3, 4, 5, 6, 7, 8, 9, 10]],
  [1 / 2, [1 / 8, 1 / 6, 1 / 3, 3 / 4, 1, 1.5, 2.5, 3, 4, 5, 6, 7, 8, 9, 10]],
  [1 / 2, [1 / 10, 1 / 8, 1 / 4, 1 / 2, 3 / 4, 1, 1.5, 2, 3, 4, 5, 6, 7, 8, 9, 10]],
];

/** Where every row of the table ends. */
const HIGHEST_VALUE = 10;

/** "About" the number of heroes is taken to be within a tenth of it. */
const ABOUT = 0.1;

/** Sums of thirds and tenths fall a hair to either side of a limit. */
const HAIR = 1e-9;

/** A CR between two of the table's counts as the lower. */
export const columnOf = (cr: number): number => RATINGS.findLastIndex((rating) => rating <= cr);

/** How many heroes of a level one NPC is worth. Past the table's end, each CR adds one. */
export function opponentValue(level: number, cr: number): number {
  const [from, values] = OPPONENT_VALUES[level - 1] ?? [0, []];
  const [first, last] = [columnOf(from), RATINGS[columnOf(from) + values.length - 1] ?? 0];
  return cr > last ? HIGHEST_VALUE + Math.floor(cr - last) : (values[columnOf(cr) - first] ?? 0);
}

export const weightOf = (world: World, npc: Rated): number =>
  systemsOn(world).reduce((weight, system) => weight * (system.weighs?.(npc) ?? 1), 1);

export const teamLevel = (levels: readonly number[]): number => Math.round(sum(levels) / levels.length);

const opponentBudget: Yardstick = {
  name: 'Opponent budget',
  unit: 'heroes',
  measure(world, { levels, foes, allies }) {
    const [level, budget] = [teamLevel(levels), levels.length];
    const worth = (npcs: readonly Rated[]): number =>
      sum(npcs.map((npc) => opponentValue(level, npc.cr) * weightOf(world, npc)));
    const value = Math.max(0, worth(foes) - worth(allies));
    const bands = [
      { name: 'Trivial', upTo: (budget * 2) / 3 - 2 * HAIR },
      { name: 'Easy', upTo: budget * (1 - ABOUT) - 2 * HAIR },
      { name: 'Average', upTo: budget * (1 + ABOUT) },
      { name: 'Hard', upTo: budget * 1.5 },
      { name: 'Very hard', upTo: budget * 2 },
      { name: 'Deadly' },
    ];
    const notes = [
      allies.length > 0 && `Less the worth of ${counted(allies.length, 'ally', 'allies')}.`,
      foes.some(({ cr }) => opponentValue(level, cr) > HIGHEST_VALUE) && `A foe is past the table for level ${level}.`,
      foes.some(({ cr }) => opponentValue(level, cr) === 0) && `A foe is too weak to count at level ${level}.`,
      value >= budget * 3 - HAIR && 'At triple the budget, the heroes may not even get away.',
    ];
    return {
      value,
      bands,
      difficulty: bands.find(({ upTo }) => upTo !== undefined && value <= upTo + HAIR)?.name ?? 'Deadly',
      notes: notes.filter((note) => note !== false),
    };
  },
};

export const yardsticksIn = (world: World): Yardstick[] => [
  opponentBudget,
  ...systemsOn(world).flatMap(({ yardstick }) => yardstick ?? []),
];

const levelsOf = (company: readonly Combatant[]): number[] =>
  company.flatMap(({ sheet, now }) => (sheet.is === 'hero' && now.status !== 'dead' ? sheet.level : []));

/** A companion is part of its hero's class, and so is no ally. */
export function matchupOf(company: readonly Combatant[]): Matchup {
  const npcs = company.filter((who) => who.sheet.is === 'npc' && who.now.status === 'up' && !isCompanion(who));
  const on = (side: string): Rated[] => npcs.filter(({ now }) => now.side === side).map(npcOf);
  return { levels: levelsOf(company), foes: on('foes'), allies: on('heroes') };
}

/** Hidden NPCs count. A scene that has no hero yet is measured against the party, wherever it is. */
export function matchupIn(world: World, scene: Id): Matchup {
  const here = everyoneIn(world, scene);
  return { ...matchupOf(here), levels: levelsOf(here.some(isHero) ? here : partyIn(world)) };
}
