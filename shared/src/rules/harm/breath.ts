import type { Feature } from '../../engine/features/feature.ts';
import { defineFeature, has, knacksOf } from '../../engine/features/hooks.ts';
import { tell, tellFigures, words } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import { type Combatant, combatant, effectOn, isRobot } from '../../engine/world.ts';
import { counted } from '../../model/index.ts';
import { ROUNDS_IN_MINUTE } from '../creatures/durations.ts';
import { addEffect, removeEffects } from '../creatures/effects.ts';
import { abilityModifier } from '../creatures/stats.ts';
import { isUnderwater, isWaterFor } from '../movement/modes.ts';
import { rollCheck, rollSave, skillCheck } from '../rolls/checks.ts';
import type { GmRules } from '../rule.ts';
import { die, dropToZero } from './dying.ts';

const effect = defineFeature('effect');

const BREATH_DC = 15;
const FAILURES_TO_DIE = 3;

export const breathEffects: Feature[] = [
  effect('Without Air', 'Has nothing to breathe.', { obvious: true }),
  effect('Holding Breath', 'When its breath runs out, a DC 15 Endurance check ends each turn; failing drops it to 0.'),
  effect('Suffocating', 'A DC 15 Constitution save ends each turn, in place of death saves. The third failure kills.', {
    obvious: true,
  }),
];

export function lacksAir(who: Combatant): boolean {
  const breathes = knacksOf(who, 'breathes');
  if (breathes.includes('nothing') || isRobot(who)) return false;
  if (has(who, 'without-air')) return true;
  if (breathes.includes('only-water')) return !isUnderwater(who) && !isWaterFor(who, who.now.at);
  return isUnderwater(who) && !breathes.includes('water');
}

/** How many rounds a full breath lasts. */
export function fullBreathOf(who: Combatant): number {
  const usual = Math.max(1, abilityModifier(who, 'con'));
  return Math.max(usual, ...knacksOf(who, 'holdsBreath').map((longer) => longer(usual))) * ROUNDS_IN_MINUTE;
}

export const breathLeft = (who: Combatant): number => effectOn(who, 'holding-breath')?.amount ?? fullBreathOf(who);

export const isSuffocating = (who: Combatant): boolean => has(who, 'suffocating') && lacksAir(who);

export const failuresToBreathe = (who: Combatant): number => effectOn(who, 'suffocating')?.amount ?? 0;

function catchBreath(play: Play, who: Combatant): void {
  if (has(who, 'suffocating')) tell(play, words`${who} can breathe again.`);
  removeEffects(play, who, ({ feature }) => feature === 'holding-breath' || feature === 'suffocating');
}

function choke(play: Play, who: Combatant): void {
  const { success } = rollSave(play, who, { ability: 'con', dc: BREATH_DC, cause: 'suffocation' });
  const failures = failuresToBreathe(who) + (success ? 0 : 1);
  if (!success) tell(play, words`${who} has failed ${counted(failures, 'save')} against suffocation.`);
  addEffect(play, who, { feature: 'suffocating', amount: failures });
  if (failures >= FAILURES_TO_DIE) die(play, who);
}

/** At the end of each of its turns. */
export function breathe(play: Play, who: Combatant): void {
  if (!lacksAir(who)) catchBreath(play, who);
  else if (who.now.hp === 0 && breathLeft(who) === 0) choke(play, who);
  else if (breathLeft(who) > 0) addEffect(play, who, { feature: 'holding-breath', amount: breathLeft(who) - 1 });
  else if (!rollCheck(play, who, skillCheck('endurance'), BREATH_DC, words`${who} is out of breath`).success) {
    addEffect(play, who, { feature: 'suffocating', amount: 0 });
    dropToZero(play, who);
  }
}

export const breathRules: GmRules<'set-air'> = {
  'set-air': {
    run(play, { target, air, rounds }) {
      const who = combatant(play, target);
      if (air) {
        tell(play, words`${who} has air.`);
        removeEffects(play, who, 'without-air');
        catchBreath(play, who);
        return;
      }
      if (air === false) {
        tell(play, words`${who} has no air.`);
        addEffect(play, who, { feature: 'without-air' });
      }
      addEffect(play, who, { feature: 'holding-breath', amount: rounds ?? breathLeft(who) });
      tellFigures(play, who, words`${who} has breath for ${counted(breathLeft(who), 'round')}.`);
    },
  },
};
