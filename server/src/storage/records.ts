import { setImmediate } from 'node:timers/promises';
import {
  applyChanges,
  Change,
  EMPTY_STATE,
  type Id,
  KINDS,
  type Kind,
  type Outline,
  SHELVED,
  type Sheet,
  type State,
  scenesInUse,
  scenesWithShelf,
} from '@setpiece/shared';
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

/** Checking a long campaign's records in one go would hold up the other tables. */
const ROWS_AT_A_STRETCH = 200;

async function changesWhere(db: Sql, campaign: Id, condition?: SQL): Promise<Change[]> {
  const rows = await db
    .select({ kind: records.kind, id: records.id, format: records.format, body: records.body })
    .from(records)
    .where(and(eq(records.campaign, campaign), condition))
    .orderBy(records.kind, records.id);
  const changes: Change[] = [];
  for (const row of rows) if (changes.push(changeIn(row)) % ROWS_AT_A_STRETCH === 0) await setImmediate();
  return changes;
}

export const readRecords = async (db: Sql, campaign: Id): Promise<State> =>
  applyChanges(EMPTY_STATE, await changesWhere(db, campaign));

/** One field of every record of a kind, by id. */
const fieldOf = (kind: Kind, field: string): SQL<Record<Id, string> | null> =>
  sql`json_object_agg(${records.id}, ${records.body}->>${field}::text) filter (where ${records.kind} = ${kind})`;

/** What `inUse` would leave of the campaign, without reading the rest. */
export async function readRecordsInUse(db: Sql, campaign: Id): Promise<{ state: State; isPartial: boolean }> {
  const shelvedKinds: Kind[] = [...SHELVED.byId, ...SHELVED.byScene, 'sheets'];
  const commonKinds = KINDS.filter((kind) => !shelvedKinds.includes(kind));
  const common = applyChanges(EMPTY_STATE, await changesWhere(db, campaign, inArray(records.kind, commonKinds)));
  const [cast] = await db
    .select({ scenes: fieldOf('creatures', 'scene'), kinds: fieldOf('sheets', 'is') })
    .from(records)
    .where(and(eq(records.campaign, campaign), inArray(records.kind, ['creatures', 'sheets'])));
  const places = Object.entries(cast?.scenes ?? {});
  const outline: Outline = {
    ...common,
    creatures: Object.fromEntries(places.map(([id, scene]) => [id, { scene }])),
    sheets: Object.fromEntries(
      Object.entries(cast?.kinds ?? {}).map(([id, is]) => [id, { id, is: is as Sheet['is'] }]),
    ),
  };
  const used = scenesInUse(outline);
  if (Object.keys(common.scenes).every((scene) => used.has(scene))) {
    const rest = await changesWhere(db, campaign, inArray(records.kind, shelvedKinds));
    return { state: applyChanges(common, rest), isPartial: false };
  }
  const present = places.filter(([, scene]) => used.has(scene)).map(([id]) => id);
  const ofUsedScenes = or(
    and(inArray(records.kind, SHELVED.byId), inArray(records.id, [...used])),
    and(inArray(records.kind, SHELVED.byScene), inArray(sql`${records.body}->>'scene'`, [...used])),
    and(eq(records.kind, 'sheets'), inArray(records.id, present)),
  );
  const scenes = scenesWithShelf(outline, used);
  return {
    state: applyChanges({ ...common, scenes }, await changesWhere(db, campaign, ofUsedScenes)),
    isPartial: true,
  };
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
