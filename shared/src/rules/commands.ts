import type { Cost, Feature } from '../engine/feature.ts';
import { featuresOf } from '../engine/hooks.ts';
import type { Play } from '../engine/play.ts';
import { type Combatant, combatant, type World } from '../engine/world.ts';
import type { CreatureCommand, GameCommand, GmCommand } from '../model/index.ts';
import { explosiveRules } from './areas/explosives.ts';
import { suppressionRules } from './areas/suppression.ts';
import { attackRules } from './attacks/attack-action.ts';
import { properties } from './attacks/properties.ts';
import { specialAttackRules } from './attacks/special-attacks.ts';
import { conditions } from './creatures/conditions.ts';
import { gearRules } from './creatures/gear-actions.ts';
import { featureRules } from './creatures/uses.ts';
import { creatureEdits, sceneEdits } from './gm/edits.ts';
import { rosterRules } from './gm/roster.ts';
import { healingRules, secondWind } from './harm/healing.ts';
import { restRules } from './harm/rest.ts';
import type { CreatureRule, CreatureRules, GmRule, GmRules, Refusal } from './rule.ts';
import { movementRules } from './space/moving.ts';
import { actionEffects, actionRules } from './turns/actions.ts';
import { combatRules, turnRules } from './turns/combat.ts';
import { cannot, spend } from './turns/economy.ts';
import { hidingRules } from './turns/hiding.ts';
import { delayRules, initiativeRules } from './turns/initiative.ts';

const CREATURE_RULES: CreatureRules<CreatureCommand['do']> = {
  ...movementRules,
  ...attackRules,
  ...specialAttackRules,
  ...explosiveRules,
  ...suppressionRules,
  ...actionRules,
  ...hidingRules,
  ...healingRules,
  ...gearRules,
  ...featureRules,
  ...delayRules,
  ...turnRules,
};

const GM_RULES: GmRules<GmCommand['do']> = {
  ...initiativeRules,
  ...combatRules,
  ...rosterRules,
  ...creatureEdits,
  ...sceneEdits,
  ...restRules,
};

/** The features that the rules themselves name. Content adds its own to these. */
export const coreFeatures: Feature[] = [...conditions, ...actionEffects, ...properties, secondWind];

const creatureRule = (command: CreatureCommand): CreatureRule<CreatureCommand> =>
  CREATURE_RULES[command.do] as CreatureRule<CreatureCommand>;
const gmRule = (command: GmCommand): GmRule<GmCommand> => GM_RULES[command.do] as GmRule<GmCommand>;

export function costOf(who: Combatant, command: CreatureCommand): Cost | 'move' | undefined {
  const { cost } = creatureRule(command);
  const usual = typeof cost === 'function' ? cost(who, command) : cost;
  const isQuick = usual === 'action' && featuresOf(who).some(({ feature }) => feature.quick?.includes(command.do));
  return isQuick && !cannot(who, 'bonus') ? 'bonus' : usual;
}

export function checkCommand(world: World, command: GameCommand): Refusal {
  if (!('by' in command)) return gmRule(command).check?.(world, command);
  const who = combatant(world, command.by);
  const cost = costOf(who, command);
  return (cost && cannot(who, cost)) ?? creatureRule(command).check?.(who, command);
}

export function runCommand(play: Play, command: GameCommand): void {
  if (!('by' in command)) {
    gmRule(command).run(play, command);
    return;
  }
  const who = combatant(play, command.by);
  const cost = costOf(who, command);
  if (cost) spend(play, who, cost);
  play.ruling = command.ruling ?? {};
  creatureRule(command).run(play, who, command);
}
