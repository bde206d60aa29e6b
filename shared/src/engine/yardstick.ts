import type { StatBlock } from '../model/index.ts';
import type { World } from './world.ts';

export type Rated = Pick<StatBlock, 'cr' | 'tier'>;

export interface Matchup {
  /** One for each hero. */
  levels: readonly number[];
  foes: readonly Rated[];
  allies: readonly Rated[];
}

export interface Measurement {
  value: number;
  /** The difficulties, easiest first, each with the value at which it ends. The last never does. */
  bands: { name: string; upTo?: number }[];
  difficulty: string;
  /** How the value came about, and what to bear in mind. */
  notes: string[];
}

/** A way to tell how hard a fight is, before it is played. */
export interface Yardstick {
  name: string;
  /** What follows a figure. */
  unit: string;
  measure(world: World, matchup: Matchup): Measurement;
}
