import { campaignOf, contentWith, GM_SEAT, PACKS, viewFor } from '@setpiece/shared';
import { expect, test } from 'vitest';
import { EXAMPLE_PACK } from '../../shared/test/example-pack.ts';
import { Staged } from '../../shared/test/rules/staged.ts';
import { situationOf } from '../src/battle/tools/situation.ts';
import { findingsFor } from '../src/search/everything.ts';
import { finderOf } from '../src/search/finding.ts';

function staged() {
  const table = new Staged({ cast: { ann: { at: [1, 1], holding: ['9mm-pistol'] } } });
  for (const pack of PACKS) table.play({ do: 'set-pack', pack, on: false });
  table.play({ do: 'import-pack', file: EXAMPLE_PACK });
  return table;
}

function findings({ state }, seatId, selected) {
  const seat = state.seats[seatId];
  const view = viewFor(state, seatId);
  return findingsFor(situationOf(view, seat, view.scenes[campaignOf(view).scene], { selected, ruling: {} }));
}

const find = finderOf(findings(staged(), GM_SEAT, 'ann'));

test.each([
  ['cover', 'Cover', undefined],
  ['supressive', 'Suppressive fire', undefined],
  ['save armor', 'Armor saves', undefined],
  ['4 goons', 'Goon', 'Add 4 × Goon to the scene'],
  ['dock bos', 'Dock Boss', 'Add Dock Boss to the scene'],
  ['harbor', 'Harbor Pass', 'Give it to ann'],
  ['loose crates', 'Loose Crates', 'Add Loose Crates to the scene'],
  ['weak poison', 'Weak Poison', 'Expose ann'],
  ['blinded', 'Blinded', 'Set it on ann'],
  ['exhaustion', 'Exhaustion', 'Set level 1 on ann'],
  ['pause', 'Pause the game', 'Pause the game'],
])('“%s” finds %s first', (typed, name, label) => {
  const { found, count } = find(typed);
  expect([found[0].name, found[0].action?.(count)?.label]).toEqual([name, label]);
});

test('every result has whole facts, and a pack’s are found only while it is on', () => {
  const table = staged();
  const [{ name }] = contentWith(['toolkit']).packs.get('toolkit').npcs;
  expect(findings(table, GM_SEAT).map((one) => one.name)).not.toContain(name);
  table.play({ do: 'set-pack', pack: 'toolkit', on: true });
  const all = findings(table, GM_SEAT, 'ann');
  expect(all.map((one) => one.name)).toContain(name);
  const shown = all.map((one) => JSON.stringify([one.name, one.facts(), one.action?.(1)?.label]));
  expect(shown.filter((text) => /undefined|\[object|NaN/.test(text))).toEqual([]);
});

test('a player finds rules and their own commands, and nothing of the GM’s', () => {
  const all = findings(staged(), 'ann');
  const kinds = new Set(all.map(({ kind }) => kind));
  for (const kind of ['NPC', 'Trait', 'Trap', 'Poison', 'Complication', 'Scene']) expect(kinds).not.toContain(kind);
  expect(all.filter(({ name }) => /Harbor Pass|Pause the game|Your content/.test(name))).toEqual([]);
  expect(all.map(({ name }) => name)).toEqual(expect.arrayContaining(['Cover', 'Hide', 'Open the sheet']));
  const handedOut = all.filter(({ kind }) => ['Weapon', 'Vehicle', 'Condition'].includes(kind));
  expect(handedOut.flatMap(({ action }) => action(1) ?? [])).toEqual([]);
});
