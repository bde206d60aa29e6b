import {
  audiencesOf,
  campaignOf,
  changesToViews,
  controls,
  type Id,
  isSameList,
  mayWatchDrag,
  type Ping,
  type Seat,
  type ServerMessages,
  type State,
  type Update,
  type ViewChange,
  viewFor,
  worldOf,
} from '@setpiece/shared';
import type { News } from '../storage/journal.ts';
import type { Addressed } from '../storage/log.ts';
import { Elsewhere } from './presence.ts';

/** One connection. A seat may have several. */
export interface Watcher {
  seat: Id;
  emit<Name extends keyof ServerMessages>(name: Name, ...message: Parameters<ServerMessages[Name]>): unknown;
  /** Sends one update to itself and to others of its kind, encoding it only once. */
  updateWith?(others: Watcher[], update: Update): void;
  hangUp(): unknown;
}

const DISMISSED = 'The GM has removed your seat from this table.';

export function dismiss(watcher: Watcher, reason = DISMISSED): void {
  watcher.emit('dismissed', reason);
  watcher.hangUp();
}

export function audiencesIn(state: State, seat: Id): string[] {
  const record = state.seats[seat];
  return record ? audiencesOf(record) : [];
}

const isSameUpdate = (a: Update, b: Update): boolean =>
  isSameList(a.changes, b.changes) && isSameList(a.log, b.log) && isSameList(a.undone, b.undone);

/** The connections to one table, and what each is told. */
export class Watchers {
  readonly all = new Set<Watcher>();
  private readonly elsewhere = new Elsewhere();
  private readonly announce: (seats: Id[]) => void;
  private lastTold = '';

  /** `announce` tells other servers who is here. */
  constructor(announce: (seats: Id[]) => void) {
    this.announce = announce;
  }

  /** On any server. */
  get present(): Id[] {
    return [...new Set([...this.here, ...this.elsewhere.seats])].sort();
  }

  private get here(): Id[] {
    return [...new Set([...this.all].map(({ seat }) => seat))];
  }

  /** The newcomer itself learns who is present from its snapshot. */
  add(watcher: Watcher): void {
    const others = [...this.all];
    this.all.add(watcher);
    this.announce(this.here);
    this.tellPresence(others);
  }

  remove(watcher: Watcher): void {
    if (!this.all.delete(watcher)) return;
    this.announce(this.here);
    this.tellPresence(this.all);
  }

  /** Another server says who is with it. */
  hear(server: string, seats: Id[]): void {
    if (this.elsewhere.hear(server, seats) && this.all.size > 0) this.announce(this.here);
    this.tellPresence(this.all);
  }

  beat(): void {
    this.elsewhere.beat();
    if (this.all.size > 0) this.announce(this.here);
    this.tellPresence(this.all);
  }

  /** Sends away those whose seats this state lacks. */
  dismissUnseated(state: State, reason?: string): void {
    const unseated = [...this.all].filter(({ seat }) => !state.seats[seat]);
    if (unseated.length === 0) return;
    for (const watcher of unseated) {
      this.all.delete(watcher);
      dismiss(watcher, reason);
    }
    this.announce(this.here);
    this.tellPresence(this.all);
  }

  /** A ping goes to the seats that see its scene, and only if its sender is one of them. A drag goes to fewer. */
  point(state: State, seat: Id, ping: Ping): void {
    const seesIt = (viewer: Id): boolean => campaignOf(viewFor(state, viewer)).scene === ping.scene;
    const [sender, scene, [x, y]] = [state.seats[seat], state.scenes[ping.scene], ping.at];
    if (!sender || !scene || !seesIt(seat) || (ping.look && sender.role !== 'gm')) return;
    if (x < 0 || y < 0 || x > scene.columns || y > scene.rows) return;
    if (ping.drag && !controls(sender, ping.drag.token)) return;
    const mayWatch = (viewer?: Seat): boolean =>
      !ping.drag || (!!viewer && viewer !== sender && mayWatchDrag(worldOf(state), viewer, ping));
    for (const watcher of this.all)
      if (seesIt(watcher.seat) && mayWatch(state.seats[watcher.seat])) watcher.emit('pinged', { ...ping, seat });
  }

  /** How the view of each seat that is present, and stays, differs between two states. */
  compare(from: State, to: State): Map<Id, ViewChange[]> {
    const staying = this.here.filter((seat) => to.seats[seat]);
    const changes = changesToViews(staying.map((seat) => [viewFor(from, seat), viewFor(to, seat)]));
    return new Map(staying.map((seat, place) => [seat, changes[place] ?? []]));
  }

  update(state: State, changesBySeat: Map<Id, ViewChange[]>, news: News): void {
    const groups: { update: Update; first: Watcher; others: Watcher[] }[] = [];
    for (const watcher of this.all) {
      const audiences = audiencesIn(state, watcher.seat);
      const seen = <T>(items: Addressed<T>[]): T[] =>
        items.filter(({ to }) => to.some((audience) => audiences.includes(audience))).map(({ item }) => item);
      const update = {
        changes: changesBySeat.get(watcher.seat) ?? [],
        log: seen(news.log),
        undone: [...new Set(seen(news.undone))].sort(),
      };
      if (update.changes.length + update.log.length + update.undone.length === 0) continue;
      const group = groups.find((one) => isSameUpdate(one.update, update));
      if (group) group.others.push(watcher);
      else groups.push({ update, first: watcher, others: [] });
    }
    for (const { update, first, others } of groups) {
      if (first.updateWith) first.updateWith(others, update);
      else for (const watcher of [first, ...others]) watcher.emit('update', update);
    }
  }

  private tellPresence(watchers: Iterable<Watcher>): void {
    const { present } = this;
    if (present.join() === this.lastTold) return;
    this.lastTold = present.join();
    for (const watcher of watchers) watcher.emit('presence', present);
  }
}
