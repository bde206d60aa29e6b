import { z } from 'zod';
import { type Change, Replay, type State } from '../state.ts';
import { Id } from '../values.ts';
import type { GameEvent } from './event.ts';

/** Gives one die's face, from 1 to `sides`. */
export type DiceSource = (sides: number) => number;

/** What the journal keeps of a command that can be undone. An answer gives another entry for the same action. */
export const Deed = z.object({
  action: Id,
  /** For the GM's eyes: "Mara shoots Gangster". */
  label: z.string(),
  /** Missing when the command cannot be run again. */
  replay: Replay.optional(),
});
export type Deed = z.infer<typeof Deed>;

/** How many journal entries with a deed are kept for undo. */
export const UNDO_DEPTH = 200;

/** A deed that has not been undone, with the records that its entry changed, as they were before. */
export interface PastDeed extends Deed {
  before: Change[];
}

export interface Refused {
  is: 'refused';
  reason: string;
}

/** Undoing would take these later actions with it. Send the command again with their ids as `confirmed`. */
export interface Confirm {
  is: 'confirm';
  also: { action: Id; label: string }[];
}

export interface Done {
  is: 'done';
  state: State;
  events: GameEvent[];
  /** Missing for what cannot be undone: talk, seats, and undo itself. */
  deed?: Deed;
  /** What undoing this deed restores, when that is not the state it was given: an overrule first undoes. */
  beneath?: State;
  /** Actions whose deeds leave the history, and whose cards are struck through. */
  undone: Id[];
}

export type Outcome = Refused | Confirm | Done;
