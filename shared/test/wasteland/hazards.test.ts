import { expect, test } from 'vitest';
import { gradeOf } from '../../src/content/packs/wasteland/living/storms.ts';
import { has, speedOf } from '../../src/game.ts';
import { saveModifiers } from '../../src/rules/rolls/checks.ts';
import { Camp, scene } from './camp.ts';

const tough = (at, more) => ({ at, maxHp: 100, ...more });
const CAST = {
  ann: tough([1, 1], { holding: ['waste-axe'] }),
  bob: tough([1, 3]),
  goon: { npc: 'goon', at: [5, 1], hp: 0 },
};
const wastes = (...systems) => new Camp({ systems: ['wasteland-hazards', ...systems], cast: CAST });
const storm = (cr, factors, ...faces) => wastes('cold-world').gm({ do: 'roll-hazard', scene, cr, factors }, ...faces);
const lost = (table) => ['ann', 'bob'].map((id) => 100 - table.who(id).now.hp);
const shelter = { do: 'take-shelter', exposure: 'sheltered' };

test('a hazard’s CR gives its damage, XP and number of factors', () => {
  expect([3, 9, 18, 30].map((cr) => Object.values(gradeOf(cr)))).toEqual([
    ['1d4', 700, 1],
    ['1d8', 5000, 2],
    ['2d8', 20_000, 3],
    ['3d20', 155_000, 5],
  ]);
});

test('it strikes every 10 minutes for 1d4 hours, and shelter halves it', () => {
  const table = storm(6, ['wide'], 1).ann(shelter).wait(9).wait(16, 5, 6);
  expect(lost(table)).toEqual([5, 11]);
  expect(table.send({ do: 'take-shelter', by: 'bob', exposure: 'away' }).reason).toMatch(/too wide/);
  table.gm({ do: 'set-shelter', scene, shelter: 'full' }).wait(300, 1, 1, 1, 1);
  expect([lost(table), table.storm]).toEqual([[5, 15], undefined]);
  expect(table.log).toContain('2,300 XP');
});

test('rolled factors never repeat, nor hold both Wide and Focused, and players are not told how long it lasts', () => {
  const table = wastes('cold-world').gm({ do: 'roll-hazard', scene, cr: 15 }, 9, 7, 2, 3);
  expect([table.storm.factors, table.storm.hours]).toEqual([['wide', 'sickening', 'attractive'], 3]);
  expect(table.seenBy('ann')).not.toMatch(/hours|attractive|It lasts/i);
});

test('Deadly doubles it, and Worsening starts at 1d4 and grows every half hour', () => {
  const table = storm(30, ['deadly', 'worsening'], 1, 4).wait(40, 4, 4, 4, 6);
  expect([table.storm.types, lost(table)]).toEqual([
    ['cold', 'acid'],
    [36, 36],
  ]);
  expect(table.events.findLast(({ card }) => card.is === 'amount').card.detail).toContain('d6');
});

test('Deep and Sickening call for one save each against the CR, and end with the hazard', () => {
  const table = storm(12, ['deep', 'sickening'], 4).wait(20, 1, 11, 11, 12, 12, 1);
  const state = () => ['ann', 'bob'].map((id) => [speedOf(table.who(id)), has(table.who(id), 'sickened')]);
  expect(state()).toEqual([
    [15, true],
    [30, false],
  ]);
  table.gm({ do: 'end-hazard', scene });
  expect(state()).toEqual([
    [30, false],
    [30, false],
  ]);
});

test('Blinding darkens the scene until the hazard is turned off', () => {
  const table = storm(3, ['blinding'], 2);
  expect(table.state.scenes[scene].visibility).toBe('none');
  table.gm({ do: 'set-system', system: 'wasteland-hazards', on: false });
  expect([table.state.scenes[scene].visibility, table.state.scenes[scene].haze, table.storm]).toEqual([
    'good',
    undefined,
    undefined,
  ]);
});

test('Altering marks gear in the open, and Destructive breaks it and brings down a shelter of 50 hit points', () => {
  const table = storm(30, ['altering', 'destructive'], 2, 1).wait(10, 20, 20, 10);
  expect(table.item('waste-axe').riders).toEqual(['item-broken', 'item-conspicuous']);
  expect(table.storm.shelter).toBe('none');
});

test('a Focused hazard is a peril on the map, which strikes every round', () => {
  const table = storm(6, ['focused'], 1);
  const [{ id, peril }] = Object.values(table.state.copies);
  expect([peril.name, table.storm]).toEqual(['Cold hazard, CR 6', undefined]);
  table.gm({ do: 'expose', scene, targets: ['ann'], peril: id }, 2).wait(1, ...Array(10).fill(1));
  expect(lost(table)).toEqual([12, 0]);
});

test.each([
  ['hot-world', [4, 9, 1], /Explosive hazard/],
  ['nuclear-world', [9, 1], /Radiation hazard/],
  ['occupied-world', [], /occupiers.*CR 3/],
  ['zombie-world', [], /herd.*CR 3/],
])('%s settles what a hazard is', (world, faces, line) => {
  expect(wastes(world).gm({ do: 'roll-hazard', scene, cr: 3 }, ...faces).log).toMatch(line);
});

