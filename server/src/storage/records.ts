import { applyChanges, Change, EMPTY_STATE, type Id, KINDS, type Kind, type State } from '@setpiece/shared';
import { and, eq, inArray, or, type SQL, sql } from 'drizzle-orm';
import { inBatches, type Sql } from './database.ts';
import { fromStored, toStored } from './format.ts';
import { records } from './schema.ts';

export type RecordKey = { kind: Kind; id: Id };

export interface RecordRow {
  kind: string;
  id: string;
  format: number;
  body: unknown;
}

/** zod leaves every list with room to grow, which doubles the memory of a map's points. JSON's copy has none. */
const changeIn = ({ kind, id, format, body }: RecordRow): Change =>
  JSON.parse(JSON.stringify(fromStored(Change, { format, body: { kind, id, record: body } }, `record ${kind}/${id}`)));

export const stateIn = (rows: RecordRow[]): State => applyChanges(EMPTY_STATE, rows.map(changeIn));

export function rowOf(change: Change): RecordRow {
  const { format, body } = toStored(Change, change);
  return { kind: body.kind, id: body.id, format, body: body.record };
}

function among(campaign: Id, keys: readonly RecordKey[]): SQL | undefined {
  const ofKinds = KINDS.map((kind) => {
    const ids = keys.filter((key) => key.kind === kind).map(({ id }) => id);
    return ids.length > 0 ? and(eq(records.kind, kind), inArray(records.id, ids)) : undefined;
  });
  return and(eq(records.campaign, campaign), or(...ofKinds));
}

export async function readRecords(db: Sql, campaign: Id): Promise<State> {
  return stateIn(
    await db.select().from(records).where(eq(records.campaign, campaign)).orderBy(records.kind, records.id),
  );
}

/** What brings these records of an earlier state up to date. */
export async function readChanges(db: Sql, campaign: Id, keys: readonly RecordKey[]): Promise<Change[]> {
  const changes: Change[] = keys.map((key) => ({ ...key, record: null }) as Change);
  for (const batch of inBatches(keys)) {
    changes.push(...(await db.select().from(records).where(among(campaign, batch))).map(changeIn));
  }
  return changes;
}

export async function writeRecords(tx: Sql, campaign: Id, changes: Change[]): Promise<void> {
  for (const put of inBatches(changes.filter(({ record }) => record))) {
    await tx
      .insert(records)
      .values(put.map((change) => ({ campaign, ...rowOf(change) })))
      .onConflictDoUpdate({
        target: [records.campaign, records.kind, records.id],
        set: { format: sql`excluded.format`, body: sql`excluded.body` },
      });
  }
  for (const removed of inBatches(changes.filter(({ record }) => !record))) {
    await tx.delete(records).where(among(campaign, removed));
  }
}
