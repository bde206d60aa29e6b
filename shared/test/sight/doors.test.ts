import { expect, test } from 'vitest';
import { DOOR, House, MARA, row, scene, wall } from './house.ts';

test('a lock is learnt by trying it, and a kick against DC 10 breaks it for good', () => {
  const house = new House({ door: { locked: true } });
  const { id: door } = house.door;
  expect(house.view).toEqual(new House().view);
  house.mara({ do: 'use-door', door, open: true });
  expect([house.door.open, house.lines()]).toEqual([false, ['Mara Voss tries a door. It is locked.']]);
  house.dice = () => 2;
  house.mara({ do: 'kick-door', door });
  expect([house.door.open, house.cards().at(-1).against]).toEqual([false, { label: 'DC', value: 10 }]);
  house.dice = () => 15;
  house.mara({ do: 'kick-door', door });
  expect(house.door).toMatchObject({ open: true, broken: true });
  expect(house.send({ do: 'use-door', by: MARA, door, open: false }, 'ann').reason).toContain('no longer closes');
});

test('a secret door is one wall with its neighbours, and its id is no use', () => {
  const house = new House({ door: { secret: true, from: [10, 5.03], to: [10, 5.98] } });
  expect([house.view.doors, house.view.layouts[scene].walls]).toEqual([{}, [wall([10, 0], [10, 10])]]);
  const tried = [DOOR, 'door:10:5.03:10:5.98', 'none'].map((door) =>
    house.send({ do: 'use-door', by: MARA, door, open: true }, 'ann'),
  );
  expect(new Set(tried.map(({ reason }) => reason))).toEqual(new Set(['That door is not on the table.']));
});

test('a secret door that has been seen open stays known, and one that the GM reveals becomes so', () => {
  const [opened, revealed] = [1, 2].map(() => new House({ door: { secret: true } }));
  for (const open of [true, false]) opened.play({ do: 'set-door', door: DOOR, open });
  revealed.play({ do: 'set-door', door: DOOR, secret: false });
  expect(opened.lines()).toEqual(['A door opens.', 'A door closes.']);
  expect(revealed.lines()).toEqual(['A hidden door comes to light.']);
  for (const house of [opened, revealed]) {
    house.mara({ do: 'use-door', door: house.door.id, open: true });
    expect(house.state.doors[DOOR].open).toBe(true);
  }
});

test('a door that an unseen hand opens is told without a name', () => {
  const house = new House();
  const lurker = house.add('goon', [10, 5], { hidden: true });
  house.play({ do: 'use-door', by: lurker, door: DOOR, open: true });
  expect(house.lines()).toEqual(['A door opens.']);
});

test('a passable wall hides what is behind it, and is walked through', () => {
  const house = new House({ walls: [wall([5, 0], [5, 10], { av: 0, passable: true })] });
  const goon = house.add('goon', [1, 1]);
  expect(house.knows(goon)).toBe(false);
  house.mara({ do: 'move', path: row(5, 8, 4) });
  expect([house.state.creatures[MARA].at, house.knows(goon)]).toEqual([[4, 5], true]);
});
