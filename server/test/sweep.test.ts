import { readdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { applyChanges, GM_SEAT, HOSTING_LIMITS, newCampaign } from '@setpiece/shared';
import { sql } from 'drizzle-orm';
import { PgliteDatabase } from 'drizzle-orm/pglite';
import { expect, test } from 'vitest';
import { keepBackup } from '../src/archive/backups.ts';
import { dumpTables } from '../src/archive/dump.ts';
import { rowsIn } from '../src/archive/rows.ts';
import { purgeExpired, sweepPictures } from '../src/archive/sweep.ts';
import { newId } from '../src/random.ts';
import { createCampaign, DAY, setDeleted } from '../src/storage/campaigns.ts';
import { appendLog } from '../src/storage/log.ts';
import { savePoint } from '../src/storage/restore-points.ts';
import { Table } from '../src/table/table.ts';
import { emptyFolder, onBothDatabases } from './support/storage.ts';

const later = (days: number) => new Date(Date.now() + days * DAY);
const GRACE = HOSTING_LIMITS.daysForUnusedPictures;

onBothDatabases((storage) => {
  const save = (text = newId()) =>
    storage().pictures.withScratch((scratch) => storage().pictures.saveSmall(Buffer.from(text), scratch));
  const isKept = (file: string) => readdirSync(storage().pictures.folder).some((name) => name.startsWith(file));
  const isKeptAfter = async (days: number, file: string) => {
    await sweepPictures(storage(), later(days));
    return isKept(file);
  };
  const create = () => createCampaign(storage().database, newCampaign('Night shift'));
  const tableOf = (campaign: string) => new Table(storage().database, campaign);
  async function show(campaign: string, picture?: string) {
    const [id, command] = [newId(), { do: 'write-handout', title: 'Clue', picture }];
    expect(await tableOf(campaign).run(GM_SEAT, { id, command })).toEqual({ is: 'done' });
    return campaign;
  }
  async function purge(campaign: string) {
    await storage().database.write((tx) => setDeleted(tx, campaign, true));
    await purgeExpired(storage(), later(HOSTING_LIMITS.daysAfterDeleting + 1));
  }
  async function orphan(text?: string) {
    const file = await save(text);
    await purge(await show(await create(), file));
    return file;
  }

  test('the pictures of a campaign that is gone for good follow it some days later, tiles and all', async () => {
    const file = await orphan();
    writeFileSync(join(storage().pictures.folder, `${file}.80.tiles`), '');
    expect([await isKeptAfter(GRACE - 1, file), await isKeptAfter(GRACE + 1, file)]).toEqual([true, false]);
  });

  test('an upload that is never used counts against its campaign for a day, and then goes too', async () => {
    const [campaign, file, { claims }] = [await create(), await save(), storage().pictures];
    await claims.add(campaign, file, 'ann');
    expect([await isKeptAfter(0.9, file), await claims.portraitsOf(campaign, 'ann')]).toEqual([true, 1]);
    expect([await isKeptAfter(1.1, file), await claims.portraitsOf(campaign, 'ann')]).toEqual([true, 0]);
    expect(await isKeptAfter(GRACE + 1, file)).toBe(false);
  });

  test.each([
    ['another campaign', async (file) => show(await create(), file)],
    [
      'a campaign that can still be brought back',
      async (file) => {
        const campaign = await show(await create(), file);
        await storage().database.write((tx) => setDeleted(tx, campaign, true));
      },
    ],
    [
      'an undo copy',
      async (file) => {
        const table = tableOf(await show(await create(), file));
        const [handout] = Object.keys((await table.read()).handouts);
        await table.run(GM_SEAT, { id: newId(), command: { do: 'discard-handout', handout } });
        expect((await table.read()).handouts).toEqual({});
      },
    ],
    [
      'a restore point',
      async (file) => {
        const record = { id: 'clue', title: 'Clue', picture: file, to: [] };
        const [campaign, then] = [
          await create(),
          applyChanges(newCampaign('Then'), [{ kind: 'handouts', id: 'clue', record }]),
        ];
        await storage().database.write((tx) => savePoint(tx, campaign, then, { name: 'Then', automatic: false }));
      },
    ],
    ['a campaign of another database on the same folder', (file) => storage().pictures.claims.add('elsewhere', file)],
  ])('a picture stays for %s', async (_, hold) => {
    const file = await orphan();
    await hold(file);
    expect(await isKeptAfter(100, file)).toBe(true);
  });

  test('a picture that no campaign here ever had stays', async () => {
    expect(await isKeptAfter(100, await save())).toBe(true);
  });

  test('a picture that has just been uploaded again stays, though nothing has claimed it yet', async () => {
    const file = await orphan('again');
    for (const name of [`claims/released/${file}`, `${file}.webp`])
      utimesSync(join(storage().pictures.folder, name), later(-100), later(-100));
    await save('again');
    expect(await isKeptAfter(0, file)).toBe(true);
  });

  test('a picture stays while a backup names it, or one cannot be read', async () => {
    const file = await save();
    const campaign = await show(await create(), file);
    const backup = await keepBackup(storage(), 'hourly');
    await purge(campaign);
    expect(await isKeptAfter(100, file)).toBe(true);
    writeFileSync(backup, 'damaged');
    await expect(isKeptAfter(100, file)).rejects.toThrow('no picture is removed');
    expect(isKept(file)).toBe(true);
    rmSync(backup);
    expect(await isKeptAfter(100, file)).toBe(false);
  });

  test('a dump is whole, in order and of one moment, and commands are saved while it is written', async () => {
    const [campaign, { database }] = [await create(), storage()];
    const lines = Array.from({ length: 2000 }, (_, count) => `${count}`.padEnd(((count * 37) % 9) * 40, '.'));
    const events = lines.map((line) => ({ action: 'told', to: [GM_SEAT], card: { is: 'line', text: [line] } }));
    await database.write((tx) => appendLog(tx, campaign, 0, events));
    const own = sql`where campaign = ${campaign}`;
    const folder = emptyFolder();
    const dumping = dumpTables(database.sql, { log: sql`${own} order by position`, deeds: own }, folder);
    while (readdirSync(folder).length === 0) await setImmediate();
    await show(campaign);
    // On PostgreSQL the two race, on connections of their own.
    if (database.sql instanceof PgliteDatabase) expect(readdirSync(folder)).toEqual(['log.jsonl']);

    const rowsOfTable = async (table: string) => (await Readable.from(rowsIn(await dumping, table)).toArray()).flat();
    expect((await rowsOfTable('log')).map(({ body }) => body.text[0])).toEqual(lines);
    expect(await rowsOfTable('deeds')).toEqual([]);
  });
});
