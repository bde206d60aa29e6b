import { tell, words } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import type { Combatant } from '../../engine/world.ts';
import { titleOf, type VehicleCondition } from '../../model/index.ts';
import { levelOf } from '../creatures/effects.ts';
import { rollCheck, skillCheck } from '../rolls/checks.ts';
import { type CreatureRules, type Refusal, unless } from '../rule.ts';
import { isWithinReach } from '../space/cover.ts';
import { isFighting } from '../turns/encounter.ts';
import { helmOf, isMoving } from './crew.ts';
import { vehicleNamed } from './seats.ts';
import { isTotaled, setLevel } from './state.ts';

export const REPAIR_DCS: Record<VehicleCondition, number> = {
  'blown-tires': 10,
  'body-damage': 15,
  'loss-of-control': 15,
  'loss-of-power': 15,
  totaled: 20,
};

export const needsRepair = (vehicle: Combatant, condition: VehicleCondition): boolean =>
  condition === 'totaled'
    ? isTotaled(vehicle)
    : levelOf(vehicle, condition) > 0 || (condition === 'blown-tires' && !!helmOf(vehicle).tiresLost);

/** Down to this lasting level. A wreck that runs again cannot keep the Body Damage that would total it. */
export function repairTo(play: Play, vehicle: Combatant, condition: VehicleCondition, level: number): void {
  setLevel(play, vehicle, condition, level);
  if (condition === 'totaled' && level === 0)
    play.change(vehicle, (it) => Object.assign(it, { hp: Math.max(1, it.hp) }));
  if (condition === 'totaled' && isTotaled(vehicle) && level === 0) setLevel(play, vehicle, 'body-damage', 2);
}

export const cannotWorkOn = (who: Combatant, vehicle: Combatant): Refusal =>
  unless(!isFighting(who), 'Repairs take longer than a fight.') ??
  unless(!isMoving(vehicle), `${vehicle.name} has to stop first.`) ??
  unless(isWithinReach(who, vehicle), `${vehicle.name} is out of reach.`);

export const repairRules: CreatureRules<'repair'> = {
  repair: {
    cost: 'action',
    check(who, { target, condition }) {
      const vehicle = vehicleNamed(who, target);
      return (
        unless(needsRepair(vehicle, condition), `${vehicle.name} needs no such repair.`) ??
        cannotWorkOn(who, vehicle) ??
        unless(condition === 'totaled' || !isTotaled(vehicle), `${vehicle.name} is Totaled. Repair that first.`)
      );
    },
    run(play, who, { target, condition }) {
      const vehicle = vehicleNamed(who, target);
      const title = words`${who} works on ${vehicle} (${titleOf(condition)})`;
      if (!rollCheck(play, who, skillCheck('mechanics'), REPAIR_DCS[condition], title).success) return;
      repairTo(play, vehicle, condition, Math.max(0, levelOf(vehicle, condition) - 1));
      const isPartly = needsRepair(vehicle, condition);
      tell(play, words`${vehicle} is ${isPartly ? 'rid of one level of' : 'repaired of'} ${titleOf(condition)}.`);
    },
  },
};
