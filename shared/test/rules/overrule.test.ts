import { expect, test } from 'vitest';
import { defineFeature } from '../../src/engine/features/hooks.ts';
import { rollSave } from '../../src/rules/rolls/checks.ts';
import { content } from '../scenario/content.ts';
import { Staged, scene } from './staged.ts';

const cast = { ann: { at: [1, 1], holding: ['9mm-pistol'] }, goon: { npc: 'goon', at: [2, 1] } };
const overrule = (table, action, ruling) => table.play({ do: 'overrule', action, ruling });

test('an overruled move still ends when an opportunity attack drops the mover', () => {
  const table = new Staged({ cast: { ...cast, ann: { at: [1, 1], hp: 2 } }, order: ['ann', 'goon'] });
  table.play({ do: 'move', by: 'ann', path: [[0, 1]] }, 'ann');
  const action = table.lastId;
  table.rolling(5).answer('goon', { take: true });
  expect(table.who('ann').now.at).toEqual([0, 1]);
  overrule(table, action, { bonus: 5 });
  table.rolling(4).answer('goon', { take: true });
  expect(table.who('ann').now).toMatchObject({ hp: 0, at: [1, 1] });
});

test('a reaction that a standing answer refused can be offered late', () => {
  const table = new Staged({ cast, order: ['goon', 'ann'] });
  table.play({ do: 'set-standing', by: 'ann', offer: 'opportunity-attack', answer: 'never' }, 'ann');
  table.play({ do: 'move', by: 'goon', path: [[3, 1]] });
  expect(table.prompt).toBeUndefined();
  overrule(table, table.lastId, { askAgain: true });
  table.rolling(19, 3).answer('ann', { take: true }, 'ann');
  expect(table.who('goon').now).toMatchObject({ hp: 23, at: [3, 1] });
});

test('the ruling falls on the first attack roll, though a save came before it', () => {
  const table = new Staged({ cast: { ...cast, goon: { npc: 'goon', at: [5, 1] } }, order: ['ann', 'goon'] });
  const startled = defineFeature('effect')('Startled', 'Saves whenever another steps.', {
    onOtherStep: ({ play, self }) => rollSave(play, self, { ability: 'wis' }),
  });
  content.features.set(startled.id, startled);
  table.play({ do: 'edit-npc', target: 'goon', block: { ...content.npcs.get('goon'), traits: [startled.id] } });
  table.play({ do: 'place', target: 'ann', at: [4, 1] });
  table.play({ do: 'set-standing', by: 'goon', offer: 'opportunity-attack', answer: 'always' });
  table.rolling(9, 2, 9).play(
    {
      do: 'move',
      by: 'ann',
      path: [
        [4, 2],
        [3, 2],
      ],
    },
    'ann',
  );
  table.events = [];
  overrule(table, table.lastId, { bonus: 1 });
  const totals = table.events.flatMap(({ card }) => (card.is === 'roll' ? [[card.kind, card.total]] : []));
  expect(totals).toEqual([
    ['save', 8],
    ['attack', 7],
    ['save', 8],
  ]);
});

test('one creature’s save against the GM’s template can be overruled', () => {
  const table = new Staged({ cast });
  const save = { ability: 'dex', dc: 10 };
  table
    .rolling(9, 9)
    .play({ do: 'template', scene, shape: { is: 'named', caught: ['ann', 'goon'] }, save, condition: { is: 'prone' } });
  overrule(table, table.lastId, { roller: 'goon', bonus: 1 });
  expect([table.who('ann').now.effects.length, table.who('goon').now.effects.length]).toEqual([1, 0]);
});

test('the GM can have a die rerolled, and a second physical die is asked for', () => {
  const table = new Staged({ cast, options: { physicalDice: 'heroes' } }).rolling();
  table.play({ do: 'check', by: 'ann', ability: 'str' }, 'ann');
  let action = table.lastId;
  table.answer('ann', { take: true, faces: [4] }, 'ann');
  overrule(table, action, { mode: 'advantage' });
  action = table.lastId;
  table.answer('ann', { take: true, faces: [6] }, 'ann');
  expect(table.lastRoll.faces).toEqual([4, 6]);
  overrule(table, action, { reroll: true });
  table.answer('ann', { take: true, faces: [17] }, 'ann');
  expect(table.lastRoll.faces).toEqual([17, 6]);
});

test('a second overrule leaves the first on its own creature', () => {
  const table = new Staged({ cast });
  const shape = { is: 'named', caught: ['ann', 'goon'] };
  table
    .rolling(5, 5)
    .play({ do: 'template', scene, shape, save: { ability: 'dex', dc: 10 }, condition: { is: 'prone' } });
  overrule(table, table.lastId, { roller: 'ann', bonus: 10 });
  overrule(table, table.lastId, { roller: 'goon', mode: 'normal' });
  expect([table.who('ann').now.effects.length, table.who('goon').now.effects.length]).toEqual([0, 1]);
  overrule(table, table.lastId, { roller: 'ann', bonus: 0 });
  expect(table.who('ann').now.effects).toHaveLength(1);
});

test('each reroll is a new die, and stands through a later overrule', () => {
  const table = new Staged({ cast }).rolling(2, 3, 18);
  table.play({ do: 'check', by: 'ann', ability: 'str' });
  const totals = [{ reroll: true }, { reroll: true }, { bonus: 1 }].map((ruling) => {
    overrule(table, table.lastId, ruling);
    return table.lastRoll.total;
  });
  expect(totals).toEqual([3, 18, 19]);
});

test('an attack that is allowed through total cover meets three-quarters cover', () => {
  const walls = [{ from: [2, 0], to: [2, 40], cover: 'total', av: 4, transparent: true }];
  const table = new Staged({ cast: { ...cast, goon: { npc: 'goon', at: [6, 1] } }, map: { walls } }).rolling(18, 5);
  table.play({ do: 'attack', by: 'ann', with: '9mm-pistol', target: 'goon', ruling: { allow: true } });
  expect(table.lastRoll).toMatchObject({ cover: 'three-quarters', total: 20, verdict: { success: true } });
});

test('a player’s standing answer does not take a choice from the GM', () => {
  const table = new Staged({
    cast: { ...cast, goon: { npc: 'goon', at: [8, 1] }, bo: { at: [9, 1] }, cy: { at: [8, 2] } },
  });
  table.play({ do: 'set-standing', by: 'ann', offer: 'stray-shot', answer: 'never' }, 'ann');
  table.rolling(1, 5).play({ do: 'attack', by: 'ann', with: '9mm-pistol', target: 'goon' }, 'ann');
  table.answer('ann', { take: true, with: 'cy' });
  expect([table.who('bo').now.hp, table.who('cy').now.hp]).toEqual([20, 15]);
});
