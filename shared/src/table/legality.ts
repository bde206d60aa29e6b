import { bearersOf, featuresOf } from '../engine/features/hooks.ts';
import type { InterruptHooks } from '../engine/features/interrupts.ts';
import { type Combatant, combatant, isHero, isOfParty, type World } from '../engine/world.ts';
import { campaignOf, type GameCommand, type Id, inScene, type Prompt, principalId, type Seat } from '../model/index.ts';
import { checkCommand } from '../rules/commands.ts';
import { calledOn } from '../rules/gm/requests.ts';
import { NEVER_WAITS } from '../rules/prep/commands.ts';
import { type Refusal, unless } from '../rules/rule.ts';
import { refusalFrom } from './outcomes.ts';

export const controls = (seat: Seat, creature: Id): boolean =>
  seat.role === 'gm' || seat.heroes.includes(creature) || seat.heroes.includes(principalId(creature));

/** The one that holds up the scene comes first, then those of mere rolls. */
export const promptsIn = (world: World, scene: Id): Prompt[] =>
  inScene(world.state.prompts, scene).sort((a, b) => Number(!!a.aside) - Number(!!b.aside));

export const promptIn = (world: World, scene: Id): Prompt | undefined => promptsIn(world, scene)[0];

/** Where a command happens. It has none if it bears on the whole table. */
export function sceneOfCommand({ state }: World, command: GameCommand): Id | undefined {
  const { creatures, doors, areas, devices, requests } = state;
  if ('by' in command) return creatures[command.by]?.scene;
  if ('target' in command) return creatures[command.target]?.scene;
  if ('door' in command) return doors[command.door]?.scene;
  if ('area' in command) return areas[command.area]?.scene;
  if ('device' in command) return devices[command.device]?.scene;
  if ('request' in command) return requests[command.request]?.scene;
  return 'scene' in command ? command.scene : undefined;
}

/** The scenes whose records a command may change. */
function scenesOf(world: World, command: GameCommand): (Id | undefined)[] {
  const scene = sceneOfCommand(world, command);
  // The table's options and its copies bear on every paused command.
  if (!scene) return Object.values(world.state.prompts).map((prompt) => prompt.scene);
  return [scene, 'hero' in command ? world.state.creatures[command.hero]?.scene : undefined];
}

const MERE_ROLLS: readonly GameCommand['do'][] = [
  'check',
  'save',
  'roll-requested',
  'ask-roll',
  'passive-check',
  'contest',
];

export const isMereRoll = (command: GameCommand): boolean => MERE_ROLLS.includes(command.do);

/** Whose dice a mere roll calls for at once. */
function rollersIn(world: World, command: GameCommand): Combatant[] {
  if ('by' in command) return [combatant(world, command.by)];
  if (command.do === 'contest')
    return [command.first, command.second].map(({ creature }) => combatant(world, creature));
  return command.do === 'ask-roll' ? calledOn(world, command).filter((who) => !isOfParty(who)) : [];
}

const touchesRolls = (hooks: InterruptHooks | undefined): boolean =>
  !!(hooks?.onRolling || hooks?.onRolled || hooks?.onFailedRoll);

/** A roll could spend something, its roller's or an onlooker's, which a paused command would then run over. */
const maySpend = (who: Combatant): boolean =>
  featuresOf(who).some(({ feature }) => feature.once || touchesRolls(feature) || feature.onFailedSave) ||
  bearersOf(who.world, who.now.scene, 'watches').some((other) =>
    featuresOf(other).some(({ feature }) => touchesRolls(feature.watches)),
  );

/** These could take away the creature or the request that a paused roll will need. */
const TAKES_AWAY: readonly GameCommand['do'][] = ['remove', 'add-hero', 'withdraw-roll'];

function waitsFor(world: World, command: GameCommand, prompt: Prompt): boolean {
  if (!prompt.aside && 'request' in command && world.state.requests[command.request]?.weighty) return true;
  if (!prompt.aside)
    return isMereRoll(command) ? rollersIn(world, command).some(maySpend) : command.do !== 'withdraw-roll';
  const isRolling = (who: Combatant): boolean => prompt.questions.some(({ creature }) => creature === who.id);
  return isMereRoll(command) ? rollersIn(world, command).some(isRolling) : TAKES_AWAY.includes(command.do);
}

/** What a player does to a hero of their own between scenes, and so also while the game is paused. */
const OWN_AFFAIRS: readonly GameCommand['do'][] = ['rebuild-hero', 'buy-item', 'set-portrait'];

function wrongSeat(world: World, seat: Seat, command: GameCommand): Refusal {
  if (seat.role === 'gm') return undefined;
  if (OWN_AFFAIRS.includes(command.do) && !('by' in command) && 'target' in command) {
    const who = combatant(world, command.target);
    return unless(controls(seat, who.id) && isHero(who), `${who.name} is not a hero of yours.`);
  }
  if (!('by' in command)) return 'Only the GM can do that.';
  const who = combatant(world, command.by);
  return (
    unless(!campaignOf(world.state).paused, 'The GM has paused the game.') ??
    unless(controls(seat, who.id), `${who.name} is not yours to play.`) ??
    unless(!command.ruling, 'Only the GM can make a ruling.') ??
    unless(command.do !== 'gain-ground' || !command.contest, 'The GM picks the contest. Suggest your idea first.') ??
    unless(who.now.scene === campaignOf(world.state).scene, `${who.name} is not in this scene.`)
  );
}

function locked(world: World, command: GameCommand): Refusal {
  if (NEVER_WAITS.includes(command.do)) return undefined;
  const prompt = scenesOf(world, command)
    .flatMap((scene) => (scene ? promptsIn(world, scene) : []))
    .find((open) => waitsFor(world, command, open));
  return prompt ? `The table is waiting: ${prompt.title}.` : undefined;
}

/** Why a seat may not do this. `known` is that seat's view, on the server as in the browser. */
export function refusalOf(known: World, seat: Seat, command: GameCommand): Refusal {
  const isAllowed = 'by' in command && command.ruling?.allow;
  return refusalFrom(
    () =>
      wrongSeat(known, seat, command) ??
      locked(known, command) ??
      (isAllowed ? undefined : checkCommand(known, command)),
  );
}
