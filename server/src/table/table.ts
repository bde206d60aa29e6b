import {
  CAMPAIGN_DELETED,
  type Done,
  EMPTY_STATE,
  type Envelope,
  execute,
  type Id,
  type LogPage,
  needsHistory,
  type Outcome,
  type Ping,
  type Reply,
  type Snapshot,
  type State,
  type ViewChange,
  viewFor,
} from '@setpiece/shared';
import { diskIsFull, isDiskFull, noSuchCampaign, PlainError, report, withoutQuery } from '../errors.ts';
import { fairDice } from '../random.ts';
import { commitEntry } from '../storage/commit.ts';
import type { Database } from '../storage/database.ts';
import { readDeeds } from '../storage/deeds.ts';
import {
  type News,
  type Request,
  readSince,
  readVersion,
  readVersionInUse,
  senderOf,
  standingsOf,
  type Version,
} from '../storage/journal.ts';
import { readLog } from '../storage/log.ts';
import type { Hint } from './hints.ts';
import { audiencesIn, dismiss, type Watcher, Watchers } from './watchers.ts';

/** It may be asked again, of a later state, if another writer got there first. */
export type Decision = (state: State) => Outcome | Promise<Outcome>;

type Extent = 'whole' | 'in use';

const ATTEMPTS = 10;
const NOT_SAVED = 'The server could not carry that out and save it, so nothing changed. Its terminal says why.';
export const NO_DATABASE =
  'The server cannot reach its database. If that was saved, it will show when the database is back. If not, try again then.';
const UNLOADED: Version = { seq: 0, state: EMPTY_STATE };
const DONE: Reply = { is: 'done' };
export const refusal = (reason: string): Reply => ({ is: 'refused', reason });

/** One campaign in memory. Its methods must not overlap: `Tables` calls them one at a time. */
export class Table {
  readonly watchers: Watchers;
  private version = UNLOADED;
  private readonly database: Database;
  private readonly id: Id;
  private readonly tell: (hint: Hint) => void;

  constructor(database: Database, id: Id, tell: (hint: Hint) => void = () => {}) {
    this.database = database;
    this.id = id;
    this.tell = tell;
    this.watchers = new Watchers((seats) => tell({ is: 'present', seats }));
  }

  get seq(): number {
    return this.version.seq;
  }

  /** The state as it is in the database now. */
  async read(): Promise<State> {
    await this.catchUp('whole');
    return this.version.state;
  }

  /** What a seat may know of it. This does not wait for the scenes that are not in use. */
  async view(seat: Id): Promise<State> {
    await this.catchUp('in use');
    return viewFor(this.version.state, seat);
  }

  async watch(watcher: Watcher): Promise<void> {
    await this.catchUp('in use');
    // The seat may have been removed while its connection waited in the queue.
    if (!this.version.state.seats[watcher.seat]) return dismiss(watcher);
    const snapshot = await this.snapshotFor(watcher.seat);
    this.watchers.add(watcher);
    watcher.emit('snapshot', { ...snapshot, present: this.watchers.present });
  }

  /** Another server says that it has written this entry. */
  async follow(seq: number): Promise<void> {
    if (seq > this.version.seq) await this.catchUp('in use');
  }

  /** Sends everyone away from a campaign that has been deleted, and forgets it. */
  clear(): void {
    this.watchers.dismissUnseated(EMPTY_STATE, CAMPAIGN_DELETED);
    this.version = UNLOADED;
  }

  async history(seat: Id, before: string): Promise<LogPage> {
    if (!this.version.state.seats[seat]) return { entries: [], hasEarlier: false };
    return readLog(this.database.sql, this.id, audiencesIn(this.version.state, seat), { before });
  }

  point(seat: Id, ping: Ping): void {
    this.watchers.point(this.version.state, seat, ping);
  }

