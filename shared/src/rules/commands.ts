import type { Cost } from '../engine/features/activation.ts';
import type { Feature } from '../engine/features/feature.ts';
import { bearersOf, featuresOf, trigger } from '../engine/features/hooks.ts';
import { tell, words } from '../engine/narration.ts';
import { combined, type Play } from '../engine/play.ts';
import { type Combatant, combatant, recordOf, required, systemsOn, type World } from '../engine/world.ts';
import { ChaseCommand } from '../model/commands/chase.ts';
import { RefereeCommand } from '../model/commands/referee.ts';
import { VehicleCommand } from '../model/commands/vehicle.ts';
import type { CreatureCommand, GameCommand, GmCommand, Kind, Ruling } from '../model/index.ts';
import { forbiddenByChase, payForPace } from './chase/limits.ts';
import { settleChases } from './chase/rounds.ts';
import { cannotCommand, costOfCommand, takeCommand } from './companions/commanding.ts';
import { spendUse, usesLeft } from './creatures/use-counts.ts';
import { settleBulk } from './heroes/bulk.ts';
import type { CreatureRule, GmRule, Refusal } from './rule.ts';
import { CORE_RULES } from './rulebook.ts';
import { cannot, keepEitherOpen, spend } from './turns/economy.ts';
import { barredByVehicles } from './vehicles/index.ts';

const ruleFor = ({ content }: World, { do: verb }: GameCommand): unknown =>
  required(CORE_RULES[verb] ?? content.rules[verb], 'That needs a pack which this campaign has not turned on.');

const creatureRule = ruleFor as (world: World, command: CreatureCommand) => CreatureRule<CreatureCommand>;
const gmRule = ruleFor as (world: World, command: GmCommand) => GmRule<GmCommand>;

/** The feature that makes it a bonus action. One that has a price is a last resort. */
function quickenerOf(who: Combatant, command: CreatureCommand): Feature | undefined {
  const all = featuresOf(who).flatMap(({ feature }) => (feature.quick?.includes(command.do) ? feature : []));
  if (all.length === 0 || cannot(who, 'bonus')) return undefined;
  return all.find(({ spends }) => !spends) ?? all.find((one) => cannot(who, 'action') && usesLeft(who, one) > 0);
}

export function costOf(who: Combatant, command: CreatureCommand): Cost | 'move' | undefined {
  const { cost } = creatureRule(who.world, command);
  const usual = typeof cost === 'function' ? cost(who, command) : cost;
  return costOfCommand(who, command) ?? (usual === 'action' && quickenerOf(who, command) ? 'bonus' : usual);
}

const REFEREE_VERBS = new Set<string>(
  [...RefereeCommand.options, ...ChaseCommand.options, ...VehicleCommand.options].map(({ shape }) => shape.do.value),
);

/** The fields by which the GM's commands in play name a record. */
const RECORD_FIELDS: Record<string, Kind> = {
  scene: 'scenes',
  target: 'creatures',
  source: 'creatures',
  from: 'creatures',
  door: 'doors',
  area: 'areas',
  device: 'devices',
  request: 'requests',
  copy: 'copies',
};

function requireNamed(world: World, command: GameCommand): void {
  for (const [field, id] of Object.entries(command)) {
    const kind = RECORD_FIELDS[field];
    if (kind && typeof id === 'string') recordOf(world, kind, id);
  }
}

export function checkCommand(world: World, command: GameCommand): Refusal {
  if (REFEREE_VERBS.has(command.do)) requireNamed(world, command);
  if (!('by' in command))
    return (
      forbiddenByChase(world, command) ??
      barredByVehicles(world, command) ??
      gmRule(world, command).check?.(world, command)
    );
  const who = combatant(world, command.by);
  const cost = costOf(who, command);
  return (
    forbiddenByChase(world, command, !!cost) ??
    barredByVehicles(world, command) ??
    (cost && cannot(who, cost)) ??
    cannotCommand(who, command) ??
    creatureRule(world, command).check?.(who, command)
  );
}

/** Lets others react to a deed before it is done. Gives true if what they do rules it out. */
function isForestalled(play: Play, who: Combatant, deed: CreatureCommand): boolean {
  const before = play.state;
  for (const other of bearersOf(play, who.now.scene, 'onOtherDeed'))
    if (other !== who) trigger(play, other, 'onOtherDeed', { who, deed });
  const isStopped = play.state !== before && !!checkCommand(play, deed);
  if (isStopped) tell(play, words`${who} is stopped short.`);
  return isStopped;
}

/** For a deed that is part of another, which pays for it. */
export const cannotAsPart = (who: Combatant, command: CreatureCommand): Refusal =>
  forbiddenByChase(who.world, command, true) ?? creatureRule(who.world, command).check?.(who, command);

export function doAsPart(play: Play, who: Combatant, command: CreatureCommand): void {
  const rule = creatureRule(play, command);
  if ('run' in rule) rule.run(play, who, command);
  else rule.prepare(who, command)(play);
}

export function runCommand(play: Play, command: GameCommand, overrulings: readonly Ruling[] = []): void {
  const before = { state: play.state, content: play.content };
  play.rulings = [...('by' in command && command.ruling ? [command.ruling] : []), ...overrulings];
  const ruling = combined(play.rulings);
  play.asksAgain = !!ruling.askAgain;
  if ('by' in command) {
    const who = combatant(play, command.by);
    if (isForestalled(play, who, command)) {
      settleChases(play);
      return;
    }
    const cost = costOf(who, command);
    const [rule, ruled] = [creatureRule(play, command), { ...command, ruling }];
    const run = 'run' in rule ? (): void => rule.run(play, who, ruled) : rule.prepare(who, ruled);
    const quickener = quickenerOf(who, command);
    if (quickener?.spends) spendUse(play, who, quickener);
    if (cost) spend(play, who, cost);
    if (quickener && cost === 'bonus') keepEitherOpen(play, who);
    takeCommand(play, who, command);
    run(play);
    payForPace(play, who, command);
  } else gmRule(play, command).run(play, command);
  for (const system of systemsOn(play)) system.afterCommand?.(play, before);
  settleBulk(play);
  settleChases(play);
}
