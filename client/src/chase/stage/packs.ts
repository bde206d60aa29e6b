import {
  type Chase,
  type ChaseSide,
  type Combatant,
  companionWith,
  mountOf,
  runnersOn,
  vehicleOf,
  type World,
} from '@setpiece/shared';
import { byName } from '../../battle/appearance.ts';
import { backToFront } from '../chasing.ts';

/** Those of one side who travel together: in one vehicle, or on foot. */
export interface Pack {
  key: string;
  side: ChaseSide;
  vehicle?: Combatant;
  members: Combatant[];
  /** Its share of the open road, which lies behind it. */
  gap: number;
}

/** How much of the open road a point is worth, where the stretches before the first and behind the last are worth 1. */
const GAP_PER_POINT = 0.6;
const LEVEL_GAP = 1.2;

const withAnimals = (who: Combatant): Combatant[] =>
  [who, mountOf(who), companionWith(who)].flatMap((one) => one ?? []);

/** From the back to the front. */
export function packsOf(world: World, chase: Chase): Pack[] {
  const sides = backToFront(chase);
  return sides.flatMap((side, place) => {
    const behind = sides[place - 1];
    const gap = behind ? Math.max(0, (chase.race ? 0 : LEVEL_GAP) + (side.points - behind.points) * GAP_PER_POINT) : 1;
    const runners = [...new Set(runnersOn(world, chase, side.id).toSorted(byName).flatMap(withAnimals))];
    return [...new Set(runners.map((who) => vehicleOf(who)?.id))].map((id, nth) => {
      const members = runners.filter((who) => vehicleOf(who)?.id === id);
      return {
        key: `${side.id} ${id}`,
        side,
        vehicle: members[0] && vehicleOf(members[0]),
        members,
        gap: nth === 0 ? gap : 0,
      };
    });
  });
}
