import {
  dependsOnLight,
  exploredIn,
  fogAfterLooking,
  fogModeOf,
  lightingOf,
  lookoutsIn,
  regionOf,
  type Scene,
  sightIn,
  type Vista,
  type World,
} from '@setpiece/shared';
import type { Veil } from './clarity.ts';

/** A player is told these. The GM's view holds the truth, and works them out as the server does. */
export function veilOf(world: World, scene: Scene): Veil {
  const told = world.state.fogs[scene.id]?.inSight;
  const inSight = told ? regionOf(scene, told) : sightIn(world, scene.id);
  const lighting = dependsOnLight(scene) ? lightingOf(world, scene.id) : undefined;
  if (fogModeOf(scene) === 'off') return { explored: inSight, inSight, lighting };
  const explored = told ? exploredIn(world.state, scene) : regionOf(scene, fogAfterLooking(world, scene.id).explored);
  return { explored, inSight, lighting };
}

/** They give sight its smooth edges. Fog that is lifted by hand has none. */
export const vistasOf = (world: World, scene: Scene): Vista[] | undefined =>
  fogModeOf(scene) === 'sight' ? lookoutsIn(world, scene.id).flatMap(({ outlook }) => outlook.vista ?? []) : undefined;
