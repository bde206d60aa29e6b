import type { Feature } from '../../engine/features/feature.ts';
import { defineFeature } from '../../engine/features/hooks.ts';
import { tell, words } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import type { Combatant } from '../../engine/world.ts';
import {
  addEffect,
  endEffects,
  inflict,
  isImmuneTo,
  levelAfter,
  levelOf,
  removeEffects,
} from '../creatures/effects.ts';
import { rollCheck, skillCheck } from '../rolls/checks.ts';

const effect = defineFeature('effect');

export const BRACED = 'braced';
export const SPRINTING = 'sprinting';
export const FLEEING = 'fleeing';
export const NAVIGATING = 'navigating';
export const ACTING_AS_ONE = 'acting-as-one';
const WINDED = 'winded';

const LEVELS_FOR_LOSING = 2;
const SHAKING_DC = 10;
const SHAKING_BOTH = 20;

export const cannotAttackInFlight = (who: Combatant): string =>
  `${who.name} is fleeing, and cannot attack in the last round of combat.`;

const PASSING = [BRACED, SPRINTING, FLEEING, NAVIGATING, ACTING_AS_ONE];

/** What means nothing outside the chase that gave it. */
export function shedChaseEffects(play: Play, who: Combatant): void {
  removeEffects(play, who, ({ feature }) => PASSING.includes(feature));
}

/** Losing a second chase brings the levels from losing back up to two, and no further. */
export function exhaustLoser(play: Play, who: Combatant): void {
  const held = Math.min(levelOf(who, WINDED), levelOf(who, 'exhaustion'));
  const level = levelAfter(who, 'exhaustion', LEVELS_FOR_LOSING - held);
  inflict(play, who, { feature: 'exhaustion', level, cause: 'the lost chase' });
  if (isImmuneTo(who, 'exhaustion')) return;
  removeEffects(play, who, WINDED);
  addEffect(play, who, { feature: WINDED, level: LEVELS_FOR_LOSING });
}

/** Takes off levels of Exhaustion that a lost chase gave, and never any others. */
export function catchBreath(play: Play, who: Combatant, levels = LEVELS_FOR_LOSING): void {
  const winded = levelOf(who, WINDED);
  if (winded === 0) return;
  const shed = Math.min(levels, winded);
  const level = levelOf(who, 'exhaustion') - shed;
  removeEffects(play, who, WINDED);
  if (level <= 0) {
    endEffects(play, who, 'exhaustion');
    return;
  }
  tell(play, words`${who} is down to Exhaustion ${level}.`);
  addEffect(play, who, { feature: 'exhaustion', level });
  if (winded > shed) addEffect(play, who, { feature: WINDED, level: winded - shed });
}

export const chaseEffects: Feature[] = [
  effect('Braced', 'Advantage on its next roll for a complication.', { obvious: true, once: true }),
  effect('Sprinting', 'Advantage on its next check for a challenge.', { obvious: true, once: true }),
  effect('Fleeing', 'Makes no attacks. The chase starts when this round ends.', {
    obvious: true,
    restrict: ({ self }) => cannotAttackInFlight(self),
  }),
  effect('Navigating', 'It made the driver’s save, and takes no action in its next turn.', {
    obvious: true,
    forbids: ['action'],
  }),
  effect('Acting as One', 'Its turn in this round went into another’s try to gain ground.', { obvious: true }),
  effect(
    'Winded',
    `Exhaustion from a lost chase. As its turn ends, a DC ${SHAKING_DC} Endurance check sheds one level, and ${SHAKING_BOTH} sheds both.`,
    {
      obvious: true,
      onTurnEnd({ play, self }) {
        if (levelOf(self, 'exhaustion') === 0) return removeEffects(play, self, WINDED);
        if (self.now.status !== 'up') return;
        const title = words`${self} fights for breath (Endurance)`;
        const { success, total } = rollCheck(play, self, skillCheck('endurance'), SHAKING_DC, title);
        if (success) catchBreath(play, self, total >= SHAKING_BOTH ? LEVELS_FOR_LOSING : 1);
      },
    },
  ),
];
