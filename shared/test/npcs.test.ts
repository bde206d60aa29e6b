import { describe, expect, test } from 'vitest';
import { GLARE } from '../src/content/npcs/traits/mummies.ts';
import { Paused, Play } from '../src/engine/play.ts';
import {
  BLANK_TAPE,
  combatant,
  content,
  costOf,
  encounterIn,
  idOf,
  optionsFor,
  planAttack,
  StatBlock,
  sees,
  viewFor,
  worldOf,
} from '../src/game.ts';
import { offer } from '../src/rules/creatures/uses.ts';
import { fullBreathOf } from '../src/rules/harm/breath.ts';
import { Staged } from './rules/staged.ts';
import { SCENE, stage } from './scenario/stage.ts';
import { Table } from './table.ts';

const blocks = [...content.npcs.values()];

test('the catalogue holds all 125 stat blocks and 44 variants', () => {
  expect(blocks).toHaveLength(125 + 44);
});

describe.each(blocks.map((block) => [block.name, block]))('%s', (_, { icon: __, ...block }) => {
  test('is a valid stat block, with the id of its name', () => {
    expect(StatBlock.parse(block)).toEqual(block);
    expect(block.id).toBe(idOf(block.name));
    expect(new Set(block.roles).size).toBe(block.roles.length);
  });

  test('names only traits, riders, equipment and attacks that exist', () => {
    const features = [...block.traits, ...block.attacks.flatMap(({ riders }) => riders)];
    expect(features.filter((id) => !content.features.has(id))).toEqual([]);
    expect((block.equipment ?? []).filter((id) => !content.items.has(id))).toEqual([]);

    const glares = block.traits.some((id) => id.startsWith(GLARE)) ? [GLARE] : [];
    const known = ['any', 'suppress', ...glares, ...block.attacks.flatMap(({ id, kind }) => [id, kind])];
    expect((block.multiattack ?? []).flat(2).filter((id) => !known.includes(id))).toEqual([]);
  });
});

test.each([
  ['mummy', 58],
  ['mummy-lord', 137],
  ['pig', 11],
  ['bounty-hunter', 84],
])('%s has the hit points that its errata settle on', (id, hp) => {
  expect(content.npcs.get(id).hp).toBe(hp);
});

test('an octopus inks only under water, and then dashes as a bonus action', () => {
  const cast = { octopus: { npc: 'octopus-giant', at: [2, 5] }, ann: { at: [9, 5] } };
  const table = new Table(stage({ cast, order: ['octopus', 'ann'] }));
  const ink = { do: 'use', by: 'octopus', feature: 'ink-cloud' };
  const isSeen = () => sees(combatant(table.world, 'ann'), combatant(table.world, 'octopus'));
  expect(table.send(ink).is).toBe('refused');
  table.play({ do: 'edit-scene', scene: SCENE, underwater: true });
  expect(isSeen()).toBe(true);
  table.play(ink);
  expect(isSeen()).toBe(false);
  table.play({ do: 'dash', by: 'octopus' });
  expect(table.state.creatures.octopus.spent).toMatchObject({ bonus: true, dashes: 1 });
});

test.each([
  ['soldier', 2],
  ['soldier-special-forces', 4],
  ['alligator', 15],
])('%s holds its breath for %i minutes', (npc, minutes) => {
  const { world } = new Table(stage({ cast: { diver: { npc } } }));
  expect(fullBreathOf(combatant(world, 'diver'))).toBe(minutes * 10);
});

test('a player can aim for the head, knowing no other trait of the zombie', () => {
  const table = new Staged({
    cast: { ann: { holding: ['9mm-pistol'] }, zombie: { npc: 'zombie', at: [5, 0], hp: 1 } },
  });
  const known = worldOf(viewFor(table.state, 'ann'));
  expect(known.state.sheets.zombie.traits).toEqual(['aim-for-the-head']);
  const shot = { target: 'zombie', with: '9mm-pistol' };
  expect(optionsFor(planAttack(combatant(known, 'ann'), shot)).map(({ id }) => id)).toContain('aim-for-the-head');
  table.rolling(15, 15, 1).play({ do: 'attack', by: 'ann', ...shot, using: ['aim-for-the-head'] }, 'ann');
  expect(table.state.creatures.zombie.status).toBe('dead');
});

test('players can tell which of a creature’s slots is current, also when the GM steps back', () => {
  const cast = { count: { npc: 'vampire-ancient' }, ann: { at: [9, 5] } };
  const table = new Staged({ cast, order: ['count', 'ann', 'count'] });
  const placeAfter = (step) => {
    table.play({ do: step, scene: SCENE });
    const { order, turn, nth } = encounterIn(worldOf(viewFor(table.state, 'ann')), SCENE);
    return order.findIndex((slot) => slot.creature === turn && slot.nth === nth);
  };
  const steps = ['next-turn', 'next-turn', 'next-turn', 'step-back', 'next-turn', 'next-turn'];
  expect(steps.map(placeAfter)).toEqual([1, 2, 0, 2, 0, 1]);
});

test('Cuff ’Em costs the action, and nothing within a Multiattack', () => {
  const table = new Staged({ cast: { cop: { npc: 'police-officer' }, ann: { at: [1, 0] } }, order: ['cop', 'ann'] });
  const cost = () => costOf(table.who('cop'), { do: 'use', by: 'cop', feature: 'cuff-em-12', target: 'ann' });
  expect(cost()).toBe('action');
  table.rolling(15, 2).play({ do: 'grapple', by: 'cop', target: 'ann' });
  expect(cost()).toBe('free');
});

test('a feature cannot ask a question unless it is marked optional', () => {
  const play = new Play(stage({ cast: { ann: {} } }), content, 'deed', BLANK_TAPE, () => 1);
  const offering = (id) => () =>
    offer(play, { self: combatant(play, 'ann'), feature: content.features.get(id) }, 'Now?');
  expect(offering('terrify')).toThrow(Paused);
  expect(offering('nightvision')).toThrow('not marked optional');
});
