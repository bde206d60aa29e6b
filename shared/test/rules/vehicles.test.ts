import { describe, expect, test } from 'vitest';
import {
  aboardOf,
  blockOf,
  combatant,
  content,
  defenseOf,
  driverOf,
  hasDriver,
  planAttack,
  previewDuel,
  previewStunt,
  vehicleCatalogue,
  vehiclesIn,
  viewFor,
  weaponsOf,
  worldOf,
} from '../../src/game.ts';
import { Staged, scene } from './staged.ts';

const street = (more = {}) =>
  new Staged({
    cast: {
      ann: { at: [2, 6], holding: ['assault-carbine'], dex: 14, skills: ['vehicles'] },
      max: { npc: 'getaway-driver' },
      van: { vehicle: { dex: 3 }, at: [10, 5], speed: 'mid', driver: 'max' },
      ...more,
    },
  });

const seenBy = (table, seat, id) => combatant(worldOf(viewFor(table.state, seat)), id);

test('all 54 vehicles can be added, driven and removed', () => {
  expect(content.vehicles.size).toBe(54);
  const table = street();
  for (const vehicle of content.vehicles.keys()) {
    table.play({ do: 'add-vehicle', scene, vehicle, near: [20, 20], crew: ['ann'] });
    const added = vehiclesIn(table.world, scene).at(-1);
    expect(driverOf(added).id).toBe('ann');
    table.play({ do: 'move', by: 'ann', path: [[added.now.at[0] + 1, added.now.at[1]]] }, 'ann');
    table.play({ do: 'remove', target: added.id });
    expect(table.who('ann').now.aboard).toBeUndefined();
  }
});

test('the GM’s own vehicle is kept with the campaign, and its weapon goes to whoever is aboard', () => {
  const table = street();
  const block = {
    ...content.vehicles.get('pickup-truck'),
    name: 'Technical',
    weapons: [content.items.get('heavy-machine-gun')],
  };
  table.play({ do: 'keep-vehicle', block });
  const [own] = vehicleCatalogue(table.world);
  table.play({ do: 'add-vehicle', scene, vehicle: own.id, near: [20, 20], crew: ['ann'] });
  const gun = weaponsOf(table.who('ann')).find(({ item }) => item.id === 'heavy-machine-gun');
  table.rolling(1).play({ do: 'attack', by: 'ann', with: gun.gear.id, target: 'van' }, 'ann');
  const truck = vehiclesIn(table.world, scene).at(-1);
  expect([truck.name, truck.now.gear[0].rounds]).toEqual(['Technical', gun.item.rounds - 1]);
  table.play({ do: 'edit-vehicle', target: truck.id, block: { ...block, av: 4, weapons: [] } });
  expect([blockOf(table.who(truck.id)).av, table.who(truck.id).now.gear]).toEqual([4, []]);
  expect(viewFor(table.state, 'ann').copies).toEqual({});
});

describe('what players know', () => {
  test('their preview has the Defense that the server uses, without the driver’s figures', () => {
    const table = street();
    const plan = planAttack(seenBy(table, 'ann', 'ann'), { target: 'van', with: 'assault-carbine' });
    expect([plan.defense, defenseOf(table.who('van'))]).toEqual([13, 13]);
    expect(table.seenBy('ann')).not.toContain('getaway-driver');
  });

  test('a hidden vehicle hides its crew, until one of them acts', () => {
    const table = street();
    table.play({ do: 'edit-creature', target: 'van', hidden: true });
    table.events = [];
    table.play({ do: 'change-speed', by: 'max', speed: 'high' });
    table.play({ do: 'move', by: 'max', path: [[11, 5]] });
    expect(table.seenBy('ann')).not.toMatch(/"van"|"max"/);
    table.rolling(20).play({ do: 'stunt', by: 'max', dc: 10 });
    expect(driverOf(seenBy(table, 'ann', 'van')).id).toBe('max');
  });

  test('a parked car shows neither its hidden driver nor its cargo', () => {
    const table = street();
    table.play({ do: 'set-vehicle', target: 'van', speed: 'stopped' });
    table.play({ do: 'edit-creature', target: 'max', hidden: true });
    table.events = [];
    table.play({ do: 'give', target: 'van', item: 'fragmentation-grenade' });
    expect(hasDriver(seenBy(table, 'ann', 'van'))).toBe(false);
    expect(table.seenBy('ann')).not.toMatch(/"max"|ragmentation/);
  });
});

test('undo takes back a crash whole', () => {
  const table = street();
  const before = table.state;
  table.play({ do: 'crash', target: 'van' });
  expect(table.who('van').now.helm.speed).toBe('stopped');
  table.play({ do: 'undo', action: table.lastId });
  expect(table.state.creatures).toEqual(before.creatures);
});

test('a copy of a scene has its own crew in its own vehicle', () => {
  const table = street();
  table.play({ do: 'duplicate-scene', scene });
  const copy = Object.keys(table.state.scenes).find((id) => id !== scene);
  const [van] = vehiclesIn(table.world, copy);
  expect(aboardOf(van)).toEqual([driverOf(van)]);
  expect(driverOf(van).now.scene).toBe(copy);
});

test('previews give the odds of a stunt and of a contest', () => {
  const table = street({ car: { vehicle: { dex: 1 }, at: [2, 5], speed: 'mid', driver: 'ann' } });
  // +4 held to +1: 14 or more pulls it off, and 9 or less risks a crash.
  const { wins, botches } = previewStunt(table.who('ann'), 15).odds;
  expect(wins).toBeCloseTo(0.35);
  expect(botches).toBeCloseTo(0.45);
  // +5 against +10 needs a die that is 6 higher: 105 of 400.
  expect(previewDuel(table.who('ann'), table.who('van'), 'maneuver').odds.wins).toBeCloseTo(105 / 400);
  const ann = seenBy(table, 'ann', 'ann');
  expect(previewDuel(ann, combatant(ann.world, 'van'), 'maneuver').odds).toBeUndefined();
});
