import { expect, test } from 'vitest';
import { applyChanges, content, has, lacksAir } from '../../src/game.ts';
import { scene } from '../rules/staged.ts';
import { Perilous } from './support.ts';

const STEP = [[2, 1]];

function withDoor(table, locked = undefined) {
  const record = { id: 'door', scene, from: [2, 1], to: [2, 2], av: 1, open: false, locked };
  table.state = applyChanges(table.state, [{ kind: 'doors', id: 'door', record }]);
  return table;
}

const OPEN = { do: 'use-door', by: 'ann', door: 'door', open: true };

test.each([
  ['caltrops', [3], 17],
  ['nail-trap', [4], 16],
  ['shell-trap', [3, 4], 13],
  ['spiked-pit', [15, 3, 4], 17],
  ['spiked-pit', [14, 3, 4], 13],
  ['steel-jaw-trap', [5], 15, 'restrained'],
  ['trip-trap', [14, 2], 18, 'prone'],
  ['trip-trap', [15], 20],
  ['trip-alarm', [], 20],
  ['hunting-snares', [], 20],
  ['land-mine', [3, 3, 2], 14],
  ['collapsing-roof', [15, 5, 5, 5, 5], 10],
  ['falling-net', [10], 20, 'restrained'],
  ['falling-net', [9], 20, 'prone'],
  ['hidden-pit', [4, 5], 11, 'prone'],
])('stepping on %s with dice %j leaves %i hit points', (peril, dice, hp, condition) => {
  const table = new Perilous().place(peril).walk(STEP, ...dice);
  expect(table.hp).toBe(hp);
  if (condition) expect(has(table.who('ann'), condition)).toBe(true);
});

test('a player is sent nothing of an unfound trap, nor of a search that misses it, which cannot be repeated', () => {
  const [table, twin] = [new Perilous(), new Perilous()];
  table.place('door-gun', [4, 1]);
  twin.do({ do: 'keep-peril', peril: content.perils.get('caltrops') });
  for (const one of [table, twin]) one.do({ do: 'search', by: 'ann' }, 19).do({ do: 'search', by: 'ann' }, 20);
  expect(table.seenBy('ann')).toBe(twin.seenBy('ann'));
});

test('a search with Security finds a trap, and the player learns none of its figures', () => {
  const table = new Perilous().place('door-gun', [4, 1]).do({ do: 'search', by: 'ann', skill: 'security' }, 20);
  const outline = { id: 'door-gun', name: 'Door Gun', kind: 'trap', trigger: {}, effect: {}, resolution: {} };
  expect(table.view.devices[table.device.id].peril).toEqual(outline);
});

test('the book’s detective: passive Perception 15 notices a DC 13 bear trap', () => {
  const table = new Perilous({ ann: { wis: 20 } }).place('steel-jaw-trap', [4, 1]).walk([
    [2, 1],
    [3, 1],
    [4, 1],
  ]);
  expect([table.who('ann').now.at, table.device.secret]).toEqual([[2, 1], false]);
});

test('the book’s armchair: 22 analyses it, and 15 with advantage disables it and recovers the C-4', () => {
  const table = new Perilous({ ann: { int: 14 } });
  const trap = content.perils.get('explosive-trap');
  table.do({ do: 'keep-peril', peril: { ...trap, resolution: { ...trap.resolution, disable: 15 } } });
  table.place(Object.keys(table.state.copies)[0], [2, 1], false).work('analyse', 20);
  expect(table.seenBy('ann')).toContain('C4 goes off');
  expect(table.send({ do: 'analyse', by: 'ann', device: table.device.id }, 'ann').reason).toMatch(/already studied/);
  table.work('disable', 3, 13);
  expect([table.device, table.who('ann').now.gear.map(({ item }) => item)]).toEqual([undefined, ['c4']]);
});

test('failing to disable a trap springs it', () => {
  expect(new Perilous().place('nail-trap', [2, 1], false).work('disable', 4, 3).hp).toBe(17);
  const table = new Perilous().place('explosive-trap', [2, 1], false).work('disable', 19);
  table.rolling(2, 2, 2, 2, 2).answer('ann', { take: false });
  expect(table.hp).toBe(12);
});

test('a known spiked pit catches nobody', () => {
  expect(new Perilous().place('spiked-pit', [2, 1], false).walk(STEP).device).toBeDefined();
});

test('a snare takes a small animal', () => {
  const npc = [...content.npcs.values()].find(
    ({ type, size, hp }) => type === 'animal' && size === 'small' && hp > 1,
  ).id;
  const table = new Perilous({ cast: { rat: { npc, at: [5, 1] } } }).place('hunting-snares', [6, 1]);
  const { hp } = table.who('rat').now;
  expect(table.do({ do: 'move', by: 'rat', path: [[6, 1]] }, 1).who('rat').now.hp).toBe(hp - 1);
});

test('caltrops flatten a tire', () => {
  const car = { vehicle: { str: 2, dex: 2, con: 2, av: 2, size: 'huge' }, at: [10, 5], speed: 'stopped' };
  const table = new Perilous({ cast: { car } }).place('caltrops', [10, 5]);
  table.do({ do: 'trigger-device', device: table.device.id });
  expect(has(table.who('car'), 'blown-tires')).toBe(true);
});