test('each day has a 10% chance of a hazard, but for a Pestilence World', () => {
  expect(wastes().wait(1440, 11).log).not.toContain('is due');
  expect(wastes().wait(1440, 10).log).toContain('is due');
  expect(wastes('pestilence-world').wait(1440).log).not.toContain('is due');
});

test('in a Nuclear World, more than 10 radiation sickens until a long rest, and more than half of all hit points exhausts', () => {
  const table = wastes('nuclear-world');
  const dose = (amount, ...faces) => table.gm({ do: 'damage', target: 'ann', amount, type: 'radiation' }, ...faces);
  const state = () => ['sickened', 'exhaustion'].map((id) => has(table.who('ann'), id));
  dose(10);
  expect(state()).toEqual([false, false]);
  dose(40, 14);
  expect(state()).toEqual([true, false]);
  dose(1);
  expect(state()).toEqual([true, true]);
  table.gm({ do: 'rest', scene, kind: 'long' });
  expect(state()).toEqual([false, false]);
});

test('Killing Cold deals 1 a round', () => {
  expect(
    lost(
      wastes('cold-world')
        .gm({ do: 'expose', scene, targets: ['ann'], peril: 'killing-cold' })
        .wait(1),
    ),
  ).toEqual([10, 0]);
});

test('in a Zombie World, whoever dies with a zombie’s wound rises', () => {
  const table = new Camp({ systems: ['zombie-world'], cast: { ...CAST, zed: { npc: 'zombie', at: [2, 1] } } });
  table.dice = (sides) => (sides === 20 ? 19 : 1);
  table.play({ do: 'attack', by: 'zed', target: 'ann', with: table.who('zed').now.gear.at(-1).id });
  table.answer('zed', { take: false });
  for (const target of ['ann', 'bob']) table.play({ do: 'damage', target, amount: 300, type: 'fire' });
  expect(Object.values(table.state.sheets).filter(({ npc }) => npc === 'zombie')).toHaveLength(2);
});

test('Deep slows whoever failed its save whenever they are in the open, wherever they first felt it', () => {
  const table = storm(12, ['deep'], 4).ann(shelter).wait(10, 4, 11, 12);
  const speed = () => speedOf(table.who('ann'));
  expect(speed()).toBe(30);
  table.ann({ ...shelter, exposure: 'open' });
  expect(speed()).toBe(15);
  table.ann({ ...shelter, exposure: 'away' }).ann({ ...shelter, exposure: 'open' });
  expect(speed()).toBe(30);
});

test('a copy of a scene has its pickings and none of its weather, and whoever goes there is clear of the hazard', () => {
  const table = storm(12, ['blinding', 'sickening'], 4).wait(10, 1, 1, 1);
  table.gm({ do: 'set-pickings', scene, pickings: { tries: 2 } }).gm({ do: 'duplicate-scene', scene });
  const copy = Object.values(table.state.scenes).find(({ id }) => id !== scene);
  expect([copy.visibility, copy.haze, table.state.sites[copy.id].pickings]).toEqual(['good', undefined, { tries: 2 }]);
  expect(has(table.who('ann'), 'sickened')).toBe(true);
  table.gm({ do: 'bring-party', scene: copy.id, near: [1, 1] });
  expect([has(table.who('ann'), 'sickened'), table.storm.felt]).toEqual([false, []]);
});

test('an outfit is out in the weather with its wearer', () => {
  const table = storm(3, ['altering'], 2, 1).gm({ do: 'give', target: 'ann', item: 'waste-casual-outfit' });
  expect(table.wait(10, 1).item('waste-casual-outfit').riders).toEqual(['item-conspicuous']);
});

test.each([
  ['waste-bandana', ['advantage', 'normal'], 10],
  ['waste-hazmat-outfit', ['advantage', 'advantage'], 10],
  ['waste-old-gas-mask', ['normal', 'normal'], 10],
])('%s against foul air and old food is %s, and poison that is not breathed deals all its %d', (item, modes, harm) => {
  const table = storm(3, ['sickening'], 1).gm({ do: 'give', target: 'ann', item });
  table.gm({ do: 'damage', target: 'ann', amount: 10, type: 'poison' });
  const saves = [{}, { poison: true }].map((how) =>
    saveModifiers(table.who('ann'), { ability: 'con', against: 'sickened', ...how }),
  );
  expect([
    saves.map((all) => (all.some(({ is }) => is === 'advantage') ? 'advantage' : 'normal')),
    lost(table)[0],
  ]).toEqual([modes, harm]);
});

test('a gas mask halves poisonous fumes', () => {
  const table = new Camp({ cast: { ...CAST, bob: tough([9, 9]), vine: { npc: 'overgrowth', at: [3, 1] } } });
  table.gm({ do: 'give', target: 'ann', item: 'waste-old-gas-mask' });
  table.dice = (sides) => (sides === 20 ? 15 : 5);
  table.play({ do: 'attack', by: 'vine', target: 'ann', with: 'natural-toxins' });
  expect(lost(table)[0]).toBe(5);
});
