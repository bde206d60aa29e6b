import { describe, expect, test } from 'vitest';
import { GLARE } from '../src/content/npcs/traits/mummies.ts';
import { combatant, content, idOf, StatBlock, sees } from '../src/game.ts';
import { fullBreathOf } from '../src/rules/harm/breath.ts';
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
    const known = ['any', ...glares, ...block.attacks.flatMap(({ id, kind }) => [id, kind])];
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
