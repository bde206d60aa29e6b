import { type Cue, type CueOf, maybeCombatant, worldOf } from '@setpiece/shared';
import { create } from 'zustand';
import { tokensOf } from '../battle/appearance.ts';
import type { Table } from '../connection/store.ts';
import { arrivals } from '../log/arrivals.ts';
import { prefersStillness } from '../map/canvas/motion.ts';
import { forgetWays, setWay, walkMilliseconds } from '../map/tokens/ways.ts';
import { findFigures } from './figures.ts';

export interface Shown {
  key: number;
  cue: Cue;
  /** In milliseconds, so that what happened in turn is seen in turn. */
  delay: number;
}

export const useShowing = create<{ shown: Shown[] }>(() => ({ shown: [] }));

/** As long as the longest animation of effects.css. */
const LIFE_MILLISECONDS = 1600;
const LONGEST_DELAY_MILLISECONDS = 1200;
const MOST_AT_ONCE = 60;
/** How long each kind holds back what follows it, in milliseconds. */
const BEATS: Record<Cue['is'], number> = { walk: 0, shot: 110, swing: 140, blast: 260, sweep: 160, callout: 60 };

let keys = 0;

function show(cue: Cue, delay: number, life: number): void {
  const one = { key: keys++, cue, delay };
  useShowing.setState(({ shown }) => ({ shown: [...shown, one].slice(-MOST_AT_ONCE) }));
  setTimeout(() => useShowing.setState(({ shown }) => ({ shown: shown.filter((it) => it !== one) })), delay + life);
}

export const passerId = (creature: string): string => `passing ${creature}`;

function walk({ view }: Table, stretches: CueOf<'walk'>[]): void {
  const [first] = stretches;
  const path = stretches
    .flatMap((stretch) => stretch.path)
    .filter((square, place, all) => String(square) !== String(all[place - 1]));
  const end = path.at(-1);
  if (!first || !end) return;
  const who = maybeCombatant(worldOf(view), first.who);
  if (who) setWay(tokensOf(who), path, who.now.at);
  else if (!prefersStillness()) {
    setWay([passerId(first.who)], path, end);
    show({ ...first, path }, 0, walkMilliseconds(path.length) + BEATS.sweep);
  }
}

/** Shows the cues of the cards that have just arrived. */
export function playCues(table: Table, earlier: Table): void {
  if (table.view !== earlier.view) forgetWays();
  const cues = arrivals(table, earlier).flatMap(({ card }) => ('cues' in card && card.cues) || []);
  const walks = cues.filter((cue) => cue.is === 'walk');
  for (const id of new Set(walks.map(({ who }) => who)))
    walk(
      table,
      walks.filter(({ who }) => who === id),
    );
  // The screen has not caught up yet, so whoever these take out of a chase is still on it.
  if (cues.length > 0) findFigures();
  let delay = 0;
  for (const cue of cues.filter(({ is }) => is !== 'walk')) {
    show(cue, delay, LIFE_MILLISECONDS);
    delay = Math.min(delay + BEATS[cue.is], LONGEST_DELAY_MILLISECONDS);
  }
}
