import { type CampaignSummary, EMPTY_STATE, GM_SEAT, HOSTING_LIMITS, type Id, type State } from '@setpiece/shared';
import { and, desc, eq, lt, ne, type SQL, sql } from 'drizzle-orm';
import { newId, newSecret } from '../random.ts';
import type { Database, Sql } from './database.ts';
import { writeEntry } from './journal.ts';
import { campaigns, journal, records, seatKeys } from './schema.ts';

export const DAY = 24 * 60 * 60 * 1000;
const KEPT_MILLISECONDS = HOSTING_LIMITS.daysAfterDeleting * DAY;

export async function createCampaign(database: Database, state: State): Promise<Id> {
  const id = newId();
  await database.write(async (tx) => {
    await tx.insert(campaigns).values({ id, invitation: newSecret() });
    const request = { id: newId(), seat: GM_SEAT, secret: newSecret() };
    await writeEntry(tx, id, { seq: 0, state: EMPTY_STATE }, request, { is: 'done', state, events: [], undone: [] });
  });
  return id;
}

/** Latest first, deleted ones among them. No record is parsed, so one damaged campaign cannot hide the others. */
export async function listCampaigns(db: Sql): Promise<CampaignSummary[]> {
  const latest = db
    .select({ at: journal.at })
    .from(journal)
    .where(eq(journal.campaign, campaigns.id))
    .orderBy(desc(journal.seq))
    .limit(1)
    .as('latest');
  const rows = await db
    .select({
      id: campaigns.id,
      name: sql<string>`${records.body}->>'name'`,
      players: db.$count(seatKeys, and(eq(seatKeys.campaign, campaigns.id), ne(seatKeys.seat, GM_SEAT))),
      playedAt: latest.at,
      deletedAt: campaigns.deletedAt,
    })
    .from(campaigns)
    .innerJoin(records, and(eq(records.campaign, campaigns.id), eq(records.kind, 'campaigns')))
    .crossJoinLateral(latest)
    .orderBy(desc(latest.at));
  return rows.map(({ playedAt, deletedAt, ...row }) => ({
    ...row,
    playedAt: playedAt.toISOString(),
    ...(deletedAt && { keptUntil: new Date(deletedAt.getTime() + KEPT_MILLISECONDS).toISOString() }),
  }));
}

/** Says whether there is such a campaign. */
export async function setDeleted(tx: Sql, id: Id, isDeleted: boolean): Promise<boolean> {
  const deletedAt = isDeleted ? new Date() : null;
  return (await tx.update(campaigns).set({ deletedAt }).where(eq(campaigns.id, id)).returning()).length > 0;
}

const expiredBy = (now: Date): SQL => lt(campaigns.deletedAt, new Date(now.getTime() - KEPT_MILLISECONDS));

/** Deleted ones among them, and those that are still being imported. */
export async function campaignIds(db: Sql, which?: SQL): Promise<Id[]> {
  return (await db.select({ id: campaigns.id }).from(campaigns).where(which)).map(({ id }) => id);
}

export const expiredCampaigns = (db: Sql, now: Date): Promise<Id[]> => campaignIds(db, expiredBy(now));

/** Says whether it went: it may just have been brought back. */
export async function purgeCampaign(tx: Sql, id: Id, now: Date): Promise<boolean> {
  return (
    (
      await tx
        .delete(campaigns)
        .where(and(eq(campaigns.id, id), expiredBy(now)))
        .returning()
    ).length > 0
  );
}
