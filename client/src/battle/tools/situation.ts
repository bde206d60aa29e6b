import {
  type Command,
  campaignOf,
  carriedBy,
  combatant,
  controls,
  DIVE,
  type GameCommand,
  type Id,
  type MoveMode,
  maybeCombatant,
  modesOpenTo,
  playerOf,
  promptsIn,
  type Ruling,
  refusalOf,
  type Scene,
  type Seat,
  type State,
  turnIn,
  worldOf,
} from '@setpiece/shared';
import { IDLE, type Situation, type Tool } from './tool.ts';

/** What a seat has chosen, apart from its tool. */
export interface Hand {
  selected?: Id;
  mode?: MoveMode;
  /** The GM's word on the next thing that a creature does. */
  ruling: Ruling;
  /** Whom the seat has chosen to answer a prompt for. */
  answering?: Id;
}

export const hasRuling = (ruling: Ruling): boolean => Object.values(ruling).some(Boolean);

export function ruled<C extends Command>(command: C, ruling: Ruling): C {
  return 'by' in command && hasRuling(ruling) ? { ...command, ruling } : command;
}

/** Whose creature it is to play: a hero's player's, and otherwise the GM's. */
export const isOwn = (view: State, seat: Seat, creature: Id): boolean =>
  (playerOf(view, creature)?.id ?? 'gm') === seat.id;

export function situationOf(
  view: State,
  seat: Seat,
  scene: Scene,
  { selected, mode, ruling, answering }: Hand,
): Situation {
  const world = worldOf(view);
  const turn = turnIn(world, scene.id);
  const actor = [selected, turn && isOwn(view, seat, turn) ? turn : undefined, ...seat.heroes]
    .map((id) => maybeCombatant(world, id))
    .find((who) => who?.now.scene === scene.id && controls(seat, who.id));
  const prompt = promptsIn(world, scene.id).find(({ aside }) => !aside);
  const open =
    prompt?.questions.filter(({ offer, answer, creature }) => offer === DIVE && !answer && controls(seat, creature)) ??
    [];
  const dive =
    open.find(({ creature }) => creature === answering) ?? open.find(({ creature }) => isOwn(view, seat, creature));
  return {
    world,
    scene,
    seat,
    actor,
    prompt,
    mode: actor && mode && modesOpenTo(actor).includes(mode) ? mode : undefined,
    diver: dive && combatant(world, dive.creature),
    refusal: (command: GameCommand) => refusalOf(world, seat, ruled(command, ruling)),
  };
}

function creaturesNamedBy(tool: Tool): Id[] {
  const named = [
    tool.is === 'dragging' && tool.creature,
    'target' in tool && tool.target,
    'from' in tool && tool.from,
    ...(('caught' in tool && tool.caught) || []),
  ];
  return named.filter((one) => typeof one === 'string');
}

/** The tool in hand, unless the table has moved on and taken away what it was working with. */
export function stillInHand(tool: Tool, { world, actor, prompt }: Situation): Tool {
  if (prompt && tool.is !== 'pinging') return IDLE;
  const needed = ['with' in tool && tool.with, 'launcher' in tool && tool.launcher].filter(Boolean);
  const hasGear = needed.every((id) => actor && carriedBy(actor).some(({ gear }) => gear.id === id));
  const { scene } = campaignOf(world.state);
  return hasGear && creaturesNamedBy(tool).every((id) => world.state.creatures[id]?.scene === scene) ? tool : IDLE;
}

/** Why nothing new can be started, while a prompt holds up play. */
export const heldUp = ({ prompt }: Situation): string | undefined => prompt && `The table is waiting: ${prompt.title}.`;
