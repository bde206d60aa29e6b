import { campaignOf } from '@setpiece/shared';
import { type Matchup, matchupIn } from '@setpiece/shared/encounters';
import type { Situation } from '../battle/tools/tool.ts';
import { useBuilding } from './store.ts';

/** For a campaign that has no heroes yet. */
const USUAL_TEAM = 4;

export function useMatchup({ world, scene }: Situation): Matchup {
  const team = useBuilding((building) => building.team);
  const matchup = matchupIn(world, scene.id);
  if (!team && matchup.levels.length > 0) return matchup;
  const { heroes = USUAL_TEAM, level = campaignOf(world.state).options.startingLevel ?? 1 } = team ?? {};
  return { ...matchup, levels: Array.from({ length: heroes }, () => level) };
}

export const figureOf = (value: number): string =>
  value.toLocaleString('en', { maximumFractionDigits: value < 10 ? 2 : 1 });
