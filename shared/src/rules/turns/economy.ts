import type { Activity, Cost } from '../../engine/feature.ts';
import { featuresOf, has } from '../../engine/hooks.ts';
import type { Play } from '../../engine/play.ts';
import type { Combatant } from '../../engine/world.ts';
import { type Refusal, unless } from '../rule.ts';
import { encounterOf, isFighting, isTurnOf } from './encounter.ts';

const COST_NAMES = { action: 'action', bonus: 'bonus action', reaction: 'reaction' };

const isCounted = (activity: Activity): activity is keyof typeof COST_NAMES => activity in COST_NAMES;

export function hinderedFrom(who: Combatant, activity: Activity): Refusal {
  if (who.now.status === 'dead') return `${who.name} is dead.`;
  if (has(who, 'unconscious')) return `${who.name} is Unconscious.`;
  const hindrance = featuresOf(who).find(({ feature }) => feature.forbids?.includes(activity));
  return hindrance && `${who.name} is ${hindrance.feature.name}.`;
}

export function notItsTurn(who: Combatant): Refusal {
  const encounter = encounterOf(who);
  if (!encounter) return undefined;
  if (encounter.phase === 'initiative') return 'The first round has not begun.';
  return unless(isTurnOf(who) || has(who, 'readied-action'), `It is not ${who.name}’s turn.`);
}

/** Outside combat nothing is counted, and only its conditions hold a creature back. */
export function cannot(who: Combatant, activity: Activity): Refusal {
  const refusal = (activity === 'reaction' ? undefined : notItsTurn(who)) ?? hinderedFrom(who, activity);
  if (refusal || !isCounted(activity) || !isFighting(who)) return refusal;
  return unless(!who.now.spent[activity], `${who.name} has no ${COST_NAMES[activity]} left.`);
}

export function spend(play: Play, who: Combatant, cost: Cost | 'move'): void {
  if (isCounted(cost) && isFighting(who)) play.change(who, (it) => Object.assign(it.spent, { [cost]: true }));
}

export const onlyInCombat = (who: Combatant): Refusal => unless(isFighting(who), 'That is only for combat.');
