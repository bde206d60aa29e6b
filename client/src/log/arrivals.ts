import type { Card, LogEntry } from '@setpiece/shared';
import { type Table, useTable } from '../connection/store.ts';

/** The entries that one change of the table brought as news. A snapshot and an earlier page bring none. */
export function arrivals({ log }: Pick<Table, 'log'>, earlier: Pick<Table, 'log' | 'status'>): LogEntry[] {
  if (log === earlier.log || earlier.status !== 'live') return [];
  const last = earlier.log.at(-1);
  const place = log.findLastIndex(({ id }) => id === last?.id);
  return last && place < 0 ? [] : log.slice(place + 1);
}

const LANDING_MILLISECONDS = 1500;

const arrivedAt = new WeakMap<Card, number>();

export const watchArrivals = (): (() => void) =>
  useTable.subscribe((table, earlier) => {
    for (const { card } of arrivals(table, earlier)) arrivedAt.set(card, performance.now());
  });

export const hasJustArrived = (card: Card): boolean =>
  performance.now() - (arrivedAt.get(card) ?? Number.NEGATIVE_INFINITY) < LANDING_MILLISECONDS;
