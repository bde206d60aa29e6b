/** Tokens have no facing, so a monster faces whomever it last attacked, and until then its nearest opponent. */
import type { Attack } from '../../../../engine/features/facts.ts';
import type { Behaviour } from '../../../../engine/features/feature.ts';
import type { Combatant } from '../../../../engine/world.ts';
import { centreOf } from '../../../../geometry/grid.ts';
import { hasNoMap } from '../../../../rules/space/battlefield.ts';
import { feetTo, opponentsOf, spaceOf } from '../../../../rules/space/scene.ts';
import { effect } from '../../../npcs/traits/define.ts';
import { remember, remembered } from './memory.ts';

export type Quarter = 'front' | 'side' | 'back';

const facing = effect('Facing', 'It faces the creature that it last attacked.', { id: 'monster-facing' });

/** Where `other` stands around `who`, if `ahead` is straight in front. A diagonal counts as the front or the back. */
export function quarterBetween(who: Combatant, ahead: Combatant, other: Combatant): Quarter {
  const [x, y] = centreOf(spaceOf(who));
  const [[aheadX, aheadY], [otherX, otherY]] = [centreOf(spaceOf(ahead)), centreOf(spaceOf(other))];
  const along = (aheadX - x) * (otherX - x) + (aheadY - y) * (otherY - y);
  const across = Math.abs((aheadX - x) * (otherY - y) - (aheadY - y) * (otherX - x));
  return along >= across ? 'front' : -along >= across ? 'back' : 'side';
}

function facedBy(who: Combatant): Combatant | undefined {
  const last = remembered(who, facing);
  if (last?.now.status === 'up') return last;
  return opponentsOf(who)
    .filter(({ now }) => now.status === 'up' && !now.hidden)
    .sort((a, b) => feetTo(who, a) - feetTo(who, b))[0];
}

/** With no map, whoever it does not face is at its side in a fight at a distance, and at its back hand to hand. */
export function quarterOf(who: Combatant, { attacker, isMelee }: Attack): Quarter {
  const faced = facedBy(who) ?? attacker;
  if (faced === attacker) return 'front';
  return hasNoMap(who) ? (isMelee ? 'back' : 'side') : quarterBetween(who, faced, attacker);
}

export const TURNS_TO_ITS_TARGET: Behaviour = {
  brings: [facing],
  onAttackEnd: ({ play, self, attack: { target, timing } }) =>
    void (target && timing !== 'extra' && remember(play, self, facing, target)),
};
