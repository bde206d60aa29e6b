import { readFileSync } from 'node:fs';
import { contentWith, LIMITS, PACK_FILE, PACKS } from '@setpiece/shared';
import { packOf, packSchema } from '@setpiece/shared/library';
import { expect, test } from 'vitest';
import { EXAMPLE_PACK as example } from '../../shared/test/example-pack.ts';
import { Staged, scene } from '../../shared/test/rules/staged.ts';
import { readPackFile } from '../src/library/read-pack-file.ts';

const text = JSON.stringify(example, undefined, 2);
const [boss] = example.npcs;
const staged = () => new Staged({ cast: { ann: { at: [1, 1] } } });
const read = (file) => readPackFile(new Blob([JSON.stringify(file)]));
const importing = (file, clashes) => ({ do: 'import-pack', file, clashes });
const bossesIn = (table) => Object.values(table.state.copies).flatMap(({ block }) => block?.hp ?? []);

test('the published schema is current (run `pnpm schema`)', () => {
  expect(JSON.parse(readFileSync(new URL('../../docs/pack.schema.json', import.meta.url), 'utf8'))).toEqual(
    packSchema(),
  );
});

test('the manual’s example imports, plays, exports unchanged, and is kept from players', async () => {
  const table = staged();
  table.play(importing(await read(example)));
  const copies = Object.values(table.state.copies);
  expect({ ...packOf(copies), $schema: example.$schema }).toEqual(example);
  expect(table.seenBy('ann')).not.toMatch(/Dock Boss|Harbor Pass|Loose Crates|Swinging Crane/);
  table.play({ do: 'add-npc', scene, npc: copies.find(({ is }) => is === 'npc').id, near: [5, 5] });
  expect(Object.values(table.state.creatures).find(({ name }) => name === 'Dock Boss').hp).toBe(30);
});

test('everything in the catalogue and its packs goes through a file', async () => {
  const { npcs, items, vehicles, perils, complications } = contentWith(PACKS);
  const shelves = { npcs, items, vehicles, perils, complications };
  for (const [shelf, entries] of Object.entries(shelves)) {
    const table = staged();
    const all = [...entries.values()].map((entry) => entry.complication ?? entry);
    const file = await read({ format: PACK_FILE.format, version: 1, [shelf]: all });
    expect(file).toHaveProperty(shelf);
    table.play(importing(file));
    expect(table.send(importing(await read(packOf(Object.values(table.state.copies))))).reason).toBe(
      'There is nothing new to import.',
    );
  }
});

test.each([
  [{ npcs: [boss, boss, { ...boss, defense: undefined }] }, 'npcs[2].defense: is missing'],
  [{ npcs: [{ ...boss, armour: {} }] }, 'npcs[0].armour: is not a known field'],
  [
    { npcs: [{ ...boss, attacks: [{ ...boss.attacks[0], damage: 'lots' }] }] },
    'npcs[0].attacks[0].damage: is not dice',
  ],
  [{ format: 'setpiece-hero' }, 'so this is no pack file'],
  [{ version: 2 }, 'needs a newer Setpiece'],
  [{ npcs: Array(LIMITS.copies).fill({ ...boss, name: '語'.repeat(60) }) }, 'a pack holds at most 250 KB'],
])('a bad file is refused with its place (%#)', async (change, fault) => {
  expect(await read({ ...example, ...change })).toContain(fault);
});

test('a BOM and CRLF change nothing, and other bytes are refused', async () => {
  const readBytes = (bytes) => readPackFile(new Blob([bytes]));
  expect(await readBytes(`\uFEFF${text.replaceAll('\n', '\r\n')}`)).toEqual(example);
  expect(await readBytes(Buffer.from(text.replace('Dock', 'Café'), 'latin1'))).toContain('not UTF-8');
  expect(await readBytes(text.slice(0, -1))).toContain('not JSON');
  expect(await readBytes(text.padEnd(PACK_FILE.bytes + 1))).toContain('larger than');
});

test.each([
  [{ npcs: [boss, { ...boss, traits: ['pack-tactics', 'wings'] }] }, 'npcs[1].traits[1]: There is no trait “wings”.'],
  [{ npcs: [{ ...boss, equipment: ['wand'] }] }, 'npcs[0].equipment[0]: There is no item “wand”.'],
  [{ items: [{ ...example.items[0], wieldedAs: 'wand' }] }, 'items[0].wieldedAs: There is no item “wand”.'],
  [{ perils: [{ ...example.perils[0], resolution: { salvage: 'wand' } }] }, 'perils[0]: There is no item “wand”.'],
  [
    { complications: [{ ...example.complications[0], kind: 'challenge' }] },
    'complications[0]: A hazard calls for a save, and a challenge for a check.',
  ],
])('one bad entry keeps the whole file out (%#)', (change, reason) => {
  const table = staged();
  expect(table.send(importing({ ...example, ...change })).reason).toBe(reason);
  expect(table.state.copies).toEqual({});
});

test.each([
  ['keep-mine', [30]],
  ['replace', [99]],
  ['keep-both', [30, 99]],
])('a namesake waits for the GM’s choice, %s, which doubles nothing and can be undone', (choice, hitPoints) => {
  const table = staged();
  table.play(importing(example));
  const before = table.state.copies;
  const later = { ...example, npcs: [{ ...boss, hp: 99 }], items: [{ ...example.items[0], name: 'Gate Key' }] };
  expect(table.send(importing(later)).reason).toBe(
    'npcs[0]: The campaign has another Dock Boss. Choose which to keep.',
  );
  table.play(importing(later, choice));
  const action = table.lastId;
  expect(table.send(importing(later, choice)).reason).toBe('There is nothing new to import.');
  expect(bossesIn(table).sort()).toEqual(hitPoints);
  table.play({ do: 'undo', action });
  expect(table.state.copies).toEqual(before);
});

test('a file that would pass the limit on copies is refused whole', () => {
  const items = Array.from({ length: LIMITS.copies }, (_, at) => ({ ...example.items[0], name: `Pass ${at}` }));
  expect(staged().send(importing({ ...example, items })).reason).toContain('503 copies');
});
