import { defineFeature, has } from '../../../../engine/features/hooks.ts';
import { zero } from '../../../../engine/modifiers.ts';
import { type Sentence, tell, words } from '../../../../engine/narration.ts';
import type { Play } from '../../../../engine/play.ts';
import type { Combatant } from '../../../../engine/world.ts';
import type { Square } from '../../../../model/index.ts';
import { addEffect, removeEffects } from '../../../../rules/creatures/effects.ts';
import { speedOf } from '../../../../rules/creatures/stats.ts';
import { groundFor } from '../../../../rules/movement/footing.ts';
import { isAloft } from '../../../../rules/movement/modes.ts';
import { relocate } from '../../../../rules/movement/walking.ts';
import { type Refusal, unless } from '../../../../rules/rule.ts';
import { freeSquareNear } from '../../../../rules/space/placing.ts';
import { moverOf, sceneOf, spaceOf, withRiders } from '../../../../rules/space/scene.ts';
import { isVehicle, rollingUnder } from '../../../../rules/vehicles/crew.ts';
import { changeHelm, setSpeed } from '../../../../rules/vehicles/state.ts';

export const isBehind = (who: Combatant): boolean => has(who, leftBehind.id);

export const leftBehind = defineFeature('condition')(
  'Left Behind',
  'The convoy has gone on without it. It neither moves on the grid, nor trades blows with those who kept up.',
  {
    obvious: true,
    quits: 'yielding',
    speed: () => zero(),
    cover: ({ attack }) => !isBehind(attack.attacker) && { grade: 'total' },
    restrict: ({ self, attack }) => !(attack.target && isBehind(attack.target)) && `${self.name} has been left behind.`,
  },
);

/** Why it has no part in a convoy battle. */
export const outOfConvoy = (who: Combatant): Refusal =>
  unless(rollingUnder(who), 'The road is not rolling.') ?? unless(!isBehind(who), `${who.name} has been left behind.`);

/** At a low pace, so fast a creature runs alongside. */
const GALLOP_FEET = 60;

export function keepsUpUnaided(who: Combatant): boolean {
  const mover = moverOf(who);
  return isAloft(mover) || (rollingUnder(who)?.pace === 'low' && speedOf(mover) >= GALLOP_FEET);
}

/** A column clear of the tool rail, which lies over the map's left edge. */
const LAY_BY = 2;

/** It waits at the tail of the map with whoever it carries, where the table can still tend to it. */
export function leaveBehind(play: Play, who: Combatant, why: Sentence): void {
  tell(play, words`${why}, and is left behind.`);
  if (isVehicle(who)) setSpeed(play, who, 'stopped');
  relocate(
    play,
    who,
    freeSquareNear(play, who.now.scene, [Math.min(LAY_BY, sceneOf(who).columns - 1), 0], spaceOf(who).span) ??
      who.now.at,
  );
  for (const one of withRiders(who)) addEffect(play, one, { feature: leftBehind.id });
}

export function catchUp(play: Play, who: Combatant): void {
  for (const one of withRiders(who)) removeEffects(play, one, leftBehind.id);
  if (isVehicle(who)) changeHelm(play, who, { adrift: undefined });
}

/** Slides a vehicle by one step after another until something is in its way. Gives how many it took. */
export function shunt(play: Play, vehicle: Combatant, [dx, dy]: Square, steps: number): number {
  for (let taken = 0; taken < steps; taken++) {
    const { at } = vehicle.now;
    const to: Square = [at[0] + dx, at[1] + dy];
    if (groundFor(vehicle).obstacle(at, to)) return taken;
    relocate(play, vehicle, to);
  }
  return steps;
}
