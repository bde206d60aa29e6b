import { expect, test } from 'vitest';
import { content } from '../../src/game.ts';
import { exploredIn } from '../../src/rules/sight/explored.ts';
import { FIRST_SCENE, newCampaign } from '../../src/table/campaigns.ts';
import { Table } from '../table.ts';

const [hero] = content.heroes.keys();
const wall = (from, to) => ({ from, to, cover: 'total', av: 4 });

/** A walk past a row of deep slots. The far end of each is seen only from its mouth. */
function slotsSeenOnAWalk(side: number, steps: number) {
  const walls = Array.from({ length: steps + 3 }, (_, x) => wall([x, 0], [x, 29]));
  const scene = { name: 'Slots', columns: side, rows: side, visibility: 'good' };
  const layout = { walls, props: [], floors: [], lights: [], difficult: [] };
  const table = new Table(newCampaign('Slots', { scene, layout, doors: [] }));
  table.play({ do: 'add-hero', scene: FIRST_SCENE, hero, near: [0, 29] });
  const path = Array.from({ length: steps }, (_, step) => [step + 1, 29]);
  table.play({ do: 'move', by: hero, path });
  const explored = exploredIn(table.state, table.state.scenes[FIRST_SCENE]);
  return path.map(([x]) => explored.has([x, 0]));
}

test('a long walk on a large map looks around at every square', () => {
  expect(slotsSeenOnAWalk(70, 60)).not.toContain(false);
});

test('with a vast view it looks less and less often, but always on its first 16 steps and at its end', () => {
  const seen = slotsSeenOnAWalk(500, 80);
  expect([...seen.slice(0, 16), seen.at(-1)]).not.toContain(false);
  expect(seen.filter(Boolean).length).toBeLessThan(30);
});
