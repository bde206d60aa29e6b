import { expect, test } from 'vitest';
import { maxHpOf } from '../../src/game.ts';
import { scene } from '../rules/staged.ts';
import { DAY, HOUR, Perilous } from './support.ts';

const ones = (count) => Array(count).fill(1);
const END_TURN = { do: 'end-turn', by: 'ann' };
const status = (table) => table.who('ann').now.status;

test('the book’s cobra: 15 saves for half of 12, and the toxin goes on until a save ends it', () => {
  const table = new Perilous({ order: ['ann'] }).expose('dangerous-toxin', 15, 4, 4, 4);
  expect([table.hp, table.level('sickened')]).toEqual([14, 1]);
  expect(table.do(END_TURN, 13, 1, 2, 3).hp).toBe(8);
  expect([table.do(END_TURN, 14).ailments, table.level('sickened')]).toEqual([[], 0]);
});

test.each([
  ['weak', 12, { poison: 1, radiation: 1, toxin: 1, venom: 2 }],
  ['dangerous', 14, { poison: 4, radiation: 4, toxin: 3, venom: 6 }],
  ['deadly', 16, { poison: 6, radiation: 6, toxin: 5, venom: 10 }],
])('the %s poisons are DC %i', (strength, dc, dice) => {
  const given = (name, ...faces) => new Perilous().expose(`${strength}-${name}`, ...faces);
  expect(given('poison').wait(1, dc - 1, ...ones(dice.poison), dc).hp).toBe(20 - dice.poison);
  expect(given('radiation', dc).ailments).toEqual([]);
  for (const name of ['radiation', 'toxin', 'venom'])
    expect(given(name, dc - 1, ...ones(dice[name])).hp).toBe(20 - dice[name]);
  expect(given('venom', dc, ...ones(dice.venom)).hp).toBe(20 - dice.venom / 2);
});

test.each([
  ['weak', 11, 1],
  ['moderate', 13, 2],
  ['strong', 15, 3],
])('a %s tranquilizer loses a level every ten minutes', (strength, face, level) => {
  const table = new Perilous().expose(`${strength}-tranquilizer`, face);
  expect([table.wait(9).level('intoxication'), table.wait(1).level('intoxication')]).toEqual([level, level - 1]);
});

test('deadly radiation burns daily, and allows a save each week', () => {
  const table = new Perilous({ ann: { level: 10, con: 10, maxHp: 60 } }).expose('deadly-radiation', 1, ...ones(6));
  const { hp } = table;
  table.wait(7 * DAY, ...ones(36), 16);
  expect([table.hp, table.ailments]).toEqual([hp - 36, []]);
});

test('first aid wins another save against a poison', () => {
  const table = new Perilous({ cast: { bob: { at: [2, 1], carrying: ['first-aid-kit'] } } }).expose('weak-poison');
  table.rolling(12, 12).play({ do: 'first-aid', by: 'bob', target: 'ann' }, 'bob');
  expect(table.ailments).toEqual([]);
});

test('a coated blade poisons once, and spoils in a day', () => {
  const coated = () =>
    new Perilous({ cast: { bob: { at: [2, 1], holding: ['knife'] } } }).do(
      { do: 'coat-weapon', target: 'bob', gear: 'knife', peril: 'weak-poison' },
      5,
    );
  const stab = { do: 'attack', by: 'bob', with: 'knife', target: 'ann' };
  const table = coated().do(stab, 18, 1);
  expect([table.ailments, table.who('bob').now.effects]).toEqual([['weak-poison'], []]);
  expect(coated().wait(DAY).do(stab, 18, 1).ailments).toEqual([]);
});

test('an infection is kept from its victim’s player until it shows, and its course always', () => {
  const [table, twin] = [new Perilous().expose('plague', 14, 1, 2), new Perilous().expose('plague', 15)];
  for (const one of [table, twin]) one.wait(3 * DAY - 1);
  expect(table.seenBy('ann')).toBe(twin.seenBy('ann'));
  expect(table.wait(1).level('sickened')).toBe(1);
  expect(table.seenBy('ann')).toContain('Plague');
  expect(table.seenBy('ann')).not.toContain('bouts');
});

test('three failed saves against plague or hantavirus kill, unless there is care', () => {
  expect(status(new Perilous().expose('plague', 1, 1, 1).wait(23 * DAY, 14, 14, 14))).toBe('dead');
  const ill = () => new Perilous().expose('epidemic-hantavirus', 1).wait(14 * DAY);
  expect(status(ill().wait(84 * DAY, 1, 1, 1))).toBe('dead');
  expect(ill().wait(28 * DAY, 15).ailments).toEqual([]);
  expect(
    ill()
      .treat('epidemic-hantavirus', 'care')
      .wait(28 * DAY).ailments,
  ).toEqual([]);
});

