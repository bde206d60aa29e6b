import type { CreatureCommand, Id, Item, Peril, RollRequest, StatBlock, VehicleBlock } from '../model/index.ts';
import type { Feature } from './features/feature.ts';
import type { Play } from './play.ts';
import type { Rules } from './rule.ts';
import type { Combatant, World } from './world.ts';
import type { Rated, Yardstick } from './yardstick.ts';

/** What follows from one request for rolls: as each is made, once all are, or when the GM calls it off. */
export interface Sequel {
  onRoll?(who: Combatant, result: Outcome): void;
  onClose?(request: RollRequest): void;
  onWithdraw?(): void;
}

/** With `failed` or `certain`, no die was rolled. */
export interface Outcome {
  total: number;
  success: boolean;
  failed: boolean;
  certain?: boolean;
}

/** A step of a suggested turn. `purpose` says where a move is headed, or else what the step is. */
export interface Suggested {
  command: CreatureCommand;
  purpose: string;
}

/** An optional rule. It does nothing, and shows nowhere, until the campaign turns it on. */
export interface System {
  id: Id;
  name: string;
  summary: string;
  /** Turning it on turns off the others of its family. */
  family?: Id;
  /** Features that it hands out. They go when it is turned off. */
  effects?: readonly Feature[];
  onTurnedOff?(play: Play): void;
  sequel?(play: Play, request: RollRequest): Sequel;
  /** Every creature has this feature while the system is on. */
  everyone?: Feature;
  /** A feature that this creature has by what its sheet says. */
  gives?(who: Combatant): Feature | undefined;
  /** What a suggested turn opens with, the best first. It takes the first that is legal, and then asks again. */
  suggest?(who: Combatant): Suggested[];
  /** The encounter builder shows it beside the opponent budget. */
  yardstick?: Yardstick;
  /** How many ordinary NPCs of its CR this one counts as, in any budget. */
  weighs?(npc: Rated): number;
  /** A command has run, and the table was `before` when it began. */
  afterCommand?(play: Play, before: World): void;
  /** Perils that the GM can hand out while it is on. */
  perils?: readonly Peril[];
  onTimePassed?(play: Play, minutes: number): void;
}

/** Content and rules that a campaign can add to the main book's. */
export interface Pack {
  features: readonly Feature[];
  items?: readonly Item[];
  npcs?: readonly (StatBlock & { icon: Id })[];
  vehicles?: readonly VehicleBlock[];
  perils?: readonly Peril[];
  systems?: readonly System[];
  rules?: Partial<Rules>;
}
