import type { Cost, Feature } from '../engine/feature.ts';
import { bearersOf, featuresOf, trigger } from '../engine/hooks.ts';
import { tell, words } from '../engine/narration.ts';
import { combined, type Play } from '../engine/play.ts';
import type { Rules } from '../engine/rule.ts';
import { type Combatant, combatant, recordOf, required, systemsOn, type World } from '../engine/world.ts';
import { ChaseCommand } from '../model/chase-command.ts';
import { RefereeCommand } from '../model/gm-command.ts';
import type { CreatureCommand, GameCommand, GmCommand, Kind, PackVerb, Ruling } from '../model/index.ts';
import { VehicleCommand } from '../model/vehicle-command.ts';
import { deviceRules, plantingRules } from './areas/devices.ts';
import { explosiveRules } from './areas/explosives.ts';
import { suppressionRules } from './areas/suppression.ts';
import { templateRules } from './areas/templates.ts';
import { attackRules } from './attacks/attack-action.ts';
import { properties } from './attacks/properties.ts';
import { restraintRules } from './attacks/restraints.ts';
import { smashRules } from './attacks/smash.ts';
import { specialAttackRules } from './attacks/special-attacks.ts';
import { chaseEffects } from './chase/effects.ts';
import { chaseRules, runnerRules } from './chase/index.ts';
import { forbiddenByChase, payForPace } from './chase/limits.ts';
import { settleChases } from './chase/rounds.ts';
import { cannotCommand, costOfCommand, takeCommand } from './companions/commanding.ts';
import { conditions } from './creatures/conditions.ts';
import { gearRules } from './creatures/gear-actions.ts';
import { spendUse, usesLeft } from './creatures/use-counts.ts';
import { featureRules } from './creatures/uses.ts';
import { clockRules } from './desk/clock.ts';
import { inspiredRules, inspiringRules } from './desk/inspiration.ts';
import { optionRules } from './desk/options.ts';
import { procedureRules } from './desk/procedures/index.ts';
import { spareRules } from './desk/rounds.ts';
import { travelRules } from './desk/travel.ts';
import { quirkRules } from './encounters/quirks.ts';
import { copyRules } from './gm/copies.ts';
import { creatureEdits, sceneEdits } from './gm/edits.ts';
import { answeringRules, grantedReroll, requestRules } from './gm/requests.ts';
import { rosterRules } from './gm/roster.ts';
import { mendingRules, wearingRules } from './harm/armor.ts';
import { breathEffects, breathRules } from './harm/breath.ts';
import { firstAidRules, treatedForPoison } from './harm/first-aid.ts';
import { healingRules, secondWind } from './harm/healing.ts';
import { restRules } from './harm/rest.ts';
import { settleBulk } from './heroes/bulk.ts';
import { importRules } from './heroes/files.ts';
import { inventoryRules } from './heroes/inventory.ts';
import { buildRules } from './heroes/making.ts';
import { adjustingRules, sheetRules } from './heroes/sheet-edits.ts';
import { libraryRules } from './library/importing.ts';
import { perilRules } from './perils/commands.ts';
import { perilFeatures } from './perils/features.ts';
import { placingRules, trapRules } from './perils/traps.ts';
import { editorRules } from './prep/editor.ts';
import { fogRules } from './prep/fog.ts';
import { pictureRules } from './prep/pictures.ts';
import { prepRules } from './prep/scenes.ts';
import type { CreatureRule, CreatureRules, GmRule, GmRules, Refusal } from './rule.ts';
import { doorEdits, doorRules } from './space/doors.ts';
import { forcedRules } from './space/forced.ts';
import { fallingRules, heightRules } from './space/height.ts';
import { jumpingRules } from './space/jumping.ts';
import { mountRules } from './space/mounts.ts';
import { movementRules } from './space/moving.ts';
import { shiftRules, statingRules } from './space/shifting.ts';
import { actionEffects, actionRules } from './turns/actions.ts';
import { combatRules, turnRules } from './turns/combat.ts';
import { cannot, keepEitherOpen, spend } from './turns/economy.ts';
import { freeToMove } from './turns/grants.ts';
import { hidingRules } from './turns/hiding.ts';
import { delayRules, initiativeRules } from './turns/initiative.ts';
import { barredByVehicles, garageRules, vehicleFeatures, vehicleRules } from './vehicles/index.ts';

const CREATURE_RULES: CreatureRules<Exclude<CreatureCommand['do'], PackVerb>> = {
  ...movementRules,
  ...doorRules,
  ...heightRules,
  ...jumpingRules,
  ...shiftRules,
  ...mountRules,
  ...attackRules,
  ...smashRules,
  ...restraintRules,
  ...plantingRules,
  ...trapRules,
  ...firstAidRules,
  ...wearingRules,
  ...answeringRules,
  ...inspiredRules,
  ...specialAttackRules,
  ...explosiveRules,
  ...suppressionRules,
  ...actionRules,
  ...hidingRules,
  ...healingRules,
  ...gearRules,
  ...featureRules,
  ...sheetRules,
  ...inventoryRules,
  ...delayRules,
  ...turnRules,
  ...runnerRules,
  ...vehicleRules,
};

const GM_RULES: GmRules<Exclude<GmCommand['do'], PackVerb>> = {
  ...initiativeRules,
  ...combatRules,
  ...rosterRules,
  ...buildRules,
  ...creatureEdits,
  ...sceneEdits,
  ...doorEdits,
  ...restRules,
  ...requestRules,
  ...procedureRules,
  ...travelRules,
  ...inspiringRules,
  ...spareRules,
  ...copyRules,
  ...libraryRules,
  ...quirkRules,
  ...adjustingRules,
  ...importRules,
  ...mendingRules,
  ...fallingRules,
  ...forcedRules,
  ...breathRules,
  ...statingRules,
  ...templateRules,
  ...deviceRules,
  ...perilRules,
  ...placingRules,
  ...editorRules,
  ...pictureRules,
  ...prepRules,
  ...fogRules,
  ...chaseRules,
  ...garageRules,
  ...clockRules,
  ...optionRules,
};

/** The features that the rules themselves name. Content adds its own to these. */
export const coreFeatures: Feature[] = [
  ...conditions,
  ...actionEffects,
  ...breathEffects,
  ...perilFeatures,
  ...properties,
  ...chaseEffects,
  ...vehicleFeatures,
  freeToMove,
  secondWind,
  treatedForPoison,
  grantedReroll,
];

const CORE_RULES: Partial<Rules> = { ...CREATURE_RULES, ...GM_RULES };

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