test('the zombie virus sickens in an hour, allows a save every six, and kills at 6d6', () => {
  const table = new Perilous().expose('zombie-virus', 19).wait(HOUR, 2, 2, 2, 2, 2, 3);
  expect(table.level('sickened')).toBe(1);
  expect([status(table.wait(12 * HOUR - 1, 19, 19)), status(table.wait(1))]).toEqual(['up', 'dead']);
});

test('the GM is told of each full moon', () => {
  const table = new Perilous().expose('lycanthropy', 1, 3).wait(32 * DAY);
  expect(JSON.stringify(table.events).match(/The moon is full/g)).toHaveLength(2);
  expect(table.seenBy('ann')).not.toContain('Werewolf');
});

test('three weekly saves master the curse of lycanthropy', () => {
  const table = new Perilous().expose('curse-of-lycanthropy', 1).wait(30 * DAY - 1);
  expect(table.lastLine).toMatch(/Dreams/);
  expect(table.wait(1).lastLine).toMatch(/changes each night/);
  table.wait(100 * DAY, 15, 1, 15, 15);
  expect(table.lastLine).toMatch(/true lycanthrope/);
});

test('misfortune takes away proficiency; a 1 adds a day, and a 20 ends it', () => {
  const check = { do: 'check', by: 'ann', skill: 'stealth' };
  const table = new Perilous({ ann: { skills: ['stealth'] } }).expose('curse-of-misfortune').do(check, 1);
  expect([table.lastRoll.total, table.wait(47 * HOUR).ailments]).toEqual([1, ['curse-of-misfortune']]);
  expect(table.do(check, 20).who('ann').now.effects).toEqual([]);
});

test('mummy rot bars healing and withers its victim, until it is lifted', () => {
  const table = new Perilous({ ann: { hp: 5, maxHp: 20 } }).expose('mummy-rot').sleep(12, 3, 4);
  expect([table.hp, maxHpOf(table.who('ann'))]).toEqual([5, 13]);
  expect(table.treat('mummy-rot', 'cure').sleep().hp).toBe(20);
});

test('cackle fever keeps its Exhaustion, answers a wound with a fit, and weakens with each good night', () => {
  const table = new Perilous().expose('cackle-fever', 9, 1).wait(HOUR);
  table.do({ do: 'damage', target: 'ann', amount: 1, type: 'fire' }, 12, 5);
  expect([table.hp, table.level('incapacitated')]).toEqual([14, 1]);
  expect(table.sleep(13, 6).sleep(7, 6).level('exhaustion')).toBe(1);
  expect(table.sleep(1, 1).ailments).toEqual([]);
});

test('cackle fever spreads to a neighbour, who saves once a day', () => {
  const table = new Perilous({ cast: { bob: { at: [3, 1] } }, order: ['ann', 'bob'] }).expose('cackle-fever', 9, 4);
  table.do(END_TURN, 10).do({ do: 'end-turn', by: 'bob' }).do(END_TURN);
  expect(table.events.filter(({ card }) => card.is === 'roll')).toHaveLength(2);
});

test('sewer plague spoils sleep, and ends with its last level of Exhaustion', () => {
  const table = new Perilous({ ann: { hp: 5, maxHp: 20 } }).expose('sewer-plague', 10, 1).wait(DAY).sleep(10);
  expect([table.hp, table.level('exhaustion')]).toEqual([5, 2]);
  expect(table.sleep(11).sleep(11).ailments).toEqual([]);
});

test('sight rot worsens each night to blindness, unless three doses cure it', () => {
  const ill = () => new Perilous().expose('sight-rot', 14).wait(DAY).sleep();
  const table = ill().treat('sight-rot', 'dose').sleep().do({ do: 'check', by: 'ann', skill: 'perception' }, 10);
  expect(table.lastRoll.terms).toContainEqual({ label: 'Sight Rot', value: -2 });
  expect(table.treat('sight-rot', 'dose').sleep().treat('sight-rot', 'dose').ailments).toEqual([]);
  expect(ill().sleep().sleep().sleep().level('blinded')).toBe(1);
});

test('hunger tells after 3 days and Constitution, and thirst each day; sleep eases neither', () => {
  const systems = ['hunger-and-thirst'];
  const table = new Perilous({ ann: { con: 14 }, systems }).expose('hunger').wait(6 * DAY - 1);
  expect([table.level('exhaustion'), table.wait(1).sleep().level('exhaustion')]).toEqual([0, 1]);
  expect(table.treat('hunger', 'cure').sleep().level('exhaustion')).toBe(0);
  expect(
    new Perilous({ systems })
      .expose('thirst')
      .wait(2 * DAY, 15, 14)
      .level('exhaustion'),
  ).toBe(1);
  expect(new Perilous().send({ do: 'expose', scene, targets: ['ann'], peril: 'hunger' }).reason).toBe(
    'There is no such peril.',
  );
});

