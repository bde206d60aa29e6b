import { words } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import type { Combatant } from '../../engine/world.ts';
import { keyOf } from '../../geometry/grid.ts';
import { pathOf, type Route } from '../../geometry/routes.ts';
import { inScene } from '../../model/index.ts';
import { hazardOf } from '../areas/zones.ts';
import { provokedBy } from '../attacks/opportunity.ts';
import { speedOf } from '../creatures/stats.ts';
import { Watch } from '../sight/watch.ts';
import { battlefieldOf, hasNoMap } from '../space/battlefield.ts';
import { spaceOf } from '../space/scene.ts';
import { ownRoutes } from './footing.ts';
import { forceMove } from './forced.ts';
import { walk } from './walking.ts';

function dangerAround({ world, now }: Combatant): Set<string> {
  const squares = inScene(world.state.areas, now.scene).flatMap((area) => {
    if (area.is === 'zone') return hazardOf(world, area).squares;
    return area.is === 'field-of-fire' ? area.hazard.squares : [];
  });
  return new Set(squares.map(keyOf));
}

/** It walks up to its speed toward another, by a way that provokes nobody and crosses no danger. */
export function lure(play: Play, who: Combatant, toward: Combatant): void {
  const budget = { feet: speedOf(who), diagonals: 0 };
  if (hasNoMap(who)) {
    forceMove(play, who, spaceOf(toward), budget.feet, true);
    return;
  }
  const danger = dangerAround(who);
  const feetLeft = ({ to }: Route): number => battlefieldOf(toward).feet(toward, { ...spaceOf(who), at: to });
  const path = [...ownRoutes(who, budget).values()]
    .sort((a, b) => feetLeft(a) - feetLeft(b) || a.feet - b.feet || a.length - b.length)
    .map(pathOf)
    .find((way) => way.every((square) => !danger.has(keyOf(square))) && provokedBy(who, way).length === 0);
  const watch = new Watch(play, who);
  const feet = walk(play, who, path ?? [], budget, undefined, watch);
  watch.tell(words`${who} comes ${feet} ft closer.`, 'moves');
}
