import { expect, test } from 'vitest';
import { campaignOf, describeSpan, describeTime, newCampaign, timeNow, viewFor, worldOf } from '../../src/game.ts';
import { Table } from '../table.ts';

test('a pack is in the catalogue only while it is on', () => {
  const table = new Table(newCampaign('Test'));
  expect([...table.world.content.packs.keys()]).toEqual([]);
  table.play({ do: 'set-pack', pack: 'toolkit', on: true });
  expect([...table.world.content.packs.keys()]).toEqual(['toolkit']);
  table.play({ do: 'set-pack', pack: 'toolkit', on: false });
  expect([...table.world.content.packs.keys()]).toEqual([]);
});

test('rests move the clock, which players see', () => {
  const table = new Table(newCampaign('Test'));
  const { scene } = campaignOf(table.state);
  for (const kind of ['short', 'long', 'long']) table.play({ do: 'rest', scene, kind });
  expect(describeTime(timeNow(worldOf(viewFor(table.state, 'anyone'))))).toBe('Day 2, 01:00');
  expect(describeSpan(1561)).toBe('1 day, 2 hours, 1 minute');
});
