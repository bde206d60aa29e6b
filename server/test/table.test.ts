import { applyChanges, GM_SEAT, newCampaign, type State } from '@setpiece/shared';
import { afterEach, expect, test, vi } from 'vitest';
import { createCampaign } from '../src/storage/campaigns.ts';
import type { Database } from '../src/storage/database.ts';
import { Table } from '../src/table/table.ts';
import { IDLE_MILLISECONDS, Tables } from '../src/table/tables.ts';
import { onBothDatabases } from './support/storage.ts';

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

const DONE = { is: 'done' };
const FAILED = { is: 'refused', reason: expect.stringContaining('nothing changed') };
const request = (id: string) => ({ id, seat: GM_SEAT });
const seating = (id: string) => (state: State) => ({
  is: 'done' as const,
  state: applyChanges(state, [{ kind: 'seats', id, record: { id, name: id, role: 'player', heroes: [] } }]),
  events: [],
  undone: [],
});

onBothDatabases((storage) => {
  const create = () => createCampaign(storage().database, newCampaign('Night shift'));
  const seatsIn = async (id: string) => Object.keys((await new Table(storage().database, id).read()).seats).sort();

  async function watched(id: string, database: Database = storage().database) {
    const table = new Table(database, id);
    const emit = vi.fn();
    await table.watch({ seat: GM_SEAT, emit, hangUp: vi.fn() });
    emit.mockClear();
    return { table, emit };
  }

  test('a stale writer catches up, tells its table, and runs again', async () => {
    const id = await create();
    const [one, other] = [await watched(id), await watched(id)];
    await one.table.change(request('a'), seating('ann'));
    expect(await other.table.change(request('b'), seating('bob'))).toEqual(DONE);
    expect(await seatsIn(id)).toEqual(['ann', 'bob', GM_SEAT]);
    expect(other.emit.mock.calls.map(([name]) => name)).toEqual(['update', 'update']);
    expect(other.emit.mock.calls.map(([, { changes }]) => changes)).toMatchObject([[{ id: 'ann' }], [{ id: 'bob' }]]);
  });

  test('a stale state is no ground for a refusal', async () => {
    const id = await create();
    const [one, other] = [await watched(id), await watched(id)];
    await one.table.change(request('a'), seating('ann'));
    const afterAnn = (state: State) =>
      state.seats.ann ? seating('bob')(state) : { is: 'refused' as const, reason: 'No' };
    expect(await other.table.change(request('b'), afterAnn)).toEqual(DONE);
  });

  test('writers that race each land once', async () => {
    const id = await create();
    const names = ['ann', 'bob', 'cy', 'di'];
    const race = [...names, 'ann'].map((name) =>
      new Table(storage().database, id).change(request(name), seating(name)),
    );
    expect(await Promise.all(race)).toEqual(race.map(() => DONE));
    expect(await seatsIn(id)).toEqual([...names, GM_SEAT]);
  });

  test('a rule that throws fails that command alone', async () => {
    const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
    const { table, emit } = await watched(await create());
    const broken = () => {
      throw new Error('A bug in a talent');
    };
    expect(await table.change(request('a'), broken)).toEqual(FAILED);
    expect(logged).toHaveBeenCalledWith(expect.stringContaining('A bug in a talent'));
    expect(emit).not.toHaveBeenCalled();
    expect(await table.change(request('a'), seating('ann'))).toEqual(DONE);
  });

  test('a save that fails shows the table nothing, and logs no secret', async () => {
    const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
    const id = await create();
    const { table, emit } = await watched(id);
    // The GM's seat has a key already, so the database refuses a second.
    expect(await table.change({ ...request('a'), secret: 'swordfish' }, seating('ann'))).toEqual(FAILED);
    expect(emit).not.toHaveBeenCalled();
    expect(await seatsIn(id)).toEqual([GM_SEAT]);
    expect(logged.mock.calls).toEqual([[expect.not.stringContaining('swordfish')]]);
    expect(await table.change(request('b'), seating('bob'))).toEqual(DONE);
  });

  test('a commit whose confirmation is lost still counts, once', async () => {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    const { database } = storage();
    const writeAtOnce: Database['writeAtOnce'] = (...given) =>
      database.writeAtOnce(...given).then(() => Promise.reject(new Error('Line cut')));
    const { table, emit } = await watched(await create(), { ...database, writeAtOnce });
    expect(await table.change(request('a'), seating('ann'))).toEqual(DONE);
    expect(emit.mock.calls).toMatchObject([['update', { changes: [{ kind: 'seats', id: 'ann' }] }]]);
  });

  test('a lost database gives a refusal, and play goes on when it is back', async () => {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    const { table, emit } = await watched(await create());
    const { database } = storage();
    const refuse = () => {
      throw new Error('Connection refused');
    };
    vi.spyOn(database, 'writeAtOnce').mockImplementationOnce(refuse);
    vi.spyOn(database.sql, 'select').mockImplementationOnce(refuse);
    expect(await table.change(request('a'), seating('ann'))).toMatchObject({
      reason: expect.stringContaining('database'),
    });
    expect(emit).not.toHaveBeenCalled();
    expect(await table.change(request('a'), seating('ann'))).toEqual(DONE);
  });

  test('jobs wait their turn, and one that fails does not block the next', async () => {
    const [tables, id] = [new Tables(storage().database), await create()];
    const jobs = [
      tables.at(id, (table) => table.change(request('a'), seating('ann'))),
      tables.at(id, () => Promise.reject(new Error('No'))),
      tables.at(id, async (table) => 'ann' in (await table.read()).seats),
    ];
    expect(await Promise.allSettled(jobs)).toMatchObject([{ value: DONE }, { status: 'rejected' }, { value: true }]);
  });

  test('a campaign leaves memory when nobody has been at it for a while', async () => {
    const [tables, id] = [new Tables(storage().database), await create()];
    const watcher = { seat: GM_SEAT, emit: () => {} };
    const inMemory = () => tables.at(id, (table) => table);
    await tables.at(id, (table) => table.watch(watcher));
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    const first = await inMemory();
    await vi.advanceTimersByTimeAsync(IDLE_MILLISECONDS);
    expect(await inMemory()).toBe(first);
    await tables.at(id, (table) => table.watchers.remove(watcher));
    await vi.advanceTimersByTimeAsync(IDLE_MILLISECONDS);
    expect(await inMemory()).not.toBe(first);
  });
});
