import { changesBetween, EMPTY_STATE, HOSTING_LIMITS, type Id, type RestorePoint, type State } from '@setpiece/shared';
import { and, desc, eq, inArray, type SQL } from 'drizzle-orm';
import { PlainError } from '../errors.ts';
import { newId } from '../random.ts';
import { inBatches, type Sql } from './database.ts';
import { rowOf, stateIn } from './records.ts';
import { restorePoints, restoreRecords } from './schema.ts';

/** Going back leaves a point of its own, so that it can be taken back. Only the latest of those are kept. */
export const AUTOMATIC_POINTS = 5;

const noSuchPoint = (): PlainError => new PlainError('There is no such restore point.', 404);

const ofSort = (campaign: Id, automatic: boolean): SQL | undefined =>
  and(eq(restorePoints.campaign, campaign), eq(restorePoints.automatic, automatic));

/** Latest first. */
export async function listPoints(db: Sql, campaign: Id): Promise<RestorePoint[]> {
  const rows = await db
    .select()
    .from(restorePoints)
    .where(eq(restorePoints.campaign, campaign))
    .orderBy(desc(restorePoints.at));
  return rows.map(({ id, name, at, automatic }) => ({ id, name, at: at.toISOString(), automatic }));
}

export async function savePoint(
  tx: Sql,
  campaign: Id,
  state: State,
  { name, automatic, at }: { name: string; automatic: boolean; at?: Date },
): Promise<void> {
  const most = HOSTING_LIMITS.restorePoints;
  if (!automatic && (await tx.$count(restorePoints, ofSort(campaign, false))) >= most)
    throw new PlainError(`A campaign keeps at most ${most} restore points. Remove one first.`, 409);
  const point = newId();
  await tx.insert(restorePoints).values({ campaign, id: point, name, automatic, at });
  for (const batch of inBatches(changesBetween(EMPTY_STATE, state))) {
    await tx.insert(restoreRecords).values(batch.map((change) => ({ campaign, point, ...rowOf(change) })));
  }
  const tooOld = tx
    .select({ id: restorePoints.id })
    .from(restorePoints)
    .where(ofSort(campaign, true))
    .orderBy(desc(restorePoints.at))
    .offset(AUTOMATIC_POINTS);
  await tx.delete(restorePoints).where(inArray(restorePoints.id, tooOld));
}

export async function readPoint(db: Sql, campaign: Id, id: Id): Promise<{ name: string; state: State }> {
  const point = (await listPoints(db, campaign)).find((each) => each.id === id);
  const rows = point ? await db.select().from(restoreRecords).where(eq(restoreRecords.point, id)) : [];
  if (!point || rows.length === 0) throw noSuchPoint();
  return { name: point.name, state: stateIn(rows) };
}

export async function forgetPoint(tx: Sql, campaign: Id, id: Id): Promise<void> {
  if (!(await listPoints(tx, campaign)).some((point) => point.id === id)) throw noSuchPoint();
  await tx.delete(restorePoints).where(eq(restorePoints.id, id));
}
