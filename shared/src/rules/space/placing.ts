import { type Combatant, recordOf, required, type World } from '../../engine/world.ts';
import { collide, fitsIn, overlap, type Space, spaceAt } from '../../geometry/grid.ts';
import { findRoutes } from '../../geometry/routes.ts';
import { goingOf, straddlesWall } from '../../geometry/steps.ts';
import type { Id, Square } from '../../model/index.ts';
import type { Refusal } from '../rule.ts';
import { moverOf, occupantsOf, sharesSpace, spaceOf, terrainOf } from './scene.ts';

/** The nearest free place on this side of the walls. */
export function freeSquareNear(
  world: World,
  scene: Id,
  near: Square,
  span: number,
  taken: readonly Square[] = [],
): Square | undefined {
  const [bounds, terrain] = [recordOf(world, 'scenes', scene), terrainOf(world, scene)];
  const footing = (from: Square, to: Square): 'normal' | 'impassable' =>
    fitsIn(spaceAt(to), bounds) && goingOf(terrain, from, to, 1) !== 'blocked' ? 'normal' : 'impassable';
  const isFree = (at: Square): boolean =>
    fitsIn({ at, span }, bounds) &&
    !straddlesWall(terrain, at, span) &&
    !taken.some((other) => overlap({ at, span }, { at: other, span })) &&
    occupantsOf(world, scene, { at, span }).length === 0;
  const routes = findRoutes({ start: near, feet: 60, diagonals: 0, measure: 'exact', footing });
  return [...routes.values()].find(({ to }) => isFree(to))?.to;
}

/** Those with whom it could not share that space. */
export const inTheWayOf = (who: Combatant, space: Space): Combatant[] =>
  occupantsOf(who.world, who.now.scene, space).filter(
    (other) =>
      moverOf(other) !== moverOf(who) && !sharesSpace(who) && !sharesSpace(other) && collide(space, spaceOf(other)),
  );

const NO_ROOM = 'There is no room there.';

/** Why so many newcomers of one size would not fit. */
export function lacksRoom(world: World, scene: Id, near: Square, span: number, count = 1): Refusal {
  const taken: Square[] = [];
  while (taken.length < count) {
    const at = freeSquareNear(world, scene, near, span, taken);
    if (!at) return NO_ROOM;
    taken.push(at);
  }
  return undefined;
}

export const roomNear = (world: World, scene: Id, near: Square, span: number): Square =>
  required(freeSquareNear(world, scene, near, span), NO_ROOM);
