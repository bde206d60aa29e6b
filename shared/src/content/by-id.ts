import type { Id } from '../model/index.ts';

/** Campaigns store these ids, so two different things must never share one. */
export function byId<T extends { id: Id }>(entries: readonly T[]): Map<Id, T> {
  const all = new Map<Id, T>();
  for (const entry of entries) {
    if ((all.get(entry.id) ?? entry) !== entry) throw new Error(`Two entries of the catalogue have the id ${entry.id}`);
    all.set(entry.id, entry);
  }
  return all;
}
