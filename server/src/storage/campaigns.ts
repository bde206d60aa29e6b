import { type CampaignSummary, EMPTY_STATE, GM_SEAT, type Id, type State } from '@setpiece/shared';
import { and, desc, eq, ne, sql } from 'drizzle-orm';
import { newId, newSecret } from '../random.ts';
import type { Database, Sql } from './database.ts';
import { writeEntry } from './journal.ts';
import { campaigns, journal, records, seatKeys } from './schema.ts';

export async function createCampaign(database: Database, state: State): Promise<Id> {
  const id = newId();
  await database.write(async (tx) => {
    await tx.insert(campaigns).values({ id, invitation: newSecret() });
    const request = { id: newId(), seat: GM_SEAT, secret: newSecret() };
    await writeEntry(tx, id, { seq: 0, state: EMPTY_STATE }, request, { is: 'done', state, events: [], undone: [] });
  });
  return id;
}

/** Latest first. No record is parsed, so one damaged campaign cannot hide the others. */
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
    })
    .from(campaigns)
    .innerJoin(records, and(eq(records.campaign, campaigns.id), eq(records.kind, 'campaigns')))
    .crossJoinLateral(latest)
    .orderBy(desc(latest.at));
  return rows.map((row) => ({ ...row, playedAt: row.playedAt.toISOString() }));
}
