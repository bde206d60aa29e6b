import {
  type Modifier,
  type Odds,
  oddsOf,
  type Plan,
  type Ruling,
  signed,
  termsOf,
  totalOf,
  underRuling,
} from '@setpiece/shared';

/** A 1 always misses and a 20 always hits, so rounding must never promise 0 or 100. */
export const percentOf = ({ chance }: Odds): string => `${Math.min(99, Math.max(1, Math.round(chance * 100)))}%`;

export const oddsOfPlan = ({ modifiers, defense, cover }: Plan, ruling: Ruling = {}): Odds | undefined =>
  defense === undefined || cover.grade === 'total' ? undefined : oddsOf(underRuling(modifiers, ruling), defense);

export const percent = (chance: number): string => `${Math.round(chance * 100)}%`;

export const bonusOf = (modifiers: readonly Modifier[]): string => signed(totalOf(termsOf(modifiers)));
