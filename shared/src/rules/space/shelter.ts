import type { Combatant } from '../../engine/world.ts';
import { traceLineOfFire } from '../../geometry/lines-of-fire.ts';
import type { Square } from '../../model/index.ts';
import { best, type CoverSource, wallCover } from './cover.ts';
import { stanceOf, terrainAround } from './scene.ts';

/** The best cover that walls and props would give it on that square, before any Penetration Value. */
export function shelterAt(who: Combatant, at: Square, from: Combatant): CoverSource | undefined {
  const line = traceLineOfFire(terrainAround(who), stanceOf(from), { ...stanceOf(who), at });
  return best(wallCover(line, undefined), undefined);
}