test('dropping risks an injury; first aid gets one try between long rests, and a long-term one needs care', () => {
  const table = new Perilous({ cast: { bob: { at: [2, 1] } }, systems: ['injuries'] });
  table
    .do({ do: 'damage', target: 'ann', amount: 20, type: 'fire' }, 11, 2, 1)
    .do({ do: 'heal', target: 'ann', amount: 5 });
  const mend = { do: 'first-aid', by: 'bob', target: 'ann', treatment: 'mend' };
  expect([table.ailments, table.do(mend, 9).send(mend, 'bob').is]).toEqual([['twisted-ankle'], 'refused']);
  expect(table.sleep().do(mend, 10).do({ do: 'roll-injury', target: 'ann' }, 1, 1).ailments).toEqual(['broken-leg']);
  expect(table.treat('broken-leg', 'care').wait(56 * DAY).ailments).toEqual([]);
});

test('with frequent injuries, being bloodied risks one, once', () => {
  const wound = (amount) => ({ do: 'damage', target: 'ann', amount, type: 'fire' });
  const table = new Perilous({ systems: ['injuries', 'frequent-injuries'] }).do(wound(10)).do(wound(1), 1, 4, 2);
  expect(table.do(wound(1)).ailments).toEqual(['sprained-wrist']);
});

test('drugs: an overdose fells in an hour, stimulants bar rest, and a habit is a bare d20 each week', () => {
  const given = (peril, ...dice) =>
    new Perilous({ ann: { hp: 5, maxHp: 20, con: 20 }, systems: ['drugs'] }).expose(peril, ...dice);
  expect(status(given('opioids-overdose').wait(HOUR))).toBe('dying');
  expect(given('opioids-overdose').treat('opioids-overdose', 'care').wait(HOUR).hp).toBe(5);
  expect(given('stimulants-level-2', 3).sleep().hp).toBe(5);
  expect(given('opioids-habit').wait(30 * DAY, 10, 9).lastLine).toMatch(/Addicted/);
  expect(
    given('depressants-level-3')
      .wait(2 * HOUR)
      .level('intoxication'),
  ).toBe(1);
});

test('three bad nights of cackle fever bring dread once, and it can still be shaken off', () => {
  const table = new Perilous().expose('cackle-fever', 9, 1).wait(HOUR).sleep(1).sleep(1).sleep(1).sleep(1);
  expect(table.events.filter(({ card }) => /indefinite dread/.test(card.text))).toHaveLength(1);
  expect(table.sleep(13, 6).sleep(7, 6).sleep(1, 1).ailments).toEqual([]);
});

test.each([
  ['zombie-dog', 'zombie-virus'],
  ['werewolf', 'lycanthropy'],
])('the bite of a %s rolls no save, and gives the GM alone a way to expose its victim', (npc, peril) => {
  const table = new Perilous({ ann: { maxHp: 99, hp: 99 }, cast: { foe: { at: [2, 1], npc, side: 'foes' } } });
  table.do({ do: 'attack', by: 'foe', target: 'ann', with: 'bite' }, 19, 1, 20);
  expect(table.events.filter(({ card }) => /Constitution/.test(card.title))).toEqual([]);
  const { to, card } = table.events.find(({ card }) => card.exposure);
  expect([to, card.exposure, table.ailments]).toEqual([['gm'], { target: 'ann', peril }, []]);
  expect(table.expose(peril, 1, 1).ailments).toEqual([peril]);
});

test('players see that an NPC is Sickened, and neither its disease nor its saves', () => {
  const table = new Perilous({ cast: { punk: { at: [3, 1], npc: 'punk', side: 'foes' } } });
  table.do({ do: 'expose', scene, targets: ['punk'], peril: 'zombie-virus' }, 1).wait(7 * HOUR, 6, 6, 6, 6, 6, 6, 1);
  expect(table.seenBy('ann')).toMatch(/Sickened/);
  expect(table.seenBy('ann')).not.toMatch(/zombie|Constitution save/i);
});

test('harm that comes before the symptoms does not name its peril', () => {
  const days = (count) => ({ count, unit: 'day' });
  const harm = { damage: [{ dice: '1', type: 'poison' }], exhaustion: 1 };
  const effect = { stages: [{ after: days('3'), symptoms: {} }], bouts: [{ every: days('1'), harm }] };
  const peril = { id: 'own', name: 'Slowbane', kind: 'poison', trigger: {}, effect, resolution: {} };
  const table = new Perilous().do({ do: 'keep-peril', peril });
  table.expose(Object.keys(table.state.copies)[0]).wait(DAY);
  expect([table.hp, table.level('exhaustion')]).toEqual([19, 1]);
  expect(table.seenBy('ann')).not.toMatch(/Slowbane/);
});
