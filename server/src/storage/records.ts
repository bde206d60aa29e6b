import { applyChanges, Change, EMPTY_STATE, type Id, type State } from '@setpiece/shared';
import { and, eq, or, sql } from 'drizzle-orm';
import type { Sql } from './database.ts';
import { fromStored, toStored } from './format.ts';
import { records } from './schema.ts';

export async function readRecords(db: Sql, campaign: Id): Promise<State> {
  const rows = await db.select().from(records).where(eq(records.campaign, campaign)).orderBy(records.kind, records.id);
  const changes = rows.map(({ kind, id, format, body }) =>
    fromStored(Change, { format, body: { kind, id, record: body } }, `record ${kind}/${id}`),
  );
  return applyChanges(EMPTY_STATE, changes);
}

export async function writeRecords(tx: Sql, campaign: Id, changes: Change[]): Promise<void> {
  const put = changes
    .filter(({ record }) => record)
    .map((change) => {
      const { format, body } = toStored(Change, change);
      return { campaign, kind: body.kind, id: body.id, format, body: body.record };
    });
  if (put.length > 0) {
    await tx
      .insert(records)
      .values(put)
      .onConflictDoUpdate({
        target: [records.campaign, records.kind, records.id],
        set: { format: sql`excluded.format`, body: sql`excluded.body` },
      });
  }
  const removed = changes
    .filter(({ record }) => !record)
    .map(({ kind, id }) => and(eq(records.kind, kind), eq(records.id, id)));
  if (removed.length > 0) await tx.delete(records).where(and(eq(records.campaign, campaign), or(...removed)));
}
