import { forbidding } from '../../engine/features/hooks.ts';
import type { Combatant } from '../../engine/world.ts';
import type { Space } from '../../geometry/grid.ts';
import type { Stance } from '../../geometry/lines-of-fire.ts';
import type { Scene } from '../../model/index.ts';
import { liesOver, zonesAround } from '../areas/zones.ts';
import { battlefieldOf } from '../space/battlefield.ts';
import { areAllies, sceneOf, spaceOf, stanceOf } from '../space/scene.ts';
import { isBehindHull } from '../vehicles/hull.ts';
import { dependsOnLight } from './light.ts';
import { nightVisionOf } from './outlook.ts';

function lightAt(viewer: Combatant, space: Space): Scene['visibility'] {
  const scene = sceneOf(viewer);
  if (!dependsOnLight(scene)) return scene.visibility;
  const [field, feet] = [battlefieldOf(viewer), nightVisionOf(viewer)];
  if (feet > 0 && field.feet(viewer, space) <= feet) return 'good';
  const light = field.light(viewer, space);
  return light === 'none' ? scene.visibility : light;
}

/** How well this viewer can make out a place, walls and smoke aside. */
export function visibilityOf(viewer: Combatant, space: Space): Scene['visibility'] {
  const light = lightAt(viewer, space);
  const isObscured = zonesAround(viewer, 'obscured').some((zone) =>
    [space, spaceOf(viewer)].some((end) => liesOver(viewer.world, zone, end)),
  );
  return light === 'good' && isObscured ? 'poor' : light;
}

const isBlindTo = (viewer: Combatant, space: Space): boolean =>
  !!forbidding(viewer, 'see') || visibilityOf(viewer, space) === 'none';

/** Whether the viewer would see something that stood, or lay, there. */
export const seesPlace = (viewer: Combatant, place: Stance): boolean =>
  !isBlindTo(viewer, place) && !isBehindHull(viewer, place) && battlefieldOf(viewer).isInSight(viewer, place);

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
