import { EventEmitter } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { GM_SEAT, type Id } from '@setpiece/shared';
import { PlainError } from '../errors.ts';
import type { Database } from '../storage/database.ts';
import { standingsOf } from '../storage/journal.ts';
import type { Hint } from './hints.ts';
import { Table } from './table.ts';

export const IDLE_MILLISECONDS = 60_000;

interface Queue {
  table: Table;
  /** Settles, and never rejects, when the latest job has. */
  tail: Promise<unknown>;
  waiting: number;
  idle?: NodeJS.Timeout;
}

/** The campaigns in memory, each behind a queue of its own. It emits what other servers should hear. */
export class Tables extends EventEmitter<{ hint: [campaign: Id, hint: Hint] }> {
  private readonly queues = new Map<Id, Queue>();
  private readonly database: Database;
  isClosed = false;

  constructor(database: Database) {
    super();
    this.database = database;
  }

  get size(): number {
    return this.queues.size;
  }

  /** Runs a job when the campaign's earlier jobs are over. */
  at<T>(campaign: Id, job: (table: Table) => T | Promise<T>): Promise<T> {
    if (this.isClosed) return Promise.reject(new PlainError('The server is stopping. Try again soon.', 503));
    const queue = this.queues.get(campaign) ?? this.open(campaign);
    clearTimeout(queue.idle);

    // Jobs that never wait for the network would run a whole backlog before any other table's message was read.
    const turn = queue.waiting++ > 0 ? queue.tail.then(() => setImmediate()) : queue.tail;
    const result = turn.then(() => job(queue.table));
    queue.tail = Promise.allSettled([result]).then(() => {
      if (--queue.waiting > 0 || queue.table.watchers.all.size > 0) return;
      queue.idle = setTimeout(() => this.queues.delete(campaign), IDLE_MILLISECONDS).unref();
    });
    return result;
  }

  /** Takes in a hint from another server. */
  async hear(server: string, campaign: Id, hint: Hint): Promise<void> {
    const table = this.queues.get(campaign)?.table;
    if (hint.is === 'present') return table?.watchers.hear(server, hint.seats);
    if (!table?.watchers.all.size) return;
    await this.at(campaign, () => (hint.is === 'reached' ? table.follow(hint.seq) : table.point(hint.seat, hint.ping)));
  }

  /** Makes up for lost hints, and for commits whose confirmation was lost with the database. */
  async poll(): Promise<void> {
    for (const { table } of this.queues.values()) table.watchers.beat();
    const watched = [...this.queues].filter(([, { table }]) => table.watchers.all.size > 0).map(([id]) => id);
    const standings = new Map((await standingsOf(this.database.sql, watched)).map((each) => [each.id, each]));
    const behind = watched.filter((id) => {
      const standing = standings.get(id);
      return !standing || standing.isDeleted || standing.seq !== this.queues.get(id)?.table.seq;
    });
    // One table's trouble is told to whoever next acts there.
    await Promise.allSettled(behind.map((id) => this.at(id, (table) => table.view(GM_SEAT))));
  }

  /** Takes no more jobs, and finishes those that it has. */
  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.all([...this.queues.values()].map(({ tail }) => tail));
  }

  private open(campaign: Id): Queue {
    const table = new Table(this.database, campaign, (hint) => this.emit('hint', campaign, hint));
    const queue = { table, tail: Promise.resolve(), waiting: 0 };
    this.queues.set(campaign, queue);
    return queue;
  }
}
