import type { Id, Item, StatBlock, VehicleBlock } from '../model/index.ts';
import type { Feature } from './feature.ts';
import type { Play } from './play.ts';
import type { Rules } from './rule.ts';

/** An optional rule. It does nothing, and shows nowhere, until the campaign turns it on. */
export interface System {
  id: Id;
  name: string;
  summary: string;
  /** Every creature has this feature while the system is on. */
  everyone?: Feature;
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
