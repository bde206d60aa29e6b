import type { Feature } from '../../engine/features/feature.ts';
import { defineFeature } from '../../engine/features/hooks.ts';
import { tell, words } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import { type Combatant, effectOn } from '../../engine/world.ts';
import { FEET_PER_SQUARE } from '../../model/index.ts';
import { endOfThisTurn } from '../creatures/durations.ts';
import { addEffect, removeEffects } from '../creatures/effects.ts';
import { isFighting } from './encounter.ts';

export const freeToMove: Feature = defineFeature('effect')(
  'Free to Move',
  'May move now, whoever’s turn it is, apart from its own movement.',
);

export const grantedFeet = (who: Combatant): number => effectOn(who, freeToMove.id)?.amount ?? 0;

/** Lets it move so many feet more before the turn under way ends, its own or another's. */
export function grantMove(play: Play, who: Combatant, feet: number): void {
  const whole = Math.floor(feet / FEET_PER_SQUARE) * FEET_PER_SQUARE;
  if (!isFighting(who) || whole === 0) return;
  addEffect(play, who, { feature: freeToMove.id, amount: grantedFeet(who) + whole, ends: endOfThisTurn(who) });
  tell(play, words`${who} may move ${whole} ft before this turn ends.`);
}

/** Granted feet go first. Gives how many are left to come out of its own speed. */
export function spendGrantedFeet(play: Play, who: Combatant, feet: number): number {
  const granted = grantedFeet(who);
  if (granted > feet)
    play.change(who, ({ effects }) =>
      Object.assign(effects.find(({ feature }) => feature === freeToMove.id) ?? {}, { amount: granted - feet }),
    );
  else removeEffects(play, who, freeToMove.id);
  return Math.max(0, feet - granted);
}
