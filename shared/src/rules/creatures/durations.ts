import type { Combatant } from '../../engine/world.ts';
import type { Duration } from '../../model/index.ts';
import { encounterOf, sharesTurnWith, turnIn } from '../turns/encounter.ts';

export const ROUNDS_IN_MINUTE = 10;

export const startOfNextTurn = (who: Combatant, turns = 1): Duration => ({ at: 'start', of: who.id, turns });

/** Timed by whoever has the effect, so that what lasts longer than a fight outlives it. */
export const forMinutes = (who: Combatant, minutes: number): Duration =>
  startOfNextTurn(who, minutes * ROUNDS_IN_MINUTE);

/** The turn under way, which for a readied action is somebody else's. */
export const endOfThisTurn = (who: Combatant): Duration => ({
  at: 'end',
  of: turnIn(who.world, who.now.scene) ?? who.id,
  turns: 1,
});

export function endOfNextTurn(who: Combatant, turns = 1): Duration {
  const encounter = encounterOf(who);
  // A turn that the GM has stepped back to has already had its end.
  const isItsTurn =
    encounter?.phase === 'fighting' &&
    encounter.taken.at(-1)?.creature === (sharesTurnWith(who) ?? who).id &&
    !encounter.ended;
  return { at: 'end', of: who.id, turns: turns + (isItsTurn ? 1 : 0) };
}
