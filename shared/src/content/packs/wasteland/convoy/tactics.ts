import type { Suggested } from '../../../../engine/packs.ts';
import type { Combatant } from '../../../../engine/world.ts';
import { feetBetween } from '../../../../geometry/grid.ts';
import { pathOf } from '../../../../geometry/routes.ts';
import type { Square } from '../../../../model/index.ts';
import { weaponsOf } from '../../../../rules/gear/gear.ts';
import { routesFor } from '../../../../rules/movement/footing.ts';
import { areAllies, feetTo, measureOf, spaceOf } from '../../../../rules/space/scene.ts';
import { blockOf, drivenBy, hasDriver, livingAboard, vehicleOf, vehiclesIn } from '../../../../rules/vehicles/crew.ts';
import { isBehind, keepsUpUnaided, outOfConvoy } from './behind.ts';

/** A collision hurts both alike, so it pays only with so many times the other's hit points. */
const WORTH_RAMMING = 2;

const carriesFoeOf = (who: Combatant, vehicle: Combatant): boolean =>
  livingAboard(vehicle).some((other) => !areAllies(who, other) && other.now.status === 'up' && !other.now.hidden);

function closingIn(who: Combatant, vehicle: Combatant, quarry: Combatant): Suggested[] {
  const feetFrom = (at: Square): number =>
    feetBetween({ ...spaceOf(vehicle), at }, spaceOf(quarry), measureOf(who.world));
  const [best] = [...routesFor(who).values()].sort((a, b) => feetFrom(a.to) - feetFrom(b.to) || a.feet - b.feet);
  const path = best ? pathOf(best) : [];
  return path.length > 0 ? [{ command: { do: 'move', by: who.id, path }, purpose: `toward ${quarry.name}` }] : [];
}

function atTheWheel(who: Combatant, vehicle: Combatant, quarry: Combatant): Suggested[] {
  const swipe = { do: 'sideswipe', by: who.id, target: quarry.id } as const;
  const isHeavier = !!blockOf(quarry).hull && vehicle.now.hp >= quarry.now.hp * WORTH_RAMMING;
  return [
    { command: { ...swipe, spikes: true }, purpose: `Rake ${quarry.name} with the spikes` },
    ...(isHeavier ? [{ command: swipe, purpose: `Sideswipe ${quarry.name}` }] : []),
    ...closingIn(who, vehicle, quarry),
  ];
}

/** Stay with the convoy, keep the wheel held, and get at the other side. */
export function suggest(who: Combatant): Suggested[] {
  if (outOfConvoy(who)) return [];
  const [by, own, hold] = [who.id, vehicleOf(who), who.now.aboard?.hold];
  const others = vehiclesIn(who.world, who.now.scene)
    .filter((vehicle) => vehicle !== own && !isBehind(vehicle) && !vehicle.now.hidden)
    .sort((a, b) => feetTo(who, a) - feetTo(who, b));
  const leapTo = ({ id: target, name }: Combatant): Suggested => ({
    command: { do: 'leap', by, target },
    purpose: `${own ? 'Leap onto' : 'Catch hold of'} ${name}`,
  });
  if (!own) return keepsUpUnaided(who) ? [] : others.map(leapTo);
  if (hold === 'dragged')
    return [{ command: { do: 'clamber', by, to: 'outside' }, purpose: `Climb up onto ${own.name}` }];
  if (hold) return [{ command: { do: 'clamber', by, to: 'inside' }, purpose: `Climb into ${own.name}` }];
  if (!hasDriver(own)) return [{ command: { do: 'take-wheel', by }, purpose: 'Take the wheel' }];
  const quarry = others.find((vehicle) => carriesFoeOf(who, vehicle));
  if (!quarry || carriesFoeOf(who, own)) return [];
  if (drivenBy(who)) return atTheWheel(who, own, quarry);
  const hasGun = weaponsOf(who).some(({ item }) => item.kind === 'ranged');
  return hasGun ? [] : [leapTo(quarry)];
}
