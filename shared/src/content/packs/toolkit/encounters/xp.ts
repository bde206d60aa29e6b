import { sum } from '../../../../engine/dice.ts';
import { defineFeature } from '../../../../engine/features/hooks.ts';
import type { System } from '../../../../engine/packs.ts';
import { isHero, type World } from '../../../../engine/world.ts';
import type { Rated } from '../../../../engine/yardstick.ts';
import { counted, type Id, LEDGER } from '../../../../model/index.ts';
import { chaseIn } from '../../../../rules/chase/record.ts';
import { matchupOf, weightOf } from '../../../../rules/encounters/budget.ts';
import { combatantsOf } from '../../../../rules/turns/combat.ts';
import { encounterIn } from '../../../../rules/turns/encounter.ts';

const XP_BY_CR = [25, 50, 100, 200, 400, 700, 1100, 1800, 2900, 4200, 6000];

const DIFFICULTIES = ['Easy', 'Medium', 'Hard', 'Deadly'];
const MEDIUM = 1;

/** For one hero, by level. */
const THRESHOLDS = [
  [25, 50, 75, 100],
  [50, 100, 150, 200],
  [75, 150, 225, 400],
  [125, 250, 375, 500],
  [250, 500, 750, 1100],
  [300, 600, 900, 1400],
  [350, 750, 1100, 1700],
  [450, 900, 1400, 2100],
  [550, 1100, 1600, 2400],
  [600, 1200, 1900, 2800],
];

const MULTIPLIERS = [
  { from: 15, times: 5 },
  { from: 11, times: 4 },
  { from: 7, times: 3 },
  { from: 5, times: 2.5 },
  { from: 3, times: 2 },
  { from: 2, times: 1.5 },
];

const FIGHTS_IN_DAY = 7;

/** A CR that the table lacks lies on the line through its neighbours, or through the last two. */
export function xpOf(cr: number): number {
  const below = Math.min(Math.floor(cr), XP_BY_CR.length - 2);
  const [low = 0, high = 0] = XP_BY_CR.slice(below);
  return Math.round(low + (high - low) * (cr - below));
}

const budgetFor = (levels: readonly number[], difficulty: number): number =>
  sum(levels.map((level) => THRESHOLDS[level - 1]?.[difficulty] ?? 0));

export const dailyBudget = (levels: readonly number[]): number => FIGHTS_IN_DAY * budgetFor(levels, MEDIUM);

function adjustedXp(world: World, foes: readonly Rated[]): { base: number; times: number; value: number } {
  const base = Math.round(sum(foes.map((foe) => xpOf(foe.cr) * weightOf(world, foe))));
  const times = MULTIPLIERS.find(({ from }) => foes.length >= from)?.times ?? 1;
  return { base, times, value: Math.round(base * times) };
}

const spentToday = ({ state }: World): number => state.ledgers[LEDGER]?.xp ?? 0;

/** A fight that no hero is in costs the party nothing, and a chase is no fight. */
function xpInFight(world: World, scene: Id): number {
  const encounter = encounterIn(world, scene);
  const company = encounter && !chaseIn(world, scene) ? combatantsOf(world, encounter) : [];
  return company.some(isHero) ? adjustedXp(world, matchupOf(company).foes).value : 0;
}

const figure = (xp: number): string => xp.toLocaleString('en');

export const xpBudgets: System = {
  id: 'xp-budgets',
  name: 'XP budgets',
  summary: 'The encounter builder also weighs a fight in XP, and counts the day’s fights against the daily budget.',
  everyone: defineFeature('effect')('Daily Budget', 'A hero’s long rest starts the day’s XP budget afresh.', {
    onRest: ({ play, self, kind }) => kind === 'long' && isHero(self) && play.remove('ledgers', LEDGER),
  }),
  onTurnedOff: (play) => play.remove('ledgers', LEDGER),
  yardstick: {
    name: 'XP budget',
    unit: 'XP',
    measure(world, { levels, foes }) {
      const { base, times, value } = adjustedXp(world, foes);
      const bands = DIFFICULTIES.map((name, difficulty) => ({ name, upTo: budgetFor(levels, difficulty) }));
      const beyond = 'Past deadly';
      return {
        value,
        bands: [...bands, { name: beyond }],
        difficulty: bands.find(({ upTo }) => value <= upTo)?.name ?? beyond,
        notes: [
          `${figure(base)} × ${times} for ${counted(foes.length, 'foe')}.`,
          `Fought today: ${figure(spentToday(world))} of ${figure(dailyBudget(levels))}.`,
        ],
      };
    },
  },
  // A fight is charged as it starts, and again for what latecomers add.
  afterCommand(play, before) {
    for (const encounter of Object.values(play.state.encounters)) {
      if (encounter.order === before.state.encounters[encounter.id]?.order) continue;
      const added = xpInFight(play, encounter.scene) - xpInFight(before, encounter.scene);
      if (added > 0) play.put('ledgers', { id: LEDGER, xp: spentToday(play) + added });
    }
  },
};
