import type {
  Combatant,
  Command,
  Door,
  GameCommand,
  Id,
  Point,
  Prompt,
  Scene,
  Seat,
  Square,
  World,
} from '@setpiece/shared';

export type Target = Id | Square;

/** Picks one creature or one square, and makes a command of it. */
export type Choice = { label: string /** In feet, to show what it would cover. */; radius?: number } & (
  | { wants: 'creature'; command(target: Id): GameCommand }
  | { wants: 'square'; command(at: Square): GameCommand }
);

export type Tool =
  /** `planned` is a square that a finger has touched once; a second touch goes there. */
  | { is: 'idle'; planned?: Square }
  | { is: 'dragging'; creature: Id /** Which of its squares was grabbed. */; grip: Square }
  | { is: 'aiming'; with: Id; using: Id[]; offHand?: boolean; target?: Target }
  | { is: 'throwing'; with: Id; target?: Square }
  | { is: 'suppressing'; with: Id; first?: Square; last?: Square }
  | { is: 'choosing'; choice: Choice }
  | { is: 'pinging' };

export type ToolOf<Is extends Tool['is']> = Extract<Tool, { is: Is }>;

export const IDLE: Tool = { is: 'idle' };

/** The table as one seat has it in hand. */
export interface Situation {
  world: World;
  scene: Scene;
  seat: Seat;
  /** The creature that the action bar belongs to. */
  actor?: Combatant;
  prompt?: Prompt;
  /** Whom a click on the map would send diving. */
  diver?: Combatant;
  /** Why this seat may not do that, with any ruling of the GM's taken into account. */
  refusal(command: GameCommand): string | undefined;
}

/** What is under the pointer. */
export interface Spot {
  square: Square;
  door?: Door;
}

/** A tool's answer to one input: its next state, and at most one thing to do. */
export interface Step {
  tool: Tool;
  send?: Command;
  select?: Id;
  edit?: Id;
  ping?: Point;
  say?: string;
}
