import {
  audiencesOf,
  type Change,
  changesBetween,
  type Id,
  type ServerMessages,
  type State,
  viewFor,
} from '@setpiece/shared';
import type { News } from '../storage/journal.ts';
import type { Addressed } from '../storage/log.ts';

/** One connection. A seat may have several. */
export interface Watcher {
  seat: Id;
  emit<Name extends keyof ServerMessages>(name: Name, ...message: Parameters<ServerMessages[Name]>): unknown;
}

export function audiencesIn(state: State, seat: Id): string[] {
  const record = state.seats[seat];
  return record ? audiencesOf(record) : [];
}

/** The connections to one table, and what each is told. */
export class Watchers {
  readonly all = new Set<Watcher>();

  get present(): Id[] {
    return [...new Set([...this.all].map(({ seat }) => seat))].sort();
  }

  /** The newcomer itself learns who is present from its snapshot. */
  add(watcher: Watcher): void {
    const others = [...this.all];
    const isNew = !this.present.includes(watcher.seat);
    this.all.add(watcher);
    if (isNew) this.tellPresence(others);
  }

  remove(watcher: Watcher): void {
    if (this.all.delete(watcher) && !this.present.includes(watcher.seat)) this.tellPresence(this.all);
  }

  /** How the view of each seat that is present differs between two states. */
  compare(from: State, to: State): Map<Id, Change[]> {
    return new Map(this.present.map((seat) => [seat, changesBetween(viewFor(from, seat), viewFor(to, seat))]));
  }

  update(state: State, changesBySeat: Map<Id, Change[]>, news: News): void {
    for (const watcher of this.all) {
      const audiences = audiencesIn(state, watcher.seat);
      const seen = <T>(items: Addressed<T>[]): T[] =>
        items.filter(({ to }) => to.some((audience) => audiences.includes(audience))).map(({ item }) => item);
      const update = {
        changes: changesBySeat.get(watcher.seat) ?? [],
        log: seen(news.log),
        undone: [...new Set(seen(news.undone))].sort(),
      };
      if (Object.values(update).some((list) => list.length > 0)) watcher.emit('update', update);
    }
  }

  private tellPresence(watchers: Iterable<Watcher>): void {
    const { present } = this;
    for (const watcher of watchers) watcher.emit('presence', present);
  }
}
