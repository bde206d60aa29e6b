import { content } from '../content/index.ts';
import { required, type World } from '../engine/world.ts';
import {
  BLANK_TAPE,
  type Command,
  type CommandOf,
  type DiceSource,
  type GameCommand,
  GM_SEAT,
  type Id,
  type Outcome,
  type PastDeed,
  RULES_VERSION,
  type Seat,
  type State,
  type Tape,
} from '../model/index.ts';
import { viewOf } from '../view/index.ts';
import { answerPrompt } from './answers.ts';
import { say } from './chat.ts';
import { refusalOf } from './legality.ts';
import { done, notice, orMissing, refused } from './outcomes.ts';
import { run } from './run.ts';
import { giveUpHero, pickHero } from './seats.ts';
import { rewind } from './undo.ts';

export interface Request {
  id: Id;
  seat: Id;
  command: Command;
}

export interface Means {
  dice: DiceSource;
  /** Needed when `needsHistory` says so. Oldest first. */
  history?: readonly PastDeed[];
}

const worlds = new WeakMap<State, World>();

/** A state joined to the catalogue, which is what the rules read. */
export function worldOf(state: State): World {
  const world = worlds.get(state) ?? { state, content };
  worlds.set(state, world);
  return world;
}

export const viewFor = (state: State, seat: Id): State => viewOf(worldOf(state), state.seats[seat]?.role ?? 'player');

export const needsHistory = (command: Command): boolean => command.do === 'undo' || command.do === 'overrule';

/** The GM knows everything, scenes that are off the table included. */
const knownTo = (state: State, seat: Seat): World => worldOf(seat.role === 'gm' ? state : viewFor(state, seat.id));

function play(state: State, seat: Seat, id: Id, command: GameCommand, tape: Tape, dice: DiceSource): Outcome {
  const refusal = refusalOf(knownTo(state, seat), seat, command);
  return refusal
    ? refused(refusal)
    : run(worldOf(state), id, { rules: RULES_VERSION, seat: seat.id, command, tape }, dice);
}

function takeBack(
  state: State,
  seat: Seat,
  id: Id,
  command: CommandOf<'undo' | 'overrule'>,
  { dice, history = [] }: Means,
): Outcome {
  if (seat.role !== 'gm') return refused('Only the GM can do that.');
  const rewound = rewind(state, history, command);
  if (rewound.is === 'confirm') return rewound;
  const { deed, undone } = rewound;
  // Players see the struck cards. A line of their own would tell them of undone actions that they never saw.
  if (command.do === 'undo')
    return { ...done(rewound.state, [notice(id, `Undone: ${deed.label}`, [GM_SEAT])]), undone };

  const original = deed.replay?.rules === RULES_VERSION ? deed.replay : undefined;
  if (!original || !('by' in original.command))
    return refused('Only what a creature did can be overruled. Undo this instead.');
  // It was done once, so it goes ahead whatever the new ruling makes of it.
  const ruling = { ...original.command.ruling, ...command.ruling };
  const again = { ...original.command, ruling: { ...ruling, allow: true } };
  const typedDice = Object.entries(original.tape.answers).filter(([, { faces }]) => faces);
  const outcome = play(
    rewound.state,
    seat,
    id,
    again,
    { dice: original.tape.dice, answers: Object.fromEntries(typedDice) },
    dice,
  );
  return outcome.is === 'done' ? { ...outcome, undone, beneath: rewound.state } : outcome;
}

function dispatch(state: State, seat: Seat, { id, command }: Request, means: Means): Outcome {
  switch (command.do) {
    case 'say':
      return say(state, seat, id, command.text, means.dice);
    case 'pick-hero':
      return pickHero(state, seat, id, command);
    case 'give-up-hero':
      return giveUpHero(state, seat, id, command);
    case 'answer':
      return answerPrompt(worldOf(state), knownTo(state, seat), seat, command, means.dice);
    case 'undo':
    case 'overrule':
      return takeBack(state, seat, id, command, means);
    default:
      return play(state, seat, id, command, BLANK_TAPE, means.dice);
  }
}

/** The one way into the game. It is pure: the same state, request and dice give the same outcome. */
export const execute = (state: State, request: Request, means: Means): Outcome =>
  orMissing(() =>
    dispatch(state, required(state.seats[request.seat], 'You have no seat at this table.'), request, means),
  );
