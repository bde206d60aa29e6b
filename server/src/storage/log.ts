import { Card, type GameEvent, type Id, type LogEntry, type LogPage } from '@setpiece/shared';
import { and, arrayOverlaps, desc, eq, inArray, lt } from 'drizzle-orm';
import { newId } from '../random.ts';
import type { Sql } from './database.ts';
import { fromStored, toStored } from './format.ts';
import { log } from './schema.ts';

export const LOG_PAGE = 100;

/** Something, and the audiences that may know it. */
export interface Addressed<T> {
  to: string[];
  item: T;
}

export async function appendLog(tx: Sql, campaign: Id, events: GameEvent[]): Promise<Addressed<LogEntry>[]> {
  const rows = events.map(({ action, to, card }) => ({
    campaign,
    id: newId(),
    action,
    audiences: to,
    ...toStored(Card, card),
  }));
  if (rows.length > 0) await tx.insert(log).values(rows);
  return rows.map(({ id, action, audiences, body }) => ({
    to: audiences,
    item: { id, action, card: body, undone: false },
  }));
}

/** Strikes the cards of these actions through, and gives each card's action. */
export function strikeLog(tx: Sql, campaign: Id, actions: Id[]): Promise<Addressed<Id>[]> {
  return tx
    .update(log)
    .set({ undone: true })
    .where(and(eq(log.campaign, campaign), inArray(log.action, actions), eq(log.undone, false)))
    .returning({ to: log.audiences, item: log.action });
}

/** The latest page that these audiences may see, or the one before an entry. An unseen entry has none before it. */
export async function readLog(db: Sql, campaign: Id, audiences: string[], before?: string): Promise<LogPage> {
  const visible = and(eq(log.campaign, campaign), arrayOverlaps(log.audiences, audiences));
  const earlier =
    before === undefined
      ? undefined
      : lt(
          log.position,
          db
            .select({ position: log.position })
            .from(log)
            .where(and(visible, eq(log.id, before))),
        );
  const rows = await db
    .select()
    .from(log)
    .where(and(visible, earlier))
    .orderBy(desc(log.position))
    .limit(LOG_PAGE + 1);
  const entries = rows
    .slice(0, LOG_PAGE)
    .reverse()
    .map((row) => ({ id: row.id, action: row.action, card: fromStored(Card, row, 'log'), undone: row.undone }));
  return { entries, hasEarlier: rows.length > LOG_PAGE };
}
