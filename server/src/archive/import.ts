import { createReadStream } from 'node:fs';
import {
  Card,
  campaignOf,
  describeFault,
  EMPTY_STATE,
  GM_SEAT,
  Id,
  MOST_SEATS,
  type State,
  text,
  viewFor,
} from '@setpiece/shared';
import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { codeOf, reasonOf } from '../errors.ts';
import { newId, newSecret } from '../random.ts';
import { setDeleted } from '../storage/campaigns.ts';
import type { Database } from '../storage/database.ts';
import { StoredDeed, writeDeed } from '../storage/deeds.ts';
import { fromStored } from '../storage/format.ts';
import { writeEntry } from '../storage/journal.ts';
import { appendLog } from '../storage/log.ts';
import type { Store } from '../storage/open.ts';
import { type RecordRow, stateIn } from '../storage/records.ts';
import { savePoint } from '../storage/restore-points.ts';
import { campaigns, seatKeys } from '../storage/schema.ts';
import { type Contents, damagedArchive, readArchive } from './container.ts';
import { takePictures } from './pictures.ts';
import { rowsIn } from './rows.ts';

const StoredRow = z.object({ format: z.int(), body: z.looseObject({}) });
const Row = StoredRow.extend({ kind: z.string().max(120), id: Id });
const LogRow = StoredRow.extend({ action: text(200), audiences: z.array(Id), undone: z.boolean() });
const PointRow = z.object({ id: Id, name: text(200), automatic: z.boolean(), at: z.iso.datetime({ offset: true }) });

/** The database's codes for a value that it cannot store. */
const BAD_VALUE = /^22/;

async function* batchesOf<T>(contents: Contents, table: string, schema: z.ZodType<T>): AsyncGenerator<T[]> {
  for await (const rows of rowsIn(contents, table)) {
    const parsed = z.array(schema).safeParse(rows);
    if (!parsed.success) throw damagedArchive(`${table}, ${describeFault(parsed.error)}`);
    yield parsed.data;
  }
}

async function allOf<T>(contents: Contents, table: string, schema: z.ZodType<T>): Promise<T[]> {
  const rows: T[] = [];
  for await (const batch of batchesOf(contents, table, schema)) rows.push(...batch);
  return rows;
}

/** Records that are each in order can still fail to make a table at which everyone can sit. */
function playable(rows: RecordRow[]): State {
  const state = stateIn(rows);
  const seats = Object.entries(state.seats);
  const isSeated = state.seats[GM_SEAT] && seats.every(([id, { role }]) => (role === 'gm') === (id === GM_SEAT));
  if (!isSeated || seats.length > MOST_SEATS) throw damagedArchive('its seats are not those of a table');
  try {
    const { scene } = campaignOf(state);
    if (!state.scenes[scene] || !state.layouts[scene]) throw new Error('Its open scene is missing');
    for (const [seat] of seats) viewFor(state, seat);
  } catch (error) {
    throw damagedArchive(reasonOf(error));
  }
  return state;
}

/** The records of a point lie together, so only one point is in memory at a time. */
async function importPoints(database: Database, campaign: Id, contents: Contents): Promise<void> {
  const points = new Map((await allOf(contents, 'restore_points', PointRow)).map((point) => [point.id, point]));
  let gathered: (RecordRow & { point: Id })[] = [];
  async function save(): Promise<void> {
    const point = points.get(gathered[0]?.point ?? '');
    if (!point) throw damagedArchive('records belong to no restore point');
    const state = playable(gathered);
    await database.write((tx) => savePoint(tx, campaign, state, { ...point, at: new Date(point.at) }));
    points.delete(point.id);
    gathered = [];
  }
  for await (const rows of batchesOf(contents, 'restore_records', Row.extend({ point: Id }))) {
    for (const row of rows) {
      if (gathered[0] && gathered[0].point !== row.point) await save();
      gathered.push(row);
    }
  }
  if (gathered.length > 0) await save();
}

/** It takes many short transactions, so that other tables play on. Only the last makes the campaign appear. */
async function fill({ database, pictures }: Store, campaign: Id, contents: Contents): Promise<void> {
  const state = playable(await allOf(contents, 'records', Row));
  let seq = 0;
  for await (const rows of batchesOf(contents, 'deeds', StoredRow)) {
    const deeds = rows.map((row) => fromStored(StoredDeed, row, 'undo history'));
    await database.write(async (tx) => {
      for (const deed of deeds) await writeDeed(tx, campaign, ++seq, deed);
    });
  }
  for await (const rows of batchesOf(contents, 'log', LogRow)) {
    const events = rows.map((row) => ({ ...row, to: row.audiences, card: fromStored(Card, row, 'log') }));
    await database.write((tx) => appendLog(tx, campaign, 0, events));
  }
  await importPoints(database, campaign, contents);
  for (const file of await takePictures(pictures, contents)) await pictures.claims.add(campaign, file);
  await database.write(async (tx) => {
    await tx.insert(seatKeys).values(Object.keys(state.seats).map((seat) => ({ campaign, seat, secret: newSecret() })));
    const request = { id: newId(), seat: GM_SEAT };
    await writeEntry(tx, campaign, { seq, state: EMPTY_STATE }, request, { is: 'done', state, events: [], undone: [] });
    await setDeleted(tx, campaign, false);
  });
}

/** Makes a new campaign, with new links, from an export. */
export async function importCampaign(store: Store, file: string, scratch: string): Promise<Id> {
  const { contents } = await readArchive(createReadStream(file), scratch, 'campaign');
  const id = newId();
  // It counts as deleted until it is whole, so that what a crash leaves of it is cleared away in time.
  await store.database.write((tx) =>
    tx.insert(campaigns).values({ id, invitation: newSecret(), deletedAt: new Date() }),
  );
  try {
    await fill(store, id, contents);
    return id;
  } catch (error) {
    await store.database.write((tx) => tx.delete(campaigns).where(eq(campaigns.id, id)));
    await store.pictures.claims.releaseAll(id);
    throw BAD_VALUE.test(codeOf(error) ?? '') ? damagedArchive(reasonOf(error)) : error;
  }
}
