import type { Activity, Cost } from '../../engine/features/activation.ts';
import { forbidding, has, hasKnack, knacksOf } from '../../engine/features/hooks.ts';
import type { Play } from '../../engine/play.ts';
import type { Combatant } from '../../engine/world.ts';
import type { Id } from '../../model/index.ts';
import { cannotBeTold, commanderOf } from '../companions/commanding.ts';
import { type Refusal, unless } from '../rule.ts';
import { encounterOf, isFighting, isTurnOf } from './encounter.ts';

const COST_NAMES = { action: 'action', bonus: 'bonus action', reaction: 'reaction' };

const isCounted = (activity: Activity): activity is keyof typeof COST_NAMES => activity in COST_NAMES;

export function hinderedFrom(who: Combatant, activity: Activity, despite?: Id): Refusal {
  if (who.now.status === 'dead') return `${who.name} is dead.`;
  if (has(who, 'unconscious')) return `${who.name} is Unconscious.`;
  const hindrance = forbidding(who, activity, despite);
  return hindrance && `${who.name} is ${hindrance.name}.`;
}

export function notItsTurn(who: Combatant): Refusal {
  const encounter = encounterOf(who);
  if (!encounter) return undefined;
  if (encounter.phase === 'initiative') return 'The first round has not begun.';
  return unless(
    isTurnOf(who) || has(who, 'readied-action') || has(who, 'given-a-turn'),
    `It is not ${who.name}’s turn.`,
  );
}

function neverReacts(who: Combatant, reaction: Id = ''): Refusal {
  const known = knacksOf(who, 'reactsOnlyWith');
  return unless(known.length === 0 || known.flat().includes(reaction), `${who.name} cannot take that reaction.`);
}

const canSwap = ({ now: { spent } }: Combatant, activity: Activity): boolean =>
  activity === 'bonus' && spent.bonus && !!spent.either && !spent.action;

/** Outside combat nothing is counted, and only its conditions hold a creature back. With a reaction, `despite` names it. */
export function cannot(who: Combatant, activity: Activity, despite?: Id): Refusal {
  const isTimely = activity === 'reaction' || (activity === 'move' && has(who, 'free-to-move'));
  const refusal =
    (isTimely ? undefined : notItsTurn(who)) ??
    hinderedFrom(who, activity, despite) ??
    cannotBeTold(who, activity) ??
    (activity === 'reaction' ? neverReacts(who, despite) : undefined);
  if (refusal || !isCounted(activity) || !isFighting(who)) return refusal;
  return unless(!who.now.spent[activity] || canSwap(who, activity), `${who.name} has no ${COST_NAMES[activity]} left.`);
}

export function spend(play: Play, who: Combatant, cost: Cost | 'move'): void {
  if (!isCounted(cost) || !isFighting(who)) return;
  if (canSwap(who, cost)) {
    play.change(who, (it) => delete it.spent.either);
    spend(play, who, 'action');
    return;
  }
  if (cost === 'action' && who.now.spent.spare) {
    play.change(who, (it) => delete it.spent.spare);
    return;
  }
  const tally = cost === 'reaction' && hasKnack(who, 'reactions') && { reactions: (who.now.spent.reactions ?? 0) + 1 };
  play.change(who, (it) => Object.assign(it.spent, { [cost]: true }, tally));
  const commander = cost !== 'reaction' && commanderOf(who);
  if (commander) spend(play, commander, cost);
  if (tally && hasKnack(who, 'reactsAgainAtOnce')) renewReaction(play, who);
}

/** Says that the bonus action just spent could as well have been the action. */
export function keepEitherOpen(play: Play, who: Combatant): void {
  if (isFighting(who)) play.change(who, (it) => Object.assign(it.spent, { either: true }));
}

/** One more action this turn, whether or not it has taken its own yet. */
export const grantAction = (play: Play, who: Combatant): void =>
  play.change(who, ({ spent }) => Object.assign(spent, spent.action ? { action: false } : { spare: true }));

/** As anyone's turn starts, a creature with reactions to spare can react again. */
export function renewReaction(play: Play, who: Combatant): void {
  if (knacksOf(who, 'reactions').some((count) => count > (who.now.spent.reactions ?? 0)))
    play.change(who, (it) => Object.assign(it.spent, { reaction: false }));
}

export const onlyInCombat = (who: Combatant): Refusal => unless(isFighting(who), 'That is only for combat.');
