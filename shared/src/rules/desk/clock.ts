import { trigger } from '../../engine/features/hooks.ts';
import { announce, words } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import { byRank } from '../../engine/roster.ts';
import { type Combatant, combatant, creaturesOf, effectOn, systemsOn } from '../../engine/world.ts';
import { CLOCK, type Duration, listed, MINUTES_IN_HOUR } from '../../model/index.ts';
import { ROUNDS_IN_MINUTE } from '../creatures/durations.ts';
import { addEffect, endEffects, inflict } from '../creatures/effects.ts';
import { runDown } from '../perils/springing.ts';
import { type GmRules, unless } from '../rule.ts';
import { encounterIn, isFighting } from '../turns/encounter.ts';
import { describeSpan, describeTime, timeNow } from './time.ts';

/** A level wears off every two hours, or a tranquilizer's every ten minutes. `amount` counts the minutes toward the next. */
function soberUp(play: Play, who: Combatant, minutes: number): void {
  const effect = effectOn(who, 'intoxication');
  if (!effect) return;
  const [pace, passed] = [effect.poisonDc ? 10 : 2 * MINUTES_IN_HOUR, (effect.amount ?? 0) + minutes];
  const level = (effect.level ?? 1) - Math.floor(passed / pace);
  if (level <= 0) endEffects(play, who, 'intoxication');
  else (passed < pace ? addEffect : inflict)(play, who, { ...effect, level, amount: passed % pace });
}

/** Moves the clock on, for everyone who is not in a fight. What is timed in turns runs down too. */
export function passMinutes(play: Play, minutes: number): void {
  play.put('clocks', { id: CLOCK, minutes: timeNow(play) + minutes });
  const rounds = minutes * ROUNDS_IN_MINUTE;
  const shorten = ({ ends }: { ends?: Duration }): unknown =>
    ends && Object.assign(ends, { turns: ends.turns - rounds });
  const everyone = creaturesOf(play).sort(byRank);
  for (const who of everyone.map(({ id }) => combatant(play, id)).filter((one) => !isFighting(one))) {
    if (who.now.status !== 'dead') soberUp(play, who, minutes);
    if (who.now.status !== 'dead') trigger(play, who, 'onTimePassed', { minutes });
    endEffects(play, who, ({ ends }) => !!ends && ends.turns <= rounds);
    play.change(who, ({ effects }) => effects.map(shorten));
  }
  for (const { id, scene, ends } of Object.values(play.state.areas)) {
    if (!ends || encounterIn(play, scene)) continue;
    if (ends.turns <= rounds) play.remove('areas', id);
    else play.update('areas', id, shorten);
  }
  runDown(play, rounds);
  for (const system of systemsOn(play)) system.onTimePassed?.(play, minutes);
}

export const clockRules: GmRules<'advance-clock'> = {
  'advance-clock': {
    check({ state }) {
      const busy = Object.values(state.encounters).map(({ scene }) => state.scenes[scene]?.name ?? '');
      return unless(busy.length === 0, `Time goes by rounds in ${listed(busy.sort())}. End the fight or chase first.`);
    },
    run(play, { minutes }) {
      announce(play, words`${describeSpan(minutes)} later: ${describeTime(timeNow(play) + minutes)}`);
      passMinutes(play, minutes);
    },
  },
};
