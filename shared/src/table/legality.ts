import { combatant, type World } from '../engine/world.ts';
import { campaignOf, type GameCommand, type Id, inScene, type Prompt, type Seat } from '../model/index.ts';
import { checkCommand } from '../rules/commands.ts';
import { type Refusal, unless } from '../rules/rule.ts';
import { orMissing } from './outcomes.ts';

export const controls = (seat: Seat, creature: Id): boolean => seat.role === 'gm' || seat.heroes.includes(creature);

export const promptIn = (world: World, scene: Id): Prompt | undefined => inScene(world.state.prompts, scene)[0];

/** The scenes whose records a command may change. */
function scenesOf(world: World, command: GameCommand): (Id | undefined)[] {
  const { creatures, doors, areas, prompts } = world.state;
  if ('by' in command) return [creatures[command.by]?.scene];
  if ('target' in command) return [creatures[command.target]?.scene];
  if ('door' in command) return [doors[command.door]?.scene];
  if ('area' in command) return [areas[command.area]?.scene];
  if ('scene' in command) return [command.scene, 'hero' in command ? creatures[command.hero]?.scene : undefined];
  // The table's options bear on every paused command.
  return Object.values(prompts).map(({ scene }) => scene);
}

function wrongSeat(world: World, seat: Seat, command: GameCommand): Refusal {
  if (seat.role === 'gm') return undefined;
  if (!('by' in command)) return 'Only the GM can do that.';
  const who = combatant(world, command.by);
  return (
    unless(controls(seat, who.id), `${who.name} is not yours to play.`) ??
    unless(!command.ruling, 'Only the GM can make a ruling.') ??
    unless(who.now.scene === campaignOf(world.state).scene, `${who.name} is not in this scene.`)
  );
}

function locked(world: World, command: GameCommand): Refusal {
  if (command.do === 'show-scene') return undefined;
  const prompt = scenesOf(world, command)
    .map((scene) => scene && promptIn(world, scene))
    .find(Boolean);
  return prompt ? `The table is waiting: ${prompt.title}.` : undefined;
}

/** Why a seat may not do this. `known` is that seat's view, on the server as in the browser. */
export function refusalOf(known: World, seat: Seat, command: GameCommand): Refusal {
  const isAllowed = 'by' in command && command.ruling?.allow;
  const refusal = orMissing(
    () =>
      wrongSeat(known, seat, command) ??
      locked(known, command) ??
      (isAllowed ? undefined : checkCommand(known, command)),
  );
  return typeof refusal === 'object' ? refusal.reason : refusal;
}
