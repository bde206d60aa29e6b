import { Paused, Play } from '../engine/play.ts';
import { Missing, maybeCombatant, type World } from '../engine/world.ts';
import {
  BLANK_TAPE,
  changesBetween,
  type DiceSource,
  type Done,
  type GameCommand,
  type GameEvent,
  GM_SEAT,
  type Id,
  plainText,
  type Replay,
  RULES_VERSION,
  type Seat,
  type State,
  titleOf,
} from '../model/index.ts';
import { runCommand } from '../rules/commands.ts';
import { explore } from '../rules/sight/exploring.ts';
import { isMereRoll, sceneOfCommand } from './legality.ts';
import { onlookersOf } from './onlookers.ts';

const isForGm = ({ to }: GameEvent): boolean => to.includes(GM_SEAT);

function labelOf(events: readonly GameEvent[], { command }: Replay): string {
  const card = events.find(isForGm)?.card;
  return card?.is === 'line' ? plainText(card.text) : card?.is === 'roll' ? plainText(card.title) : titleOf(command.do);
}

/** They are counted by the GM's, since who else is told can change while a command waits. */
function eventsAfter(events: GameEvent[], published: number): GameEvent[] {
  const next = events.filter(isForGm)[published];
  return published === 0 ? events : next ? events.slice(events.indexOf(next)) : [];
}

/** A paused command will put its records back and run again, which would wipe out a change made to them meanwhile. */
function leavePausedRecordsAlone(before: State, after: State): void {
  for (const { id, start } of Object.values(before.pauses)) {
    if (start.every(({ kind, id }) => before[kind][id] === after[kind][id])) continue;
    const title = Object.values(before.prompts).find(({ action }) => action === id)?.title;
    throw new Missing(`The table is waiting: ${title}.`);
  }
}

export const replayOf = ({ id }: Seat, command: GameCommand): Replay => ({
  rules: RULES_VERSION,
  seat: id,
  command,
  tape: BLANK_TAPE,
});

/** Runs a command from its start, to its end or to its next question. `published` events are in the log already. */
export function run(world: World, action: Id, replay: Replay, dice: DiceSource, published = 0): Done {
  const { state, content } = world;
  const play = new Play(state, content, action, replay.tape, dice, onlookersOf(world));
  play.scene = sceneOfCommand(world, replay.command);
  play.actor = 'by' in replay.command ? maybeCombatant(play, replay.command.by) : undefined;
  try {
    runCommand(play, replay.command, replay.overrulings);
  } catch (error) {
    if (!(error instanceof Paused)) throw error;
    const start = changesBetween(play.state, state);
    // Players are not shown an aside that is the GM's to answer, and would roll again while it waits.
    const aside =
      start.length === 0 && isMereRoll(replay.command) && !error.prompt.questions.some(({ forGm }) => forGm);
    play.put('prompts', { ...error.prompt, ...(aside && { aside }) });
    play.put('pauses', {
      id: action,
      replay: { ...replay, tape: play.tape },
      start,
      published: play.events.filter(isForGm).length,
    });
  }
  leavePausedRecordsAlone(state, play.state);
  const deed = { action, label: labelOf(play.events, replay), replay: { ...replay, tape: play.tape } };
  return {
    is: 'done',
    state: explore(play),
    events: eventsAfter(play.events, published),
    deed,
    undone: [],
  };
}
