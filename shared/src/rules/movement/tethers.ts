import { featuresOf } from '../../engine/features/hooks.ts';
import { type Combatant, maybeCombatant } from '../../engine/world.ts';
import { feetBetween, spaceAt } from '../../geometry/grid.ts';
import type { Square } from '../../model/index.ts';
import type { Refusal } from '../rule.ts';
import { measureOf, spaceOf } from '../space/scene.ts';

/** Why its tethers forbid a step. One that is already overstretched allows any step that is no worse. */
export function tethersOn(who: Combatant): (from: Square, to: Square) => Refusal {
  const tethers = featuresOf(who).flatMap(({ feature: { name, tether: feet }, effect }) => {
    const holder = maybeCombatant(who.world, effect?.source);
    const anchor = effect?.anchor ? spaceAt(effect.anchor) : holder && spaceOf(holder);
    return feet && anchor ? [{ name, feet, anchor }] : [];
  });
  return (from, to) => {
    const taut = tethers.find(({ feet, anchor }) => {
      const gap = (at: Square): number => feetBetween({ ...spaceOf(who), at }, anchor, measureOf(who.world));
      return gap(to) > Math.max(feet, gap(from));
    });
    return taut && `${who.name} is ${taut.name}, and stays within ${taut.feet} ft.`;
  };
}
