import { type Modifier, ofKind } from '../../../../engine/modifiers.ts';
import type { Combatant } from '../../../../engine/world.ts';
import type { Ability } from '../../../../model/index.ts';
import { checkModifiers, saveModifiers } from '../../../../rules/rolls/checks.ts';
import { requiredDrive } from '../../../../rules/vehicles/crew.ts';
import { drivingCheck } from '../../../../rules/vehicles/handling.ts';
import { chanceOf } from '../../../../rules/vehicles/odds.ts';

export { isBehind } from './behind.ts';
export { BRACE_DC, HEAD_ON_DICE } from './collisions.ts';
export { PATCH_DC, planSwipe, SPIKES, type Swipe } from './driving.ts';
export { DRAGGING_DICE, followersOf, HOLD_ON, hangersOn, LANDING, RUN_OVER } from './falls.ts';
export { CLAMBER_FEET, ownFeetLeft, planLeap } from './leaping.ts';
export { ALL_QUIRKS, QUIRKS, quirksOf } from './quirks.ts';
export { MOST_ROUNDS_ADRIFT } from './system.ts';
export { CONTROL_DC, FLIP_DC, TRAITS } from './traits.ts';

export interface Prospect {
  modifiers: Modifier[];
  /** From 0 to 1. */
  chance: number;
}

const prospect = (modifiers: Modifier[], dc: number): Prospect => ({
  modifiers,
  chance: ofKind(modifiers, 'fail').length > 0 ? 0 : chanceOf(modifiers, (total) => total >= dc),
});

export const previewSave = (who: Combatant, { ability, dc }: { ability: Ability; dc: number }): Prospect =>
  prospect(saveModifiers(who, { ability }), dc);

export const previewDriving = (who: Combatant, dc: number): Prospect =>
  prospect(checkModifiers(who, drivingCheck(requiredDrive(who))), dc);
