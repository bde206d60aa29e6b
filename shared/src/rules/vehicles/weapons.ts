import type { Attack } from '../../engine/features/facts.ts';
import type { Combatant } from '../../engine/world.ts';
import { centreOf } from '../../geometry/grid.ts';
import type { Gear, Id, Item, Point, Property } from '../../model/index.ts';
import { hasNoMap } from '../space/battlefield.ts';
import { spaceOf } from '../space/scene.ts';
import { helmOf, vehicleOf } from './crew.ts';

const MOUNTED = 'mounted:';

/** The rider of a vehicle's weapon that is in no turret. */
export const FIXED_FORWARD = 'fixed-forward';

/** The mount bears the weight. */
const BURDENS: readonly Property[] = ['heavy', 'stationary', 'two-handed'];

export const isMounted = (gear: Id): boolean => gear.startsWith(MOUNTED);

/** The id that an occupant's mounted gear has among its vehicle's. */
export const unmounted = (gear: Id): Id => gear.slice(MOUNTED.length);

const itemOn = ({ world }: Combatant, gear: Gear): Item | undefined =>
  gear.custom ?? world.content.items.get(gear.item);

const isGun = (item: Item | undefined): boolean => item?.is === 'weapon' && item.kind === 'ranged';

/** The guns of its vehicle, as gear of its own that takes no hand. */
export function mountedGear(who: Combatant): Gear[] {
  const vehicle = vehicleOf(who);
  return (vehicle?.now.gear ?? []).flatMap((gear): Gear[] => {
    const item = itemOn(who, gear);
    if (item?.is !== 'weapon' || !isGun(item)) return [];
    const properties = item.properties.filter((property) => !BURDENS.includes(property));
    return [{ ...gear, id: MOUNTED + gear.id, custom: { ...item, properties, category: 'military', natural: true } }];
  });
}

/** All of a vehicle's gear that is not a gun. */
export const cargoOf = (vehicle: Combatant): Item[] =>
  vehicle.now.gear.flatMap((gear) => itemOn(vehicle, gear) ?? []).filter((item) => !isGun(item));

const EIGHTH = Math.PI / 4;

/** In eighths of a turn, and not rounded. */
const bearingOf = (from: Point, to: Point): number => Math.atan2(to[0] - from[0], from[1] - to[1]) / EIGHTH;

export const facingToward = (from: Point, to: Point): number => (Math.round(bearingOf(from, to)) + 8) % 8;

/** Within an eighth of a turn of the nose. With no map, a driver is taken to line it up. */
export function isAhead({ attacker, target }: Attack): boolean {
  const vehicle = vehicleOf(attacker);
  if (!vehicle || !target || hasNoMap(attacker)) return true;
  const off = bearingOf(centreOf(spaceOf(vehicle)), centreOf(spaceOf(target))) - helmOf(vehicle).facing;
  return Math.abs(((off + 20) % 8) - 4) <= 1;
}
