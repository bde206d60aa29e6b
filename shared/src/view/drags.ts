import { maybeCombatant, type World } from '../engine/world.ts';
import { squareAt } from '../geometry/grid.ts';
import type { Ping, Seat } from '../model/index.ts';
import { isAnyInSight, isKnown } from '../rules/sight/party-sight.ts';

/** Whether a seat in that scene may watch this drag. A player must know of the token, and see where it is held. */
export function mayWatchDrag(world: World, seat: Seat, { scene, at, drag }: Ping): boolean {
  const who = maybeCombatant(world, drag?.token);
  if (who?.now.scene !== scene) return false;
  return seat.role === 'gm' || (isKnown(who) && isAnyInSight(world, scene, [squareAt(at)]));
}
