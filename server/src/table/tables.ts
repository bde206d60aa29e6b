import type { Id } from '@setpiece/shared';
import { PlainError } from '../errors.ts';
import type { Database } from '../storage/database.ts';
import { Table } from './table.ts';

export const IDLE_MILLISECONDS = 60_000;

interface Queue {
  table: Table;
  /** Settles, and never rejects, when the latest job has. */
  tail: Promise<unknown>;
  idle?: NodeJS.Timeout;
}

/** The campaigns in memory, each behind a queue of its own. */
export class Tables {
  private readonly queues = new Map<Id, Queue>();
  private readonly database: Database;
  private isClosed = false;

  constructor(database: Database) {
    this.database = database;
  }

  /** Runs a job when the campaign's earlier jobs are over. */
  at<T>(campaign: Id, job: (table: Table) => T | Promise<T>): Promise<T> {
    if (this.isClosed) return Promise.reject(new PlainError('The server is stopping. Try again soon.', 503));
    const queue = this.queues.get(campaign) ?? { table: new Table(this.database, campaign), tail: Promise.resolve() };
    this.queues.set(campaign, queue);
    clearTimeout(queue.idle);

    const result = queue.tail.then(() => job(queue.table));
    const tail: Promise<void> = Promise.allSettled([result]).then(() => {
      if (queue.tail !== tail || queue.table.isWatched) return;
      queue.idle = setTimeout(() => this.queues.delete(campaign), IDLE_MILLISECONDS).unref();
    });
    queue.tail = tail;
    return result;
  }

  /** Takes no more jobs, and finishes those that it has. */
  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.all([...this.queues.values()].map(({ tail }) => tail));
  }
}
