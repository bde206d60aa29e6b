import { contentOf } from '../content/packs/index.ts';
import { required, type World } from '../engine/world.ts';
import {
  type Command,
  type CommandOf,
  campaignOf,
  type DiceSource,
  type Done,
  type GameCommand,
  GM_SEAT,
  type Id,
  inScene,
  type Outcome,
  type PastDeed,
  RULES_VERSION,
  type Ruling,
  type Seat,
  type State,
} from '../model/index.ts';
import { ATTACK_ROLLS } from '../rules/rolls/d20.ts';
import { explore } from '../rules/sight/exploring.ts';
import { FOG_EDITS } from '../rules/sight/fog.ts';
import { publicDoorId } from '../view/ground.ts';
import { viewOf } from '../view/index.ts';
import { answerPrompt } from './answers.ts';
import { build, isBuilding } from './building.ts';
import { say } from './chat.ts';
import { refusalOf } from './legality.ts';
import { done, notice, orMissing, refused } from './outcomes.ts';
import { replayOf, run } from './run.ts';
import { changeSeats, isSeatCommand } from './seats.ts';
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
  const [last, content] = [worlds.get(state), contentOf(state)];
  const world = last?.content === content ? last : { state, content };
  worlds.set(state, world);
  return world;
}

export const viewFor = (state: State, seat: Id): State => viewOf(worldOf(state), seat);

export const needsHistory = (command: Command): boolean => command.do === 'undo' || command.do === 'overrule';

/** The GM knows everything, scenes that are off the table included. */
const knownTo = (state: State, seat: Seat): World => worldOf(seat.role === 'gm' ? state : viewFor(state, seat.id));

/** Players name a door by its place. A secret one may have been drawn on the same spot. */
function withTrueDoor(state: State, known: World, command: GameCommand): GameCommand {
  if (!('door' in command) || state.doors[command.door]) return command;
  const [door] = inScene(state.doors, campaignOf(known.state).scene)
    .filter((one) => publicDoorId(one) === command.door)
    .sort((a, b) => Number(!!a.secret) - Number(!!b.secret));
  return door ? { ...command, door: door.id } : command;
}

function play(state: State, seat: Seat, id: Id, sent: GameCommand, dice: DiceSource): Outcome {
  const known = knownTo(state, seat);
  const refusal = refusalOf(known, seat, sent);
  if (refusal) return refused(refusal);
  const command = withTrueDoor(state, known, sent);
  return run(worldOf(state), id, replayOf(seat, command), dice);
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
  if (!original) return refused('That cannot be run again. Undo it instead.');
  const { dice: rolled, answers } = original.tape;
  const { ruling } = command;
  const isAttackRoll = (key: string): boolean => {
    const [roller, purpose = ''] = key.split('|');
    return ATTACK_ROLLS.includes(purpose) && roller === (ruling.roller ?? roller);
  };
  const overruling: Ruling = {
    ...ruling,
    roll: ruling.roll ?? (Object.keys(rolled).some(isAttackRoll) ? 'attack' : 'any'),
  };
  const overrulings = [...(original.overrulings ?? []), overruling];
  // Choices are asked for afresh, since what they were made about may have changed.
  const tape = { dice: rolled, answers: Object.fromEntries(Object.entries(answers).filter(([, { faces }]) => faces)) };
  // It was legal when it was done, so it is not checked again.
  const outcome = run(worldOf(rewound.state), id, { ...original, tape, overrulings }, dice);
  return { ...outcome, undone, beneath: rewound.state };
}

function dispatch(state: State, seat: Seat, { id, command }: Request, means: Means): Outcome {
  switch (command.do) {
    case 'say':
      return say(state, seat, id, command.text, means.dice);
    case 'answer':
      return answerPrompt(worldOf(state), knownTo(state, seat), seat, command, means.dice);
    case 'undo':
    case 'overrule':
      return takeBack(state, seat, id, command, means);
    default:
      if (isBuilding(command)) return build(worldOf(state), knownTo(state, seat), seat, id, command, means.dice);
      return isSeatCommand(command)
        ? changeSeats(state, seat, id, command)
        : play(state, seat, id, command, means.dice);
  }
}

/** Exploring is never undone, so a deed is laid over a state that already has its fog. */
function afterLooking(before: State, command: Command, outcome: Done): Done {
  const state = explore(worldOf(outcome.state));
  if (!outcome.deed) return { ...outcome, state };
  const beneath = outcome.beneath ?? before;
  const isFogEdit = FOG_EDITS.some((verb) => verb === command.do);
  return { ...outcome, state, beneath: isFogEdit ? beneath : { ...beneath, fogs: state.fogs } };
}

/** The one way into the game. It is pure: the same state, request and dice give the same outcome. */
export function execute(given: State, request: Request, means: Means): Outcome {
  // A new campaign's heroes have seen their surroundings before anything has been recorded.
  const state = explore(worldOf(given));
  const outcome = orMissing(() =>
    dispatch(state, required(state.seats[request.seat], 'You have no seat at this table.'), request, means),
  );
  return outcome.is === 'done' ? afterLooking(state, request.command, outcome) : outcome;
}
