import { expect, test } from 'vitest';
import { combatant, encounterIn, has, planAttack, viewFor, worldOf } from '../../src/game.ts';
import { Staged, scene } from './staged.ts';

function fight() {
  const cast = { ann: { at: [1, 1], carrying: ['smoke-grenade'] }, bob: { at: [1, 3] }, cat: { at: [1, 5] } };
  const table = new Staged({ cast, order: ['ann', 'bob', 'cat'] });
  const next = () => {
    table.play({ do: 'next-turn', scene });
    const { turn, round } = encounterIn(table.world, scene);
    return `${table.who(turn).name} ${round}`;
  };
  return { table, next };
}

test('leaving and rejoining gives no second turn in the round', () => {
  const { table, next } = fight();
  next();
  table.play({ do: 'leave-combat', target: 'ann' });
  table.rolling(1).play({ do: 'join-combat', target: 'ann' });
  expect([next(), next(), next(), next()]).toEqual(['cat 1', 'bob 2', 'cat 2', 'ann 2']);
});

test('reordering in mid-round skips and repeats nobody', () => {
  const { table, next } = fight();
  next();
  table.play({ do: 'reorder', target: 'cat', place: 0 });
  table.play({ do: 'reorder', target: 'ann', place: 2 });
  expect([next(), next(), next(), next()]).toEqual(['cat 1', 'cat 2', 'bob 2', 'ann 2']);
});

test('a turn does not end twice when the one after it is removed during a step back', () => {
  const { table, next } = fight();
  table.play({ do: 'set-condition', target: 'ann', condition: 'sickened', level: 1, turns: 1 });
  next();
  table.play({ do: 'step-back', scene });
  table.play({ do: 'remove', target: 'bob' });
  expect([next(), has(table.who('ann'), 'sickened')]).toEqual(['cat 1', true]);
  expect([next(), next(), has(table.who('ann'), 'sickened')]).toEqual(['ann 2', 'cat 2', false]);
});

test('a condition given in a revisited turn lasts through one more turn, not two', () => {
  const { table, next } = fight();
  next();
  table.play({ do: 'step-back', scene });
  table.play({ do: 'set-condition', target: 'ann', condition: 'sickened', level: 1, turns: 1 });
  expect([next(), next(), next(), next(), has(table.who('ann'), 'sickened')]).toEqual([
    'bob 1',
    'cat 1',
    'ann 2',
    'bob 2',
    false,
  ]);
});

test('smoke lasts its minute after its thrower is removed', () => {
  const { table, next } = fight();
  table.rolling(10).play({ do: 'throw', by: 'ann', with: 'smoke-grenade', target: [8, 1] });
  table.play({ do: 'remove', target: 'ann' });
  let turn = '';
  while (Object.keys(table.state.areas).length > 0) turn = next();
  expect(turn).toBe('bob 11');
});

test('grouped reinforcements share one roll, and wait if their place has passed', () => {
  const { table, next } = fight();
  table.play({ do: 'set-initiative', target: 'ann', initiative: 3 });
  table.rolling(10).play({ do: 'add-npc', scene, npc: 'goon', count: 2, near: [9, 9], grouped: true });
  expect(Array.from({ length: 7 }, next)).toEqual([
    'bob 1',
    'cat 1',
    'bob 2',
    'cat 2',
    'Goon 1 2',
    'Goon 2 2',
    'ann 2',
  ]);
});

test('the GM names which of a creature’s slots to move', () => {
  const cast = { ann: { at: [1, 1] }, old: { npc: 'vampire-ancient', at: [5, 5] } };
  const table = new Staged({ cast, order: ['old', 'ann', 'old'] });
  const order = () => encounterIn(table.world, scene).order.map(({ creature, nth = 1 }) => `${creature} ${nth}`);
  table.play({ do: 'set-initiative', target: 'old', nth: 2, initiative: 40 });
  expect(order()).toEqual(['old 2', 'old 1', 'ann 1']);
  table.play({ do: 'reorder', target: 'old', nth: 1, place: 0 });
  expect(order()).toEqual(['old 1', 'old 2', 'ann 1']);
  expect(table.send({ do: 'reorder', target: 'old', nth: 3, place: 0 }).reason).toBe(
    'old has no such place in the order.',
  );
});

test('a player’s preview of Surprise Attack is the roll’s, in the first round and in later ones', () => {
  const table = new Staged({
    cast: {
      ann: { class: 'scoundrel', level: 3, at: [2, 5], holding: ['9mm-pistol'] },
      foe: { npc: 'goon', at: [8, 5] },
    },
    order: ['ann', 'foe'],
  });
  const modes = () =>
    [table.world, worldOf(viewFor(table.state, 'ann'))].map(
      (world) => planAttack(combatant(world, 'ann'), { target: 'foe', with: '9mm-pistol' }).mode,
    );
  expect(modes()).toEqual(['advantage', 'advantage']);
  for (let round = 2; round <= 5; round++) {
    for (const by of ['ann', 'foe']) table.play({ do: 'end-turn', by });
    expect(modes()).toEqual(['normal', 'normal']);
  }
});
