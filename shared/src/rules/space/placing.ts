import { recordOf, required, type World } from '../../engine/world.ts';
import { fitsIn, spaceAt } from '../../geometry/grid.ts';
import { findRoutes } from '../../geometry/routes.ts';
import { goingOf, straddlesWall } from '../../geometry/steps.ts';
import type { Id, Square } from '../../model/index.ts';
import { occupantsOf, terrainOf } from './scene.ts';

/** The nearest free place on this side of the walls. */
export function freeSquareNear(world: World, scene: Id, near: Square, span: number): Square | undefined {
  const [bounds, terrain] = [recordOf(world, 'scenes', scene), terrainOf(world, scene)];
  const footing = (from: Square, to: Square): 'normal' | 'impassable' =>
    fitsIn(spaceAt(to), bounds) && goingOf(terrain, from, to, 1) !== 'blocked' ? 'normal' : 'impassable';
  const isFree = (at: Square): boolean =>
    fitsIn({ at, span }, bounds) &&
    !straddlesWall(terrain, at, span) &&
    occupantsOf(world, scene, { at, span }).length === 0;
  const routes = findRoutes({ start: near, feet: 60, diagonals: 0, measure: 'exact', footing });
  return [...routes.values()].find(({ to }) => isFree(to))?.to;
}

export const roomNear = (world: World, scene: Id, near: Square, span: number): Square =>
  required(freeSquareNear(world, scene, near, span), 'There is no room there.');
