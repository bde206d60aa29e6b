import { expect, test } from 'vitest';
import { applyChanges, terrainOf, viewFor } from '../../src/game.ts';
import { Staged, scene } from './staged.ts';

const goon = { npc: 'goon', at: [8, 1] };

test('an NPC’s charge is secret until it goes off', () => {
  const table = new Staged({ cast: { ann: { at: [6, 1] }, goon } });
  table.play({ do: 'give', target: 'goon', item: 'c4' });
  const before = table.seenBy('ann');
  table.play({ do: 'plant', by: 'goon', with: 'c4', at: [7, 1] });
  const [device] = Object.keys(table.state.devices);
  expect(table.seenBy('ann')).toBe(before);
  expect(table.send({ do: 'disable', by: 'ann', device }, 'ann').reason).toBe('That device is not on the table.');
  table.play({ do: 'place', target: 'goon', at: [20, 1] });
  table.play({ do: 'set-off', by: 'goon', device });
  table.rolling(2, 2, 2, 2, 14).answer('ann', { take: false }, 'ann');
  expect([table.who('ann').now.hp, table.state.devices]).toEqual([12, {}]);
});

test('a sharp-eyed hero stops short of a hidden trap, and can disable it', () => {
  const table = new Staged({ cast: { ann: { at: [1, 1], wis: 20 } } });
  table.play({ do: 'place-device', scene, item: 'caltrops', at: [5, 1] });
  table.play(
    {
      do: 'move',
      by: 'ann',
      path: [
        [2, 1],
        [3, 1],
        [4, 1],
        [5, 1],
      ],
    },
    'ann',
  );
  const [device] = Object.keys(viewFor(table.state, 'ann').devices);
  expect(table.who('ann').now.at).toEqual([3, 1]);
  table.play({ do: 'move', by: 'ann', path: [[4, 1]] }, 'ann');
  table.rolling(10).play({ do: 'disable', by: 'ann', device }, 'ann');
  expect(table.who('ann').now.gear.map(({ item }) => item)).toEqual(['caltrops']);
});

test('a door is smashed as one piece', () => {
  const table = new Staged({ cast: { ann: { at: [2, 1], holding: ['fire-axe'] } } });
  const record = { id: 'door', scene, from: [3, 1], to: [3, 3], av: 1, open: false };
  table.state = applyChanges(table.state, [{ kind: 'doors', id: 'door', record }]);
  table.rolling(2).play({ do: 'smash', by: 'ann', with: 'fire-axe', at: [3, 1.5] }, 'ann');
  expect(terrainOf(table.world, scene).doors).toEqual([]);
});

test('with no map, neither stated ranges nor an area give away a hidden NPC', () => {
  const table = new Staged({ cast: { ann: { at: [1, 1] }, lurker: goon }, map: { mapless: true } });
  table.play({ do: 'edit-creature', target: 'lurker', hidden: true });
  table.play({ do: 'state-range', target: 'ann', from: 'lurker', feet: 10 });
  table.play({
    do: 'template',
    scene,
    shape: { is: 'named', caught: ['ann', 'lurker'] },
    condition: { is: 'prone' },
    dive: true,
  });
  expect(table.seenBy('ann')).not.toContain('lurker');
});

test('a player steers a mount whose stat block they cannot see', () => {
  const table = new Staged({
    cast: { ann: { at: [1, 1] }, horse: { npc: 'horse', side: 'heroes', at: [2, 1] } },
    order: ['ann', 'horse'],
  });
  const eastward = (squares) => Array.from({ length: squares }, (_, step) => [3 + step, 1]);
  table.play({ do: 'mount', by: 'ann', target: 'horse' }, 'ann');
  expect(table.send({ do: 'move', by: 'ann', path: eastward(13) }, 'ann').is).toBe('refused');
  table.play({ do: 'move', by: 'ann', path: eastward(12) }, 'ann');
  table.play({ do: 'dismount', by: 'ann' }, 'ann');
  expect([table.who('horse').now.at, table.who('ann').now.riding]).toEqual([[14, 1], undefined]);
});

test('an NPC’s attack on a hidden ally does not name it', () => {
  const table = new Staged({ cast: { ann: { at: [1, 1] }, goon, lurker: { ...goon, at: [9, 1] } } });
  table.play({ do: 'edit-creature', target: 'lurker', hidden: true });
  table.rolling(2).play({ do: 'attack', by: 'goon', with: 'unarmed-strike', target: 'lurker' });
  expect(table.seenBy('ann')).not.toContain('lurker');
});
