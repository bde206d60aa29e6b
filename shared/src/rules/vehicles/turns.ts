import { tell, words } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import { type Combatant, maybeCombatant } from '../../engine/world.ts';
import { type Id, NOTHING_SPENT } from '../../model/index.ts';
import { heightOf, isAloft, setBearing } from '../movement/modes.ts';
import { rollCheck } from '../rolls/checks.ts';
import { encounterIn, isFighting } from '../turns/encounter.ts';
import { loseControl, riskCrash } from './crashes.ts';
import { blockOf, driverOf, helmOf, isBuilt, isMoving, rollingUnder, vehiclesIn } from './crew.ts';
import { drivingCheck, roadUnder } from './handling.ts';
import { changeHelm, describeSpeed, hasNoPower, setSpeed, slower, vehicleLevel } from './state.ts';

/** On whose turn it acts: its driver's or its last driver's, or with neither in the fight, the first in the order. */
function timekeeperOf(vehicle: Combatant): Id | undefined {
  const last = maybeCombatant(vehicle.world, helmOf(vehicle).driver);
  if (last?.now.scene === vehicle.now.scene && isFighting(last)) return last.id;
  return encounterIn(vehicle.world, vehicle.now.scene)?.order[0]?.creature;
}

function coast(play: Play, vehicle: Combatant): void {
  setSpeed(play, vehicle, isBuilt(vehicle, 'tracked') ? 'stopped' : slower(helmOf(vehicle).speed, 1));
  tell(play, words`With no power, ${vehicle} is now ${describeSpeed(helmOf(vehicle).speed)}.`);
}

/** A pilot who holds the glide sheds speed, and lands once there is none left. */
function stall(play: Play, vehicle: Combatant): void {
  const pilot = driverOf(vehicle);
  tell(play, words`${vehicle} stalls.`);
  const title = pilot && words`${pilot} tries to put ${vehicle} into a glide`;
  if (!pilot || !rollCheck(play, pilot, drivingCheck(vehicle, 'crash'), roadUnder(vehicle).dc, title).success) {
    loseControl(play, vehicle);
    return;
  }
  coast(play, vehicle);
  if (!isMoving(vehicle) && heightOf(vehicle) > 0) setBearing(play, vehicle, 'run', 0);
}

function startTurnOf(play: Play, vehicle: Combatant): void {
  play.change(vehicle, (it) => Object.assign(it, { spent: NOTHING_SPENT }));
  changeHelm(play, vehicle, { speedBefore: undefined });
  const { domain } = blockOf(vehicle);
  const isDead = hasNoPower(vehicle) && (isMoving(vehicle) || isAloft(vehicle));
  if (isDead && domain === 'air') {
    stall(play, vehicle);
    return;
  }
  if (isDead) coast(play, vehicle);
  // On a rolling road, a vehicle with no driver only drifts back.
  if (rollingUnder(vehicle) && !driverOf(vehicle)) return;
  if (isDead || vehicleLevel(vehicle, 'loss-of-control') === 3) riskCrash(play, vehicle);
}

/** A vehicle's turn starts with its driver's, even a dead one's. */
export function startVehicleTurns(play: Play, who: Combatant): void {
  for (const vehicle of vehiclesIn(play, who.now.scene))
    if (timekeeperOf(vehicle) === who.id) startTurnOf(play, vehicle);
}
