import { expect, test } from 'vitest';
import { Staged, scene } from './staged.ts';

test('a long name that is cut to take its number keeps whole characters', () => {
  const table = new Staged({ cast: { ann: { at: [1, 1] } } });
  const stem = 'x'.repeat(55);
  table.play({ do: 'add-npc', scene, npc: 'goon', near: [4, 4], count: 2, name: `${stem}🙂🙂` });
  expect(Object.values(table.state.creatures).map(({ name }) => name)).toEqual(
    expect.arrayContaining([`${stem} 1`, `${stem} 2`]),
  );
});
