import { Change, Deed, type Id, type PastDeed, UNDO_DEPTH } from '@setpiece/shared';
import { and, desc, eq, inArray, notInArray, type SQLWrapper } from 'drizzle-orm';
import { z } from 'zod';
import type { Sql } from './database.ts';
import { fromStored, toStored } from './format.ts';
import { deeds } from './schema.ts';

export const StoredDeed: z.ZodType<PastDeed> = Deed.extend({ before: z.array(Change) });

/** An action goes with all its entries, since undoing only its answers would leave it half done. */
const tooOld = (db: Sql, campaign: Id): SQLWrapper =>
  db
    .select({ action: deeds.action })
    .from(deeds)
    .where(eq(deeds.campaign, campaign))
    .orderBy(desc(deeds.seq))
    .offset(UNDO_DEPTH);

/** What can still be undone, oldest first. Older deeds are cleared away only now and then. */
export async function readDeeds(db: Sql, campaign: Id): Promise<PastDeed[]> {
  const rows = await db
    .select()
    .from(deeds)
    .where(and(eq(deeds.campaign, campaign), notInArray(deeds.action, tooOld(db, campaign))))
    .orderBy(deeds.seq);
  return rows.map((row) => fromStored(StoredDeed, row, `journal entry ${row.seq}`));
}

export async function forgetDeeds(tx: Sql, campaign: Id, actions: Id[] | SQLWrapper): Promise<void> {
  await tx.delete(deeds).where(and(eq(deeds.campaign, campaign), inArray(deeds.action, actions)));
}

export async function writeDeed(tx: Sql, campaign: Id, seq: number, deed: PastDeed): Promise<void> {
  await tx.insert(deeds).values({ campaign, seq, action: deed.action, ...toStored(StoredDeed, deed) });
}

export const forgetOldDeeds = (tx: Sql, campaign: Id): Promise<void> => forgetDeeds(tx, campaign, tooOld(tx, campaign));
