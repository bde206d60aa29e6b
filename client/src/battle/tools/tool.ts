import type {
  Combatant,
  Command,
  CommandOf,
  Door,
  GameCommand,
  Id,
  MoveMode,
  Point,
  Prompt,
  Scene,
  Seat,
  Square,
  Template,
  World,
} from '@setpiece/shared';
import type { Ruler } from '../../map/stage/ruler.ts';

export type Target = Id | Square;

/** Picks one creature or one square, and makes a command of it. */
export type Choice = { label: string /** In feet, to show what it would cover. */; radius?: number } & (
  | { wants: 'creature'; command(target: Id): GameCommand }
  | { wants: 'square'; command(at: Square): GameCommand }
);

/** With no map, an area catches whoever's cards are chosen. */
interface Catching {
  caught?: Id[];
}

export type Shape = Exclude<Template['is'], 'named'>;

/** What a free template does to those whom it catches. */
export type AreaOrder = Omit<CommandOf<'template'>, 'do' | 'scene' | 'shape'>;

export type Tool =
  /** `planned` is a square that a finger has touched once; a second touch goes there. */
  | { is: 'idle'; planned?: Square }
  | { is: 'dragging'; creature: Id /** Which of its squares was grabbed. */; grip: Square }
  | { is: 'aiming'; with: Id; using: Id[]; offHand?: boolean; target?: Target }
  | (Catching & { is: 'throwing'; with: Id; launcher?: Id; target?: Square })
  | (Catching & { is: 'suppressing'; with: Id; first?: Square; last?: Square })
  | { is: 'manoeuvring'; kind: 'ram' | 'push' | 'speed' | 'maneuver'; target?: Target }
  | { is: 'smashing'; with: Id; at?: Point }
  /** A cone or a line starts `from` somewhere, and points `at` a square. */
  | (Catching & {
      is: 'laying';
      shape: Shape;
      feet: number;
      width?: number;
      effect: AreaOrder;
      from?: Target;
      at?: Square;
    })
  | (Catching & { is: 'naming'; label: string; command(caught: Id[]): GameCommand })
  | { is: 'choosing'; choice: Choice; planned?: Square }
  | { is: 'measuring'; ruler?: Ruler }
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
  /** How the actor has been told to move, if not in its usual way. */
  mode?: MoveMode;
  /** The one that holds up play. */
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
  /** Whose sheet to open. */
  read?: Id;
  ping?: Point;
  say?: string;
}

/** Whether its aim has been clicked, and no longer follows the pointer. */
export const isFixed = (tool: Tool): boolean =>
  !!(('target' in tool && tool.target) || ('last' in tool && tool.last) || ('at' in tool && tool.at));
