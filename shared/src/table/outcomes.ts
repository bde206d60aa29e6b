import type { Refusal } from '../engine/rule.ts';
import { Missing } from '../engine/world.ts';
import {
  type Card,
  type Done,
  type GameEvent,
  GM_SEAT,
  type Id,
  PLAYERS,
  type Refused,
  type State,
} from '../model/index.ts';

export const refused = (reason: string): Refused => ({ is: 'refused', reason });

export const done = (state: State, events: GameEvent[] = []): Done => ({ is: 'done', state, events, undone: [] });

/** A line about the table itself, which no undo applies to. */
export function notice(id: Id, text: string, to = [GM_SEAT, PLAYERS]): GameEvent {
  const card: Card = { is: 'line', text: [text] };
  return { action: `table:${id}`, to, card };
}

/** A command that names something that is not there is refused like any other. */
export function orMissing<T>(attempt: () => T): T | Refused {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof Missing) return refused(error.message);
    throw error;
  }
}

/** The same, for a check. */
export function refusalFrom(check: () => Refusal): Refusal {
  const refusal = orMissing(check);
  return typeof refusal === 'object' ? refusal.reason : refusal;
}
