import type { Id, Item, StatBlock, VehicleBlock } from '../model/index.ts';
import type { Feature } from './feature.ts';
import type { Play } from './play.ts';
import type { Rules } from './rule.ts';
import type { Combatant, World } from './world.ts';
import type { Rated, Yardstick } from './yardstick.ts';

/** An optional rule. It does nothing, and shows nowhere, until the campaign turns it on. */
export interface System {
  id: Id;
  name: string;
  summary: string;
  /** Every creature has this feature while the system is on. */
  everyone?: Feature;
  /** A feature that this creature has by what its sheet says. */
  gives?(who: Combatant): Feature | undefined;
  /** The encounter builder shows it beside the opponent budget. */
  yardstick?: Yardstick;
  /** How many ordinary NPCs of its CR this one counts as, in any budget. */
  weighs?(npc: Rated): number;
  /** A command has run, and the table was `before` when it began. */
  afterCommand?(play: Play, before: World): void;
  onTimePassed?(play: Play, minutes: number): void;
}

/** Content and rules that a campaign can add to the main book's. */
export interface Pack {
  features: readonly Feature[];
  items?: readonly Item[];
  npcs?: readonly (StatBlock & { icon: Id })[];
  vehicles?: readonly VehicleBlock[];
  systems?: readonly System[];
  rules?: Partial<Rules>;
}