  run(seat: Id, { id, command }: Envelope): Promise<Reply> {
    return this.change({ id, seat }, async (state) => {
      const history = needsHistory(command) ? await readDeeds(this.database.sql, this.id) : undefined;
      return execute(state, { id, seat, command }, { dice: fairDice, history });
    });
  }

  /** Decides, saves, and only then tells the table. Whatever goes wrong is a refusal of this change alone. */
  async change(request: Request, decide: Decision): Promise<Reply> {
    try {
      if (this.version.seq === 0 || this.version.isPartial) await this.catchUp('whole');
      for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
        const reply = await this.attempt(request, decide).catch((error: unknown) => this.failed(error, NOT_SAVED));
        if (reply?.is === 'done') return reply;
        // Anything else may come of a resend, of a stale state, or of a commit whose confirmation was lost.
        const sender = await senderOf(this.database.sql, this.id, request.id);
        const wasStale = await this.catchUp('whole');
        if (sender) return sender === request.seat ? DONE : refusal('That command id has been used before.');
        if (reply && !wasStale) return reply;
      }
      return refusal('The table is busy, and nothing changed. Try again.');
    } catch (error) {
      return this.failed(error, NO_DATABASE);
    }
  }

  /** Gives nothing when the journal has no place for it. */
  private async attempt(request: Request, decide: Decision): Promise<Reply | undefined> {
    const outcome = await decide(this.version.state);
    return outcome.is === 'done' ? this.commit(request, outcome) : outcome;
  }

  private async commit(request: Request, outcome: Done): Promise<Reply | undefined> {
    const from = this.version;
    // Views come first, so that a state that cannot be shown is never saved.
    const changes = this.watchers.compare(from.state, outcome.state);
    const news = await commitEntry(this.database, this.id, from, request, outcome);
    if (!news) return undefined;
    this.advance({ seq: from.seq + 1, state: outcome.state }, changes, news);
    this.tell({ is: 'reached', seq: this.version.seq });
    return DONE;
  }

  private advance(to: Version, changes: Map<Id, ViewChange[]>, news: News): void {
    this.version = to;
    this.watchers.dismissUnseated(to.state);
    this.watchers.update(to.state, changes, news);
  }

  private failed(error: unknown, reason: string): Reply {
    const cause = withoutQuery(error);
    if (cause instanceof PlainError) return refusal(cause.message);
    report('A command failed', error, { campaign: this.id });
    return refusal(isDiskFull(error) ? diskIsFull().message : reason);
  }

  /** Loads the campaign if the database is ahead, and says whether it was. */
  private async catchUp(extent: Extent): Promise<boolean> {
    const [standing] = await standingsOf(this.database.sql, [this.id]);
    if (!standing?.seq || standing.isDeleted) {
      this.clear();
      throw standing?.seq ? new PlainError(CAMPAIGN_DELETED, 410) : noSuchCampaign();
    }
    const from = this.version;
    if (standing.seq === from.seq && !(from.isPartial && extent === 'whole')) return false;
    const since = from.seq > 0 && standing.seq >= from.seq && (await readSince(this.database.sql, this.id, from));
    if (since) this.advance(since.to, this.watchers.compare(from.state, since.to.state), since.news);
    else await this.load(extent);
    return true;
  }

  private async load(extent: Extent): Promise<void> {
    const version = await (extent === 'whole' ? readVersion : readVersionInUse)(this.database.sql, this.id);
    this.watchers.dismissUnseated(version.state);
    const snapshots = new Map<Watcher, Snapshot>();
    for (const watcher of this.watchers.all) snapshots.set(watcher, await this.snapshotFor(watcher.seat, version));
    this.version = version;
    for (const [watcher, snapshot] of snapshots)
      watcher.emit('snapshot', { ...snapshot, present: this.watchers.present });
  }

  private async snapshotFor(seat: Id, { state, seq }: Version = this.version): Promise<Snapshot> {
    const log = await readLog(this.database.sql, this.id, audiencesIn(state, seat), { upTo: seq });
    return { seat, view: viewFor(state, seat), log, present: this.watchers.present };
  }
}
