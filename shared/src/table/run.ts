import { plainText } from '../engine/narration.ts';
import { Paused, Play } from '../engine/play.ts';
import type { World } from '../engine/world.ts';
import {
  changesBetween,
  type DiceSource,
  type Done,
  type GameEvent,
  GM_SEAT,
  type Id,
  type Replay,
  titleOf,
} from '../model/index.ts';
import { runCommand } from '../rules/commands.ts';
import { isMereRoll } from './legality.ts';

function labelOf(events: readonly GameEvent[], { command }: Replay): string {
  const card = events.find(({ to }) => to.includes(GM_SEAT))?.card;
  return card?.is === 'line' ? plainText(card.text) : card?.is === 'roll' ? plainText(card.title) : titleOf(command.do);
}

/** Runs a command from its start, to its end or to its next question. `published` events are in the log already. */
export function run({ state, content }: World, action: Id, replay: Replay, dice: DiceSource, published = 0): Done {
  const play = new Play(state, content, action, replay.tape, dice);
  try {
    runCommand(play, replay.command, replay.overrulings);
  } catch (error) {
    if (!(error instanceof Paused)) throw error;
    const start = changesBetween(play.state, state);
    const aside = start.length === 0 && isMereRoll(replay.command);
    play.put('prompts', { ...error.prompt, ...(aside && { aside }) });
    play.put('pauses', { id: action, replay: { ...replay, tape: play.tape }, start, published: play.events.length });
  }
  const deed = { action, label: labelOf(play.events, replay), replay: { ...replay, tape: play.tape } };
  return { is: 'done', state: play.state, events: play.events.slice(published), deed, undone: [] };
}
