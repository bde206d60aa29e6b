import {
  applyChanges,
  CAMPAIGN,
  type Change,
  DEFAULT_OPTIONS,
  type Done,
  EMPTY_STATE,
  FORMAT_VERSION,
  type GameEvent,
  UNDO_DEPTH,
} from '@setpiece/shared';
import { eq, sql } from 'drizzle-orm';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { expect, test } from 'vitest';
import { MIGRATIONS_FOLDER } from '../src/paths.ts';
import { createCampaign, listCampaigns } from '../src/storage/campaigns.ts';
import { commitEntry } from '../src/storage/commit.ts';
import { readDeeds } from '../src/storage/deeds.ts';
import { readVersion, senderOf } from '../src/storage/journal.ts';
import { LOG_PAGE, readLog } from '../src/storage/log.ts';
import { deeds, installation, records } from '../src/storage/schema.ts';
import { onBothDatabases } from './support/storage.ts';

const named = (name: string): Change => ({
  kind: 'campaigns',
  id: CAMPAIGN,
  record: { id: CAMPAIGN, name, scene: 'yard', options: DEFAULT_OPTIONS },
});
const seat = (id: string, name = id): Change => ({
  kind: 'seats',
  id,
  record: { id, name, role: 'player', heroes: [] },
});
const told = (action: string, text: string, ...to: string[]): GameEvent => ({
  action,
  to,
  card: { is: 'line', text: [text] },
});
const deed = (action: string) => ({ deed: { action, label: action } });

test('migrations are dated in order, or the migrator would pass one over', () => {
  const dates = readMigrationFiles({ migrationsFolder: MIGRATIONS_FOLDER }).map(({ folderMillis }) => folderMillis);
  expect(dates).toEqual(dates.toSorted((a, b) => a - b));
});

