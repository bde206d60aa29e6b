import type { DamagePart } from '../../../../engine/features/facts.ts';
import { has } from '../../../../engine/features/hooks.ts';
import { type Sentence, show, tell, words } from '../../../../engine/narration.ts';
import type { Play } from '../../../../engine/play.ts';
import type { Combatant } from '../../../../engine/world.ts';
import { FEET_PER_SQUARE, type Rolling } from '../../../../model/index.ts';
import { maxHpOf } from '../../../../rules/creatures/stats.ts';
import { rollLots, takeDamage } from '../../../../rules/harm/damage.ts';
import { rollCheck, rollSave } from '../../../../rules/rolls/checks.ts';
import {
  blockOf,
  driverOf,
  isHangingOn,
  isMoving,
  livingAboard,
  rollingUnder,
} from '../../../../rules/vehicles/crew.ts';
import { rollerFor } from '../../../../rules/vehicles/damage.ts';
import { drivingCheck } from '../../../../rules/vehicles/handling.ts';
import { setSpeed } from '../../../../rules/vehicles/state.ts';
import { shunt } from './behind.ts';
import { hangersOn, holdOn } from './falls.ts';
import { QUIRKS } from './quirks.ts';

export const BRACE_DC = 15;
export const HEAD_ON_DICE: Record<Rolling['pace'], string> = { low: '5d10', high: '10d10' };

const [JUMPS_ON, JUMP_SQUARES] = [15, 3];

/** `then` acts on the result, before the vehicle's quirks act on the die. With nobody at the wheel, it fails. */
export function drivingRoll(
  play: Play,
  vehicle: Combatant,
  dc: number,
  title: Sentence,
  then?: (success: boolean) => void,
): void {
  const driver = driverOf(vehicle);
  const roll = driver && rollCheck(play, driver, drivingCheck(vehicle), dc, title);
  then?.(!!roll?.success);
  if (!roll || !isMoving(vehicle)) return;
  if (roll.kept >= JUMPS_ON && has(vehicle, QUIRKS.jumpy.id)) {
    const feet = shunt(play, vehicle, [1, 0], JUMP_SQUARES) * FEET_PER_SQUARE;
    tell(play, words`${vehicle} is Jumpy, and lurches ${feet} ft forward.`);
  }
  if (roll.kept === 1 && has(vehicle, QUIRKS.unsound.id)) {
    tell(play, words`${vehicle} is Unsound, and something gives.`);
    takeDamage(play, vehicle, {
      parts: [{ amount: Math.floor(maxHpOf(vehicle) / 4), type: 'bludgeoning' }],
      irreducible: true,
    });
  }
}

export function rollImpact(
  play: Play,
  vehicle: Combatant,
  dice: string,
  source: string,
  type: DamagePart['type'] = 'bludgeoning',
): DamagePart[] {
  const { parts, card } = rollLots(play, rollerFor(vehicle), [{ dice, type, source }], []);
  show(play, [vehicle], card);
  return parts;
}

/** No Armor Value is any help. Those inside save, or take half of what the vehicle did. */
export function takeImpact(play: Play, vehicle: Combatant, parts: DamagePart[]): void {
  const taken = takeDamage(play, vehicle, { parts, pv: blockOf(vehicle).av + 1, crash: true });
  const share = Math.floor(taken / 2);
  for (const who of share > 0 ? livingAboard(vehicle).filter((one) => !isHangingOn(one)) : [])
    if (!rollSave(play, who, { ability: 'dex', dc: BRACE_DC, cause: 'the collision' }).success)
      takeDamage(play, who, { parts: [{ amount: share, type: 'bludgeoning' }], crash: true });
}

/** The vehicle is out of the battle, and so risks nothing further from the damage. */
export function wipeOut(play: Play, vehicle: Combatant, dice: string, source: string): void {
  for (const who of hangersOn(vehicle)) holdOn(play, who);
  setSpeed(play, vehicle, 'stopped');
  takeImpact(play, vehicle, rollImpact(play, vehicle, dice, source));
}

export function keepUpright(play: Play, vehicle: Combatant, dc: number): void {
  if (!rollingUnder(vehicle) || !isMoving(vehicle)) return;
  drivingRoll(play, vehicle, dc, words`${rollerFor(vehicle)} tries to keep ${vehicle} upright`, (success) => {
    if (success) return;
    tell(play, words`${vehicle} goes over.`);
    wipeOut(play, vehicle, HEAD_ON_DICE.low, 'Crash');
  });
}
