/** In a fight a companion acts only at its hero's command, and the hero pays for it. */

import type { Activity, Cost } from '../../engine/features/activation.ts';
import { has } from '../../engine/features/hooks.ts';
import type { Play } from '../../engine/play.ts';
import { type Combatant, isRobot } from '../../engine/world.ts';
import type { CreatureCommand } from '../../model/index.ts';
import { type Refusal, unless } from '../rule.ts';
import { sees } from '../sight/sight.ts';
import { cannot } from '../turns/economy.ts';
import { sharesTurnWith } from '../turns/encounter.ts';

/** With its hero incapacitated or gone, it has none, and acts by itself. */
export function commanderOf(who: Combatant): Combatant | undefined {
  const hero = sharesTurnWith(who);
  return hero && hero.now.status === 'up' && !has(hero, 'incapacitated') ? hero : undefined;
}

/** A robot takes its commands by radio. */
const getsWordFrom = (who: Combatant, hero: Combatant): boolean =>
  isRobot(who) || !has(who, 'deafened') || sees(who, hero);

/** Why its hero cannot give the command. To move it is a free action, and its reactions are its own. */
export function cannotBeTold(who: Combatant, activity: Activity): Refusal {
  const hero = activity === 'reaction' ? undefined : commanderOf(who);
  if (!hero || (activity === 'move' && has(who, 'free-to-move'))) return undefined;
  return (
    cannot(hero, activity === 'action' || activity === 'bonus' ? activity : 'free') ??
    unless(getsWordFrom(who, hero), `${who.name} can neither see nor hear ${hero.name}.`)
  );
}

/** Evade, Flee and Run: the companion's action, for its hero's bonus action. */
const QUICK_COMMANDS: readonly CreatureCommand['do'][] = ['dodge', 'disengage', 'dash'];

const NOT_FOR_COMPANIONS: readonly CreatureCommand['do'][] = ['ready', 'brace', 'halt', 'drop-out'];

const isQuickCommand = (who: Combatant, command: CreatureCommand): boolean =>
  QUICK_COMMANDS.includes(command.do) && !!commanderOf(who);

export const costOfCommand = (who: Combatant, command: CreatureCommand): Cost | undefined =>
  isQuickCommand(who, command) ? 'bonus' : undefined;

export const cannotCommand = (who: Combatant, command: CreatureCommand): Refusal =>
  unless(
    !NOT_FOR_COMPANIONS.includes(command.do) || !sharesTurnWith(who),
    `That is not a command that ${who.name} knows.`,
  ) ?? unless(!isQuickCommand(who, command) || !who.now.spent.action, `${who.name} has no action left.`);

export function takeCommand(play: Play, who: Combatant, command: CreatureCommand): void {
  if (isQuickCommand(who, command)) play.change(who, (it) => Object.assign(it.spent, { action: true }));
}