test('a door sets off the gun beside it, a locked one its needle, and an alarm tells only the GM', () => {
  expect(withDoor(new Perilous()).place('door-gun', [1, 1]).do(OPEN, 2, 3).hp).toBe(15);
  const pricked = withDoor(new Perilous(), true).place('poison-needle', [1, 1]).do(OPEN, 14, 4, 5);
  expect([pricked.hp, pricked.level('sickened'), pricked.wait(60).level('sickened')]).toEqual([10, 1, 0]);
  const heard = withDoor(new Perilous()).place('door-and-window-alarm-system', [1, 1]).do(OPEN);
  expect(heard.lastLine).toMatch(/tripped, in silence/);
  expect(heard.seenBy('ann')).not.toMatch(/alarm/i);
});

test.each([
  [9, 0],
  [10, 4],
])('whoever rigs a trap rolls when it has a victim: %i deals %i', (face, damage) => {
  const table = new Perilous({ cast: { goon: { npc: 'goon', at: [3, 1] } } });
  const { hp } = table.who('goon').now;
  table.rolling().play({ do: 'rig-trap', by: 'ann', peril: 'nail-trap', at: [2, 1] }, 'ann');
  table.do({ do: 'move', by: 'goon', path: STEP }, face, 4);
  expect([table.who('goon').now.hp, table.device]).toEqual([hp - damage, undefined]);
  expect(table.send({ do: 'rig-trap', by: 'ann', peril: 'land-mine' }).reason).toMatch(/has no Blast Mine/);
});

test('a roof falls on all beneath it, and leaves rubble that is slow to cross', () => {
  const table = new Perilous({ cast: { bob: { at: [3, 2] } }, order: ['ann', 'bob'] }).place('collapsing-roof');
  table.walk(STEP, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2).walk([[3, 1]]);
  expect([table.hp, table.who('bob').now.hp, table.who('ann').now.spent.feet]).toEqual([16, 12, 15]);
});

test('briars scratch at each step, and from the second may hold', () => {
  const table = new Perilous().place('briar-growth').walk(
    [
      [2, 1],
      [3, 1],
      [4, 1],
    ],
    2,
    12,
    3,
  );
  expect([table.hp, table.who('ann').now.at, table.level('restrained')]).toEqual([15, [3, 1], 1]);
});

test('quicksand deepens each turn, until there is no air', () => {
  const table = new Perilous({ order: ['ann'] }).place('quicksand').walk(STEP, 3);
  expect(table.who('ann').now.effects.find(({ bonds }) => bonds).bonds.dcs).toEqual({ athletics: 13 });
  table.do({ do: 'end-turn', by: 'ann' }, 3);
  expect(lacksAir(table.who('ann'))).toBe(true);
  table.do({ do: 'remove-device', device: table.device.id });
  expect([lacksAir(table.who('ann')), table.level('restrained')]).toEqual([false, 0]);
});

test('frigid water spares a minute for each point of Constitution, and ends on leaving', () => {
  const table = new Perilous({ ann: { con: 14 } }).place('frigid-water').walk(STEP).wait(2).wait(1, 7);
  expect(table.level('exhaustion')).toBe(1);
  expect(table.walk([[1, 1]]).wait(10).ailments).toEqual([]);
});

test('a gravity rune strikes again each round', () => {
  const table = new Perilous({ order: ['ann'] }).place('gravity-rune', [3, 1]).walk(STEP, 15);
  table.do({ do: 'end-turn', by: 'ann' }, 14, 2, 3);
  expect([table.hp, table.device.roundsLeft]).toEqual([15, 8]);
});

test('a duplicated scene keeps the GM’s traps', () => {
  const table = new Perilous().place('caltrops').do({ do: 'duplicate-scene', scene });
  expect(new Set(Object.values(table.state.devices).map((device) => device.scene)).size).toBe(2);
});

test('a hero who opens a door can notice the trap just inside it', () => {
  const table = withDoor(new Perilous({ ann: { wis: 20 } })).place('steel-jaw-trap');
  expect([table.device.secret, table.do(OPEN).device.secret]).toEqual([true, false]);
});

test('a shell trap hits all within 10 ft', () => {
  const table = new Perilous({ cast: { bob: { at: [4, 1] }, cat: { at: [5, 1] } } }).place('shell-trap');
  table.walk([[2, 1]], 1, 2, 3, 4);
  expect(['ann', 'bob', 'cat'].map((id) => table.who(id).now.hp)).toEqual([17, 13, 20]);
});

test('players learn nothing of a foe’s trap that fails to work', () => {
  const table = new Perilous({ cast: { punk: { at: [3, 1], npc: 'punk', side: 'foes' } } });
  table.do({ do: 'rig-trap', by: 'punk', peril: 'nail-trap', at: [2, 1] }).walk([[2, 1]], 1);
  expect([table.device, table.hp]).toEqual([undefined, 20]);
  expect(table.seenBy('ann')).not.toMatch(/nail/i);
});

test('outside a fight a gravity rune runs down with the clock, and can be sprung again', () => {
  const table = new Perilous().place('gravity-rune', [3, 1]).walk([[2, 1]], 15);
  expect([table.device.roundsLeft, table.wait(1).device.roundsLeft]).toEqual([9, undefined]);
});

test('quicksand stops at its victim’s head, however long the clock runs', () => {
  const table = new Perilous().place('quicksand').walk([[2, 1]], 4);
  expect(table.wait(365 * 24 * 60, 4).lastLine).toMatch(/sunk 8 ft, and is under/);
});
