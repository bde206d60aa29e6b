import { applyChanges, changesBetween, type Done, type Id, type LogEntry, type State } from '@setpiece/shared';
import { and, eq, gt, inArray, isNotNull, sql } from 'drizzle-orm';
import { atOneMoment, type Sql } from './database.ts';
import { forgetDeeds, forgetOldDeeds, writeDeed } from './deeds.ts';
import { forgetSeatKey } from './keys.ts';
import { type Addressed, appendLog, readLogSince, strikeLog, toldOf } from './log.ts';
import { readChanges, readRecords, readRecordsInUse, writeRecords } from './records.ts';
import { campaigns, journal, seatKeys } from './schema.ts';

/** A campaign's records after its journal's entry `seq`. */
export interface Version {
  seq: number;
  state: State;
  /** It has only the scenes in use, which does for views and not for the rules. */
  isPartial?: boolean;
}

/** Who asked for a change, and under which command id. */
export interface Request {
  id: Id;
  seat: Id;
  /** When the change makes that seat, the secret that is to open it. */
  secret?: string;
  /** More to write in the same transaction. It is given the state from before the change. */
  alongside?: (tx: Sql, before: State) => Promise<unknown>;
}

/** What entries did to the log. */
export interface News {
  log: Addressed<LogEntry>[];
  undone: Addressed<Id>[];
}

/** How far a campaign's journal has come. */
export interface Standing {
  id: Id;
  seq: number;
  isDeleted: boolean;
}

/** Further behind than this, a reader loads the campaign afresh. */
const MOST_ENTRIES_TO_FOLLOW = 200;

export function standingsOf(db: Sql, ids: Id[]): Promise<Standing[]> {
  return db
    .select({
      id: campaigns.id,
      seq: sql<number>`(select coalesce(max(seq), 0) from ${journal} where campaign = campaigns.id)`,
      isDeleted: sql<boolean>`${isNotNull(campaigns.deletedAt)}`,
    })
    .from(campaigns)
    .where(inArray(campaigns.id, ids));
}

export function readVersion(db: Sql, campaign: Id): Promise<Version> {
  return atOneMoment(db, async (tx) => {
    const [standing] = await standingsOf(tx, [campaign]);
    return { seq: standing?.seq ?? 0, state: await readRecords(tx, campaign) };
  });
}

export function readVersionInUse(db: Sql, campaign: Id): Promise<Version> {
  return atOneMoment(db, async (tx) => {
    const [standing] = await standingsOf(tx, [campaign]);
    return { seq: standing?.seq ?? 0, ...(await readRecordsInUse(tx, campaign)) };
  });
}

/**
 * What other writers did after `from`, if the journal can say. Records that they left alone keep their identity, unless
 * `from` is partial: then all are read.
 */
export function readSince(db: Sql, campaign: Id, from: Version): Promise<{ to: Version; news: News } | undefined> {
  return atOneMoment(db, async (tx) => {
    const entries = await tx
      .select({ touched: journal.touched })
      .from(journal)
      .where(and(eq(journal.campaign, campaign), gt(journal.seq, from.seq)))
      .limit(MOST_ENTRIES_TO_FOLLOW + 1);
    const touched = entries.flatMap((entry) => entry.touched ?? []);
    if (touched.length < entries.length || entries.length > MOST_ENTRIES_TO_FOLLOW) return undefined;
    const keys = touched.flatMap(({ records }) => records);
    const state = from.isPartial
      ? await readRecords(tx, campaign)
      : applyChanges(from.state, await readChanges(tx, campaign, keys));
    const undone = touched.flatMap((entry) => entry.undone);
    return {
      to: { seq: from.seq + entries.length, state },
      news: {
        log: await readLogSince(tx, campaign, from.seq),
        undone: undone.length > 0 ? await toldOf(tx, campaign, undone) : [],
      },
    };
  });
}

/** The seat whose command this was, if it is in the journal. */
export async function senderOf(db: Sql, campaign: Id, command: Id): Promise<Id | undefined> {
  const [entry] = await db
    .select({ seat: journal.seat })
    .from(journal)
    .where(and(eq(journal.campaign, campaign), eq(journal.command, command)));
  return entry?.seat;
}

/** Writes the entry that follows `from`. It writes nothing, and gives nothing, if that place or the command id is taken. */
export async function writeEntry(
  tx: Sql,
  campaign: Id,
  from: Version,
  { id, seat, secret, alongside }: Request,
  { state, events, deed, undone, beneath }: Done,
): Promise<News | undefined> {
  const seq = from.seq + 1;
  const changes = changesBetween(from.state, state);
  const touched = { records: changes.map(({ kind, id }) => ({ kind, id })), undone };
  const claimed = await tx
    .insert(journal)
    .values({ campaign, seq, command: id, seat, touched })
    .onConflictDoNothing()
    .returning({ seq: journal.seq });
  if (claimed.length === 0) return undefined;

  await alongside?.(tx, from.state);
  await writeRecords(tx, campaign, changes);
  for (const { kind, id, record } of changes) if (kind === 'seats' && !record) await forgetSeatKey(tx, campaign, id);
  if (secret) await tx.insert(seatKeys).values({ campaign, seat, secret });
  // What is undone goes first, since an overrule tells the action anew.
  const struck = undone.length > 0 ? await strikeLog(tx, campaign, undone) : [];
  if (undone.length > 0) {
    // Or those beyond the depth of undo would come back within it.
    await forgetOldDeeds(tx, campaign);
    await forgetDeeds(tx, campaign, undone);
  }
  if (deed) await writeDeed(tx, campaign, seq, { ...deed, before: changesBetween(state, beneath ?? from.state) });
  await forgetOldDeeds(tx, campaign);
  return { log: await appendLog(tx, campaign, seq, events), undone: struck };
}
