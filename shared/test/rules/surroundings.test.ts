import { expect, test } from 'vitest';
import { applyChanges, breathLeft, lacksAir, terrainOf } from '../../src/game.ts';
import { Staged, scene } from './staged.ts';

test('a blast that catches any square of a mount catches its rider', () => {
  const table = new Staged({ cast: { ann: { at: [1, 1] }, horse: { npc: 'horse', side: 'heroes', at: [2, 1] } } });
  table.play({ do: 'mount', by: 'ann', target: 'horse' });
  const before = table.who('horse').now.hp;
  const shape = { is: 'circle', centre: [4, 2], feet: 5 };
  table.play({ do: 'template', scene, shape, damage: { dice: '4', type: 'fire' } });
  expect([table.who('horse').now.hp, table.who('ann').now.hp]).toEqual([before - 4, 16]);
});

test('setting the breath of someone under water does not keep the air from them once out of it', () => {
  const table = new Staged({ map: { underwater: true }, cast: { ann: { at: [1, 1] } } });
  table.play({ do: 'set-air', target: 'ann', rounds: 2 });
  expect(breathLeft(table.who('ann'))).toBe(2);
  table.play({ do: 'edit-scene', scene, underwater: false });
  expect(lacksAir(table.who('ann'))).toBe(false);
});

test.each([2.1, 2.5, 2.9])('a crate in the next square is within reach, when aimed at %d across', (x) => {
  const table = new Staged({ cast: { ann: { at: [1, 1], str: 16, holding: ['sledgehammer'] } } });
  const record = { ...table.state.layouts[scene], props: [{ kind: 'crate', at: [2, 1], size: [1, 1] }] };
  table.state = applyChanges(table.state, [{ kind: 'layouts', id: scene, record }]);
  table.rolling(2).play({ do: 'smash', by: 'ann', with: 'sledgehammer', at: [x, 1.5] }, 'ann');
  expect(terrainOf(table.world, scene).props).toEqual([]);
});
