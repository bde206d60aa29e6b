import { Card, type GameEvent, type Id, type LogEntry, type LogPage } from '@setpiece/shared';
import { and, arrayOverlaps, desc, eq, gt, inArray, lt, lte, sql } from 'drizzle-orm';
import { newId } from '../random.ts';
import { inBatches, type Sql } from './database.ts';
import { fromStored, toStored } from './format.ts';
import { log } from './schema.ts';

export const LOG_PAGE = 100;

/** Something, and the audiences that may know it. */
export interface Addressed<T> {
  to: string[];
  item: T;
}

const ADDRESSED_ACTION = { to: log.audiences, item: log.action };

function entryIn(row: typeof log.$inferSelect): LogEntry {
  return { id: row.id, action: row.action, card: fromStored(Card, row, 'log'), undone: row.undone };
}

type NewRow = Pick<typeof log.$inferSelect, 'id' | 'action' | 'audiences' | 'undone' | 'format'> & { body: Card };

export const logRowsOf = (events: (GameEvent & { undone?: boolean })[]): NewRow[] =>
  events.map(({ action, to, card, undone = false }) => ({
    id: newId(),
    action,
    audiences: to,
    undone,
    ...toStored(Card, card),
  }));

export const addressed = ({ id, action, audiences, body, undone }: NewRow): Addressed<LogEntry> => ({
  to: audiences,
  item: { id, action, card: body, undone },
});

export async function appendLog(
  tx: Sql,
  campaign: Id,
  seq: number,
  events: (GameEvent & { undone?: boolean })[],
): Promise<Addressed<LogEntry>[]> {
  const rows = logRowsOf(events);
  for (const batch of inBatches(rows)) await tx.insert(log).values(batch.map((row) => ({ campaign, seq, ...row })));
  return rows.map(addressed);
}

/** Strikes the cards of these actions through, and gives each card's action. */
export function strikeLog(tx: Sql, campaign: Id, actions: Id[]): Promise<Addressed<Id>[]> {
  return tx
    .update(log)
    .set({ undone: true })
    .where(and(eq(log.campaign, campaign), inArray(log.action, actions), eq(log.undone, false)))
    .returning(ADDRESSED_ACTION);
}

/** Who has a card of each of these actions. */
export function toldOf(db: Sql, campaign: Id, actions: Id[]): Promise<Addressed<Id>[]> {
  return db
    .select(ADDRESSED_ACTION)
    .from(log)
    .where(and(eq(log.campaign, campaign), inArray(log.action, actions)));
}

export async function readLogSince(db: Sql, campaign: Id, seq: number): Promise<Addressed<LogEntry>[]> {
  const rows = await db
    .select()
    .from(log)
    .where(and(eq(log.campaign, campaign), gt(log.seq, seq)))
    .orderBy(log.seq, log.position);
  return rows.map((row) => ({ to: row.audiences, item: entryIn(row) }));
}

/**
 * The latest page that these audiences may see, or the one `before` an entry. An unseen entry has none before it.
 * `upTo` leaves out what another server wrote after that journal entry, which would otherwise be told twice.
 */
export async function readLog(
  db: Sql,
  campaign: Id,
  audiences: string[],
  { before, upTo }: { before?: string; upTo?: number } = {},
): Promise<LogPage> {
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
  const rows = await db.transaction(async (tx) => {
    // With no statistics, as on PGlite or after an import, the planner would sort the whole log and pass over its index.
    await tx.execute(sql`set local enable_sort = off`);
    return tx
      .select()
      .from(log)
      .where(and(visible, earlier, upTo === undefined ? undefined : lte(log.seq, upTo)))
      .orderBy(desc(log.position))
      .limit(LOG_PAGE + 1);
  });
  return { entries: rows.slice(0, LOG_PAGE).reverse().map(entryIn), hasEarlier: rows.length > LOG_PAGE };
}
