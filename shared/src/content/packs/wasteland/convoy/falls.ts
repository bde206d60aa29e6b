import { defineFeature } from '../../../../engine/features/hooks.ts';
import { tell, words } from '../../../../engine/narration.ts';
import type { Play } from '../../../../engine/play.ts';
import type { Combatant } from '../../../../engine/world.ts';
import { levelsBetween, spaceAt } from '../../../../geometry/grid.ts';
import type { Aboard, Square } from '../../../../model/index.ts';
import { startOfNextTurn } from '../../../../rules/creatures/durations.ts';
import { addEffect, inflict } from '../../../../rules/creatures/effects.ts';
import { rollDamage, takeDamage } from '../../../../rules/harm/damage.ts';
import { fall } from '../../../../rules/movement/height.ts';
import { heightOf, isAloft } from '../../../../rules/movement/modes.ts';
import { relocate } from '../../../../rules/movement/walking.ts';
import { rollSave, type SaveRequest } from '../../../../rules/rolls/checks.ts';
import { freeSquareNear } from '../../../../rules/space/placing.ts';
import { spaceOf } from '../../../../rules/space/scene.ts';
import { isFighting } from '../../../../rules/turns/encounter.ts';
import { toppleIfDriverless } from '../../../../rules/vehicles/crashes.ts';
import { isHangingOn, isMoving, livingAboard, requiredRide, vehiclesIn } from '../../../../rules/vehicles/crew.ts';
import { unboard } from '../../../../rules/vehicles/seats.ts';

export const HOLD_ON = { ability: 'str', dc: 10, cause: 'losing their grip' } as const satisfies SaveRequest;
export const LANDING = { dc: 15, dice: '1d10', cause: 'Hitting the road' };
export const RUN_OVER = { dc: 20, dice: '5d10', cause: 'Being run over' };
export const DRAGGING_DICE = '1d6';

export const fallen = defineFeature('effect')(
  'On the Road',
  'It has one turn to catch hold of a vehicle before it is left behind.',
  { obvious: true },
);

export const batter = (play: Play, who: Combatant, dice: string, cause: string): number =>
  takeDamage(play, who, { parts: rollDamage(play, who, dice, 'bludgeoning', cause) });

function saveOrSprawl(play: Play, who: Combatant, { dc, dice, cause }: typeof LANDING): void {
  if (who.now.status === 'dead') return;
  if (rollSave(play, who, { ability: 'dex', dc, cause: cause.toLowerCase() }).success) return;
  batter(play, who, dice, cause);
  inflict(play, who, { feature: 'prone' });
}

const middleRowOf = (vehicle: Combatant): number => vehicle.now.at[1] + Math.floor((spaceOf(vehicle).span - 1) / 2);

/** Those that would go over whoever fell off its tail, nearest first. */
export function followersOf(vehicle: Combatant): Combatant[] {
  const [[x], row] = [vehicle.now.at, middleRowOf(vehicle)];
  return vehiclesIn(vehicle.world, vehicle.now.scene)
    .filter((other) => {
      const space = spaceOf(other);
      const isInLine = space.at[0] < x && space.at[1] <= row && row < space.at[1] + space.span;
      return isInLine && isMoving(other) && levelsBetween(space, spaceAt(space.at)) === 0;
    })
    .sort((a, b) => b.now.at[0] - a.now.at[0]);
}

/** It comes to rest behind the last vehicle of the line. */
export function fallOff(play: Play, who: Combatant, how = 'falls'): void {
  const vehicle = requiredRide(who);
  const followers = followersOf(vehicle);
  const tail: Square = [Math.max(0, (followers.at(-1) ?? vehicle).now.at[0] - 1), middleRowOf(vehicle)];
  tell(play, words`${who} ${how} from ${vehicle}.`);
  unboard(play, who);
  relocate(play, who, freeSquareNear(play, who.now.scene, tail, spaceOf(who).span) ?? who.now.at);
  toppleIfDriverless(play, vehicle);
  if (isAloft(vehicle)) fall(play, who, heightOf(vehicle));
  if (!isMoving(vehicle)) return;
  if (isFighting(who)) addEffect(play, who, { feature: fallen.id, ends: startOfNextTurn(who) });
  saveOrSprawl(play, who, LANDING);
  for (const follower of followers) {
    if (who.now.status !== 'dead') tell(play, words`${who} is in the path of ${follower}.`);
    saveOrSprawl(play, who, RUN_OVER);
  }
}

export function setHold(play: Play, who: Combatant, hold: Aboard['hold']): void {
  const vehicle = requiredRide(who).id;
  play.change(who, (it) => Object.assign(it, { aboard: { vehicle, belted: !hold, ...(hold && { hold }) } }));
}

export function holdOn(play: Play, who: Combatant): void {
  if (!isHangingOn(who) || !isMoving(requiredRide(who))) return;
  if (!rollSave(play, who, HOLD_ON).success) fallOff(play, who);
}

export const hangersOn = (vehicle: Combatant): Combatant[] => livingAboard(vehicle).filter(isHangingOn);
