import { featuresOf } from '../../engine/hooks.ts';
import type { Combatant, World } from '../../engine/world.ts';
import { overlap, type Space, spaceAt, squaresInRadius, touchesAny } from '../../geometry/grid.ts';
import { type Stance, traceLineOfFire } from '../../geometry/lines-of-fire.ts';
import { throughSquare } from '../../geometry/segments.ts';
import { type Cloud, inScene, type Scene, type Square } from '../../model/index.ts';
import { areAllies, measureOf, sceneOf, stanceOf, terrainAround } from './scene.ts';

function squaresUnder(world: World, scene: Scene, kind: Cloud['is']): Square[] {
  return inScene(world.state.areas, scene.id).flatMap((area) =>
    area.is !== 'field-of-fire' && area.is === kind
      ? squaresInRadius(area.centre, area.radius, measureOf(world), scene)
      : [],
  );
}

/** How well lit a place is for this viewer, walls and smoke aside. */
export function visibilityOf(viewer: Combatant, space: Space): Scene['visibility'] {
  const scene = sceneOf(viewer);
  return scene.visibility === 'good' || touchesAny(space, squaresUnder(viewer.world, scene, 'light'))
    ? 'good'
    : scene.visibility;
}

const isBlindTo = (viewer: Combatant, space: Space): boolean =>
  featuresOf(viewer).some(({ feature }) => feature.forbids?.includes('see')) || visibilityOf(viewer, space) === 'none';

/** Whether the viewer would see something that stood, or lay, there. */
export function seesPlace(viewer: Combatant, place: Stance): boolean {
  if (isBlindTo(viewer, place)) return false;
  const from = stanceOf(viewer);
  const line = traceLineOfFire(terrainAround(viewer), from, place);
  if ([...line.attackerLiesBehind, ...line.targetLiesBehind].some((wall) => !wall.transparent)) return false;
  const smoke = squaresUnder(viewer.world, sceneOf(viewer), 'smoke');
  if (smoke.some((square) => overlap(spaceAt(square), from))) return false;
  return line.rays.some(
    (ray) => ray.walls.every((wall) => wall.transparent) && !smoke.some((square) => throughSquare(ray, square, 1)),
  );
}

export function sees(viewer: Combatant, other: Combatant): boolean {
  if (other.now.scene !== viewer.now.scene || (other.now.hidden && !areAllies(viewer, other))) return false;
  return viewer === other || seesPlace(viewer, stanceOf(other));
}

/**
 * For an attacker who sees the target. The four rays can run one way and not the other round a corner, but the line by
 * which the attacker sees also shows part of the attacker, so a wall alone never hides them completely.
 */
export const isUnseenAttacker = (attacker: Combatant, target: Combatant): boolean =>
  (attacker.now.hidden && !areAllies(attacker, target)) || isBlindTo(target, stanceOf(attacker));
