import { describe, expect, test } from 'vitest';
import { campaignOf, chaseIn, combatant, encounterIn, has, isMoving, vehiclesIn } from '../../src/game.ts';
import { scene as home, Staged } from '../rules/staged.ts';

const cast = {
  ann: { at: [1, 1], class: 'hunter', features: ['canine-companion'] },
  bob: { at: [3, 1] },
  goon: { npc: 'goon', at: [5, 1] },
};
const [party, gang] = [['ann', 'bob'], ['goon']];

function fleeing(prey, predators, terms, order = ['ann', 'goon', 'bob']) {
  const table = new Staged({ cast, order });
  table.play({ do: 'new-scene', name: 'Safe house' });
  const away = Object.keys(table.state.scenes).find((id) => id !== home);
  const sides = [{ creatures: prey }, { creatures: predators }];
  table.play({ do: 'start-chase', scene: home, sides, setting: 'streets', dc: 13, rounds: 4, ...terms });
  const bring = (creatures?) => table.play({ do: 'bring-party', scene: away, near: [2, 2], creatures });
  return { table, bring, scene: campaignOf(table.state).scene };
}

const STAGES = {
  waiting: () => [],
  running: (scene) => [{ do: 'complication', scene, pick: 'streets/straightaway', rollers: [] }],
  ended: (scene) => [{ do: 'end-chase', scene }],
};

describe.each(Object.entries(STAGES))('a chase that is %s', (_, steps) => {
  function underWay() {
    const chased = fleeing(party, gang, { atOnce: true, crews: [{ vehicle: 'muscle-car', crew: gang }] });
    for (const command of steps(chased.scene)) chased.table.play(command);
    return chased;
  }

  function expectClosed({ table, scene }) {
    expect([table.state.chases, table.state.encounters]).toEqual([{}, {}]);
    expect(vehiclesIn(table.world, scene).filter(isMoving)).toEqual([]);
    table.play({ do: 'advance-clock', minutes: 10 });
  }

  test('closes when the last of the party is brought elsewhere', () => {
    const chased = underWay();
    chased.bring(['ann']);
    expect(chaseIn(chased.table.world, chased.scene).runners).toHaveLength(2);
    chased.bring();
    expectClosed(chased);
  });

  test('closes when the party is removed', () => {
    const chased = underWay();
    for (const target of party) chased.table.play({ do: 'remove', target });
    expectClosed(chased);
  });

  test('waits for the GM’s word while the party is still in it', () => {
    const { table, scene } = underWay();
    table.play({ do: 'remove', target: 'goon' });
    expect(chaseIn(table.world, scene).phase).toBe('ended');
  });
});

test('whoever leaves a running chase takes neither their idea nor their bracing along', () => {
  const { table, scene, bring } = fleeing(party, gang, { atOnce: true });
  table.play(STAGES.running(scene)[0]);
  table.play({ do: 'suggest-idea', by: 'ann', idea: 'Start a parade' }, 'ann');
  table.play({ do: 'brace', by: 'ann' });
  bring(['ann']);
  expect(chaseIn(table.world, scene).idea).toBeUndefined();
  expect(has(table.who('ann'), 'braced')).toBe(false);
});

test('prey that is brought out of the last round of combat can attack again, and the chase is off', () => {
  const { table, bring } = fleeing(party, gang);
  expect(has(table.who('ann'), 'fleeing')).toBe(true);
  bring();
  expect(party.filter((id) => has(table.who(id), 'fleeing'))).toEqual([]);
  expect(table.state.chases).toEqual({});
});

test.each(['remove', 'bring'])('one whose going (%s) ends the last round is not swept into the chase', (how) => {
  const { table, bring } = fleeing(party, gang);
  for (const by of ['ann', 'goon']) table.play({ do: 'end-turn', by });
  if (how === 'bring') bring(['bob']);
  else table.play({ do: 'remove', target: 'bob' });
  const { order } = encounterIn(table.world, combatant(table.world, 'ann').now.scene);
  expect(order.map(({ creature }) => creature)).toEqual(['ann', 'goon']);
});

test('caught prey that is brought out of the fight gets its breath back', () => {
  const { table, scene, bring } = fleeing(party, gang, { atOnce: true });
  table.play({ do: 'end-chase', scene, winner: 'predator' });
  table.play({ do: 'to-combat', scene });
  expect(has(table.who('ann'), 'exhaustion')).toBe(true);
  bring();
  expect(party.filter((id) => has(table.who(id), 'exhaustion'))).toEqual([]);
  expect(table.state.chases).toEqual({});
});

test('a driver who is brought elsewhere in her own turn does not crash the car with her dog in it', () => {
  const { table, scene, bring } = fleeing(party, gang, {
    atOnce: true,
    speed: 'high',
    crews: [{ vehicle: 'muscle-car', crew: party }],
  });
  table.play(STAGES.running(scene)[0]);
  table.rolling();
  bring();
  expect(table.seenBy('ann')).not.toMatch(/crash/i);
});

test('a car whose driver is taken out of the scene stops, and does not crash with its passenger', () => {
  const car = { vehicle: 'muscle-car', at: [10, 5], speed: 'high', driver: 'ann', passengers: ['bob'] };
  const table = new Staged({ cast: { ann: {}, bob: {}, car }, order: ['ann', 'bob'] });
  table.rolling().play({ do: 'remove', target: 'ann' });
  expect(isMoving(table.who('car'))).toBe(false);
  expect(table.seenBy('bob')).not.toMatch(/crash/i);
});