onBothDatabases((storage, reopen) => {
  const db = () => storage().database.sql;

  async function campaign(name = 'Night shift') {
    const id = await createCampaign(storage().database, applyChanges(EMPTY_STATE, [named(name)]));
    const read = () => readVersion(db(), id);
    let version = await read();
    async function write(command: string, changes: Change[], rest: Partial<Done> = {}, from = version) {
      const state = applyChanges(from.state, changes);
      const done: Done = { is: 'done', state, events: [], undone: [], ...rest };
      const news = await commitEntry(storage().database, id, from, { id: command, seat: 'gm' }, done);
      if (news) version = { seq: from.seq + 1, state };
      return news;
    }
    return { id, read, write, written: () => version };
  }

  test('records and the host’s secret are there after a restart', async () => {
    const { read, write, written } = await campaign();
    await write('a', [seat('ann', `Ann "'; -- \\ 🎲`), seat('bob', '123')]);
    await write('b', [named('Day shift'), seat('cy'), { kind: 'seats', id: 'bob', record: null }]);
    const before = storage().installation;
    await reopen();
    expect(await read()).toEqual(written());
    expect(Object.keys(written().state.seats)).toEqual(['ann', 'cy']);
    expect(storage().installation).toEqual(before);
  });

  test('a stale writer, or a command id used before, writes nothing', async () => {
    const { id, read, write, written } = await campaign();
    const stale = written();
    await write('a', [seat('ann')]);
    expect(await write('b', [seat('bob')], {}, stale)).toBeUndefined();
    expect(await write('a', [seat('bob')])).toBeUndefined();
    const rest = { ...deed('b'), events: [told('b', 'Too late', 'gm')] };
    expect(await write('b', [seat('bob')], rest, stale)).toBeUndefined();
    expect(await write('a', [{ kind: 'seats', id: 'ann', record: null }], rest)).toBeUndefined();
    expect([(await readDeeds(db(), id)).length, (await readLog(db(), id, ['gm'])).entries.length]).toEqual([0, 0]);
    expect(await read()).toEqual(written());
    expect([await senderOf(db(), id, 'a'), await senderOf(db(), id, 'b')]).toEqual(['gm', undefined]);
  });

  test('an entry is saved whole or not at all', async () => {
    const { id, read, write, written } = await campaign();
    await expect(write('a', [seat('ann')], { events: [told('a', 'no \0 in jsonb', 'gm')] })).rejects.toThrow();
    await expect(write('a', [seat('ann', '')]), 'a record that would not read back').rejects.toThrow();
    expect(await read()).toEqual(written());
    expect(await senderOf(db(), id, 'a')).toBeUndefined();
  });

  test('a deed keeps the records as they were, until it is undone', async () => {
    const { id, write } = await campaign();
    await write('a', [named('Day shift'), seat('ann')], { ...deed('a'), events: [told('a', 'Renamed', 'gm')] });
    await write('b', [seat('bob')], deed('b'));
    expect((await readDeeds(db(), id))[0]?.before).toEqual([
      named('Night shift'),
      { kind: 'seats', id: 'ann', record: null },
    ]);
    expect((await write('c', [], { undone: ['a'] }))?.undone).toEqual([{ to: ['gm'], item: 'a' }]);
    expect((await readDeeds(db(), id)).map(({ action }) => action)).toEqual(['b']);
    expect((await readLog(db(), id, ['gm'])).entries).toMatchObject([{ action: 'a', undone: true }]);
  });

  test('an overrule keeps the records from beneath the action that it replaces', async () => {
    const { id, write, written } = await campaign();
    const beneath = written().state;
    await write('a', [named('First try')], deed('a'));
    await write('b', [named('Second try')], { ...deed('b'), undone: ['a'], beneath });
    expect(await readDeeds(db(), id)).toMatchObject([{ action: 'b', before: [named('Night shift')] }]);
  });

  test('only the latest deeds are kept, an action going as a whole, but command ids are kept for good', async () => {
    const { id, write } = await campaign();
    await write('throw', [], deed('throw'));
    await write('answer', [], deed('throw'));
    for (let count = 2; count < UNDO_DEPTH; count++) await write(`move-${count}`, [], deed(`move-${count}`));
    expect(await readDeeds(db(), id)).toHaveLength(UNDO_DEPTH);
    await write('last', [], deed('last'));
    const kept = (await readDeeds(db(), id)).map(({ action }) => action);
    expect([kept.length, kept[0], kept.at(-1)]).toEqual([UNDO_DEPTH - 1, 'move-2', 'last']);
    expect(await senderOf(db(), id, 'throw')).toBe('gm');
    await write('undo', [], { undone: ['last', `move-${UNDO_DEPTH - 1}`] });
    expect((await readDeeds(db(), id))[0]?.action, 'and what was too old does not come back').toBe('move-2');
  });

  test('deeds that are too old to undo do not pile up', async () => {
    const { id, write, written } = await campaign();
    while (written().seq < 2 * UNDO_DEPTH) await write(`move-${written().seq}`, [], deed(`move-${written().seq}`));
    expect(await db().$count(deeds, eq(deeds.campaign, id))).toBe(UNDO_DEPTH);
  });

  test('the log comes in full pages of what an audience may see', async () => {
    const { id, write } = await campaign();
    const texts = Array.from({ length: LOG_PAGE + 5 }, (_, count) => `open ${count}`);
    await write('a', [], {
      events: texts.flatMap((text) => [told('a', text, 'gm', 'players'), told('a', 'secret', 'gm')]),
    });
    const latest = await readLog(db(), id, ['players', 'ann']);
    const first = await readLog(db(), id, ['players', 'ann'], { before: latest.entries[0]?.id });
    expect([latest.entries.length, latest.hasEarlier, first.hasEarlier]).toEqual([LOG_PAGE, true, false]);
    expect([...first.entries, ...latest.entries].map(({ card }) => card)).toEqual(
      texts.map((text) => told('a', text).card),
    );
    const secret = (await readLog(db(), id, ['gm'])).entries.at(-1);
    expect(await readLog(db(), id, ['players'], { before: secret?.id })).toEqual({ entries: [], hasEarlier: false });
  });

  test('campaigns are listed by when they were last played', async () => {
    const [older, newer] = [await campaign('1999'), await campaign('Newer')];
    await db().execute(sql`update journal set at = at - interval '1 hour'`);
    await older.write('a', []);
    const [first, second] = await listCampaigns(db());
    expect([first, second]).toMatchObject([{ id: older.id, name: '1999', players: 0 }, { id: newer.id }]);
    expect(first?.playedAt).toMatch(/^\d{4}-\d\d-\d\dT.*Z$/);
  });

  test('a damaged record is named', async () => {
    const { id, read } = await campaign();
    await db().update(records).set({ body: {} }).where(eq(records.campaign, id));
    await expect(read()).rejects.toThrow('record campaigns/campaign is damaged');
  });

  test('a campaign of a newer format is refused untouched', async () => {
    const { id, read } = await campaign();
    const newer = { format: FORMAT_VERSION + 1, body: { title: 'From the future' } };
    await db().update(records).set(newer).where(eq(records.campaign, id));
    await expect(read()).rejects.toThrow('saved by a newer release of Setpiece');
    expect(await db().select().from(records).where(eq(records.campaign, id))).toMatchObject([newer]);
  });

  test('a database of a newer format is refused at the start', async () => {
    await db()
      .update(installation)
      .set({ format: FORMAT_VERSION + 1 });
    await expect(reopen()).rejects.toThrow('The database was saved by a newer release');
    await expect(reopen(), 'and is still of that format').rejects.toThrow('newer release');
  });
});
