import { changesBetween, type Done, type Id, type LogEntry, type State } from '@setpiece/shared';
import { and, eq, max } from 'drizzle-orm';
import type { Sql } from './database.ts';
import { forgetDeeds, writeDeed } from './deeds.ts';
import { forgetSeatKey } from './keys.ts';
import { type Addressed, appendLog, strikeLog } from './log.ts';
import { readRecords, writeRecords } from './records.ts';
import { journal, seatKeys } from './schema.ts';

/** A campaign's records after its journal's entry `seq`. */
export interface Version {
  seq: number;
  state: State;
}

/** Who asked for a change, and under which command id. */
export interface Request {
  id: Id;
  seat: Id;
  /** When the change makes that seat, the secret that is to open it. */
  secret?: string;
}

/** What an entry did to the log. */
export interface News {
  log: Addressed<LogEntry>[];
  undone: Addressed<Id>[];
}

/** 0 when there is no such campaign. */
export async function latestSeq(db: Sql, campaign: Id): Promise<number> {
  const [row] = await db
    .select({ seq: max(journal.seq) })
    .from(journal)
    .where(eq(journal.campaign, campaign));
  return row?.seq ?? 0;
}

export function readVersion(db: Sql, campaign: Id): Promise<Version> {
  return db.transaction(
    async (tx) => ({ seq: await latestSeq(tx, campaign), state: await readRecords(tx, campaign) }),
    {
      isolationLevel: 'repeatable read',
      accessMode: 'read only',
    },
  );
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
  { id, seat, secret }: Request,
  { state, events, deed, undone, beneath }: Done,
): Promise<News | undefined> {
  const seq = from.seq + 1;
  const claimed = await tx
    .insert(journal)
    .values({ campaign, seq, command: id, seat })
    .onConflictDoNothing()
    .returning({ seq: journal.seq });
  if (claimed.length === 0) return undefined;

  const changes = changesBetween(from.state, state);
  await writeRecords(tx, campaign, changes);
  for (const { kind, id, record } of changes) if (kind === 'seats' && !record) await forgetSeatKey(tx, campaign, id);
  if (secret) await tx.insert(seatKeys).values({ campaign, seat, secret });
  // What is undone goes first, since an overrule tells the action anew.
  const struck = undone.length > 0 ? await strikeLog(tx, campaign, undone) : [];
  if (undone.length > 0) await forgetDeeds(tx, campaign, undone);
  if (deed) await writeDeed(tx, campaign, seq, { ...deed, before: changesBetween(state, beneath ?? from.state) });
  return { log: await appendLog(tx, campaign, events), undone: struck };
}
