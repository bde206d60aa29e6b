import { expect, test } from 'vitest';
import {
  blankBuild,
  combatant,
  completeBuild,
  content,
  GM_SEAT,
  has,
  heroFileOf,
  newCampaign,
  readHeroFile,
  seatPlayer,
  summaryFor,
} from '../../src/game.ts';
import { Table } from '../table.ts';

const newTable = () => new Table(seatPlayer(newCampaign('Test'), 'ann', 'Ann').state);
const newest = (table) => combatant(table.world, `${table.lastId}.hero`);
const read = (text) => readHeroFile(new Blob([text]));
const lucky = { name: 'Lucky', bonuses: [{ to: 'saves', gives: 1 }] };

function exported() {
  const table = newTable();
  const build = completeBuild(content, { ...blankBuild(), class: 'leader', name: 'Zoë' });
  table.play({ do: 'make-hero', build }, 'ann');
  const { id: by } = newest(table);
  table.play({ do: 'write-feature', by, extra: lucky }, 'ann');
  table.play({ do: 'write-notes', by, notes: 'Owes <b>rent</b>.\nHates boats.' }, 'ann');
  table.play({ do: 'write-item', by, item: { is: 'kit', id: 'coin', name: 'Coin', properties: [] } }, 'ann');
  table.play({ do: 'adjust', target: by, extra: { ...lucky, name: 'Blessed' } });
  const hero = combatant(table.world, by);
  return { hero, file: heroFileOf(hero) };
}

const { hero, file } = exported();

test('a hero comes back from a file as they were, however it was saved', async () => {
  const text = JSON.stringify(file, undefined, 2);
  expect(await read(`\uFEFF${text.replaceAll('\n', '\r\n')}`)).toEqual(file);
  const table = newTable();
  table.play({ do: 'import-hero', file: await read(text) });
  const copy = newest(table);
  expect(copy.sheet).toEqual({ ...hero.sheet, id: copy.id, requested: undefined });
  expect(copy.now).toMatchObject({ name: 'Zoë', hp: hero.now.hp, gear: hero.now.gear });
});

test('a player plays the hero whom they import, and the GM hears what it brings', () => {
  const table = newTable();
  table.play({ do: 'import-hero', file }, 'ann');
  expect(table.state.seats.ann.heroes).toEqual([newest(table).id]);
  expect(newest(table).sheet.adjustments).toMatchObject([{ name: 'Blessed', off: true }]);
  expect(JSON.stringify(table.events.filter(({ to }) => to.includes(GM_SEAT)))).toContain('Lucky (Saves +1)');
});

test.each([
  ['{"format":', /^It is not JSON/],
  [' '.repeat(200_001), /^It is larger than/],
  [JSON.stringify({ ...file, version: 2 }), /^version: must be 1/],
  [JSON.stringify({ ...file, build: { ...file.build, level: 11 } }), /^build\.level: /],
  [JSON.stringify({ ...file, extras: [{ ...lucky, bonuses: [{ to: 'speed' }] }] }), /^extras\.0\.bonuses\.0\.gives: /],
  [JSON.stringify({ ...file, note: 'Misspelt' }), /"note"/],
])('a file of the wrong shape is refused with its field (%#)', async (text, fault) => {
  expect(await read(text)).toMatch(fault);
});

test.each([
  [{ build: { ...file.build, class: 'wizard' } }, /^build: .*There is no class “wizard”/],
  [{ build: { ...file.build, scores: { ...file.build.scores, str: 18 } } }, /^build: /],
  [{ build: completeBuild(content, { ...file.build, level: 2 }) }, /^build\.level: New heroes/],
  [{ build: { ...file.build, dice: { hitPoints: [{ level: 2, sides: 8, face: 8 }] } } }, /^build\.dice: /],
  [{ build: undefined }, /^build: It is missing/],
  [
    {
      build: undefined,
      written: heroFileOf({ name: 'Old', now: hero.now, sheet: { ...hero.sheet, build: undefined } }).written,
    },
    /^written: .*only the GM/,
  ],
  [{ gear: [{ item: 'laser', hands: 0 }] }, /^gear\.0: There is no item “laser”/],
  [{ gear: [1, 2].map((hands) => ({ item: 'knife', hands })) }, /^gear: It fills more than two hands/],
  [{ armor: 'knife' }, /^armor: /],
  [{ figures: { charm: { bonus: 9 } } }, /^figures\.charm\.bonus: /],
])('a file that does not fit the table is refused with its field (%#)', (changes, fault) => {
  const table = newTable();
  expect(table.send({ do: 'import-hero', file: { ...file, ...changes } }, 'ann').reason).toMatch(fault);
  expect(table.state.creatures).toEqual({});
});

test('a feat’s figures are edited within their bounds, and it can be switched off', () => {
  const feature = [...content.feats.values()].find(({ figures }) => figures);
  const [[figure, { label, max }]] = Object.entries(feature.figures);
  const { written } = heroFileOf({
    name: 'Old',
    now: hero.now,
    sheet: { ...hero.sheet, build: undefined, features: [feature.id] },
  });
  const table = newTable();
  table.play({ do: 'import-hero', file: { ...file, build: undefined, written } });
  const { id: by } = newest(table);
  const edit = { do: 'set-figure', by, feature: feature.id, figure };
  expect(table.send({ ...edit, value: max + 1 }).reason).toContain(label);
  table.play({ ...edit, value: max });
  expect(summaryFor({ self: combatant(table.world, by), feature })).toContain(`${label}: ${max}`);
  const holds = (on) =>
    table.play({ do: 'switch-feat', by, feat: feature.id, on }) && has(combatant(table.world, by), feature.id);
  expect([false, true].map(holds)).toEqual([false, true]);
});
