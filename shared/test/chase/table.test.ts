import { expect, test } from 'vitest';
import {
  campaignOf,
  chaseIn,
  combatant,
  companionId,
  content,
  drivenBy,
  encounterIn,
  previewGround,
  vehicleOf,
  viewFor,
  worldOf,
} from '../../src/game.ts';
import { scene as home, Staged } from '../rules/staged.ts';

const cast = {
  ann: { at: [1, 1], con: 14 },
  bob: { at: [3, 1] },
  goon: { npc: 'goon', at: [5, 1] },
  thug: { npc: 'goon', at: [7, 1] },
};
const order = ['ann', 'goon', 'bob', 'thug'];
const quiet = { pick: 'streets/straightaway', rollers: [] };

/** Out of a fight, with no last round. */
function chased(prey, predators, terms = {}, others = {}) {
  const table = new Staged({ cast: { ...cast, ...others }, order });
  const sides = [{ creatures: prey }, { creatures: predators }];
  table.play({ do: 'start-chase', scene: home, sides, setting: 'streets', dc: 13, rounds: 4, atOnce: true, ...terms });
  return { table, scene: campaignOf(table.state).scene };
}
const everyone = (terms, others) => chased(['ann', 'bob'], ['goon', 'thug'], terms, others);
const orderIn = (table, scene) => encounterIn(table.world, scene).order.map(({ creature }) => creature);

test('players are sent neither a secret round limit nor the plan, which is then played in order', () => {
  const { table, scene } = everyone({ rounds: 27, secret: true, plan: ['caves/bats', 'caves/chasm'] });
  expect(table.seenBy('ann')).not.toMatch(/Bats|Chasm|27 rounds|"rounds":27/);
  table.play({ do: 'complication', scene, rollers: [] });
  expect(chaseIn(table.world, scene)).toMatchObject({ complication: { name: 'Bats' }, plan: [{ name: 'Chasm' }] });
  expect(table.seenBy('ann')).not.toMatch(/Chasm/);
});

test('a player previews the odds that the GM does, unless the table hides Defense', () => {
  const { table, scene } = everyone();
  table.play({ do: 'complication', scene, ...quiet });
  const [option] = chaseIn(table.world, scene).complication.options;
  const asPlayer = () => previewGround(combatant(worldOf(viewFor(table.state, 'ann')), 'ann'), option);
  const { odds, against } = previewGround(table.who('ann'), option);
  expect(odds.gain).toBeGreaterThan(0.3);
  expect(asPlayer()).toMatchObject({ odds, against, bonus: 2 });
  table.play({ do: 'edit-campaign', options: { hideDefense: true } });
  expect(asPlayer().odds).toBeUndefined();
});

test('the GM, and not the player, chooses who opposes a try for an edge', () => {
  const { table, scene } = everyone();
  table.play({ do: 'edit-chase', scene, pacesetter: 'thug' });
  table.play({ do: 'complication', scene, ...quiet });
  table.rolling(20, 1).play({ do: 'gain-ground', by: 'ann', option: 'sprint-flat-out', targets: ['goon'] }, 'ann');
  expect(table.lastRoll.title[0].name).toBe('thug');
});

test('a player suggests an idea, the GM picks its contest, and only its owner can try it', () => {
  const { table, scene } = everyone();
  table.play({ do: 'complication', scene, ...quiet });
  const contest = { attempt: [{ is: 'check', skill: 'performance' }] };
  expect(table.send({ do: 'gain-ground', by: 'ann', contest }, 'ann').reason).toMatch(/The GM picks the contest/);
  table.play({ do: 'suggest-idea', by: 'ann', idea: 'Start a parade' }, 'ann');
  table.play({ do: 'add-option', scene, option: { ...contest, name: 'Start a parade', owner: 'ann' } });
  const { idea, complication } = chaseIn(table.world, scene);
  const option = complication.options.at(-1).id;
  expect(idea).toBeUndefined();
  table.rolling(13).play({ do: 'gain-ground', by: 'ann', option }, 'ann');
  expect(table.lastLine).toBe('ann gains ground: Prey +1, now at 1.');
  table.play({ do: 'end-turn', by: 'ann' }, 'ann');
  expect(table.send({ do: 'gain-ground', by: 'goon', option }).reason).toBe('That is somebody else’s idea.');
});

test('the prey alone chooses among the routes on offer', () => {
  const { table, scene } = chased(['ann', 'goon'], ['bob', 'thug']);
  table.play({ do: 'offer-routes', scene, routes: ['streets/crowd', 'streets/dumpster'] });
  const choose = (by, complication) => table.send({ do: 'choose-route', by, complication }, by);
  expect(choose('bob', 'streets/crowd').reason).toBe('The prey chooses the way.');
  expect(choose('ann', 'caves/bats').reason).toBe('That way is not on offer.');
  choose('ann', 'streets/dumpster');
  expect(chaseIn(table.world, scene).complication.name).toBe('Dumpster');
});

test('one group fights on while another is chased, and each player sees only their own', () => {
  const { table, scene } = chased(['ann'], ['goon']);
  expect([orderIn(table, scene), orderIn(table, home)]).toEqual([
    ['ann', 'goon'],
    ['bob', 'thug'],
  ]);
  table.play({ do: 'dodge', by: 'bob' }, 'bob');
  table.play({ do: 'complication', scene, ...quiet });
  table.play({ do: 'brace', by: 'ann' }, 'ann');
  expect(viewFor(table.state, 'bob').chases).toEqual({});
  expect(Object.keys(viewFor(table.state, 'ann').chases)).toHaveLength(1);
});

test('a split makes two chases on the same points, which then score apart', () => {
  const { table, scene } = everyone();
  table.play({ do: 'give-points', scene, side: 'prey', points: 2 });
  table.play({ do: 'complication', scene, ...quiet });
  table.play({ do: 'split-chase', scene, creatures: ['bob', 'thug'] });
  const branch = table.who('bob').now.scene;
  table.play({ do: 'halt', by: 'bob' }, 'bob');
  const pointsIn = (id) => chaseIn(table.world, id).sides.map(({ points }) => points);
  expect([pointsIn(scene), pointsIn(branch)]).toEqual([
    [2, 0],
    [2, 1],
  ]);
  expect(encounterIn(table.world, scene).turn).toBe('ann');
});

test('prey whom nobody follows gets away, and is no part of the fight afterwards', () => {
  const { table, scene } = chased(['goon', 'thug'], ['ann', 'bob']);
  table.play({ do: 'split-chase', scene, creatures: ['thug'] });
  table.play({ do: 'end-chase', scene, winner: 'predator' });
  table.play({ do: 'to-combat', scene });
  expect(orderIn(table, scene)).toEqual(['ann', 'goon', 'bob']);
});

test('a pursuer drops out to fight prey who has dropped out, while the chase goes on', () => {
  const { table, scene } = everyone();
  table.play({ do: 'drop-out', by: 'bob' }, 'bob');
  table.play({ do: 'split-chase', scene, creatures: ['bob', 'thug'], fight: true });
  expect(encounterIn(table.world, table.who('bob').now.scene)).toMatchObject({ turn: 'bob', round: 1 });
  expect(chaseIn(table.world, scene).phase).toBe('waiting');
});

test('the fight after a chase goes onto a map in the same order, and undoing it brings the chase back', () => {
  const { table, scene } = everyone();
  table.play({ do: 'end-chase', scene });
  const before = table.state;
  table.play({ do: 'to-combat', scene, to: { scene: home, near: [30, 30], behind: [10, 10] } });
  expect(orderIn(table, home)).toEqual(order);
  expect([table.who('ann').now.at, table.who('goon').now.at]).toEqual([
    [30, 30],
    [10, 10],
  ]);
  expect(Object.keys(table.state.scenes)).toEqual([home]);
  table.play({ do: 'undo', action: table.lastId });
  expect(table.state).toEqual(before);
});

test('closing a chase brings the party home, and keeps the scene with those who got away', () => {
  const { table, scene } = chased(['goon', 'thug'], ['ann', 'bob']);
  table.play({ do: 'end-chase', scene, winner: 'prey' });
  table.play({ do: 'close-chase', scene, to: { scene: home, near: [3, 3] } });
  expect(order.map((id) => table.who(id).now.scene)).toEqual([home, scene, home, scene]);
  expect([table.state.chases, table.state.encounters]).toEqual([{}, {}]);
});

test('vehicles set off at the chase’s speed, and one that falls two categories behind costs a point', () => {
  const car = [...content.vehicles.values()].find(({ domain, seats }) => domain === 'land' && seats > 3).id;
  const crews = [
    { vehicle: car, crew: ['ann', 'bob'] },
    { vehicle: car, crew: ['goon', 'thug'] },
  ];
  const { table, scene } = everyone({ setting: 'city-roads', crews });
  const { id, now } = drivenBy(table.who('ann'));
  expect(now.helm.speed).toBe('high');
  table.play({ do: 'set-vehicle', target: id, speed: 'low' });
  table.play({ do: 'complication', scene, ...quiet });
  table.play({ do: 'end-turn', by: 'ann' }, 'ann');
  expect(table.lastLine).toBe('ann is slowed: Predators +1, now at 1.');
});

test('an overruled complication roll scores anew on the same die', () => {
  const { table, scene } = everyone();
  table.rolling(6).play({ do: 'complication', scene, pick: 'streets/straightaway' });
  table.play({ do: 'overrule', action: table.lastId, ruling: { bonus: 5 } });
  expect(chaseIn(table.world, scene).sides.map(({ points }) => points)).toEqual([1, 0]);
});

test('a rider rolls Survival for Vehicles, with the mount’s Strength less 5', () => {
  const horse = { npc: 'horse', side: 'heroes', at: [1, 2] };
  const table = new Staged({ cast: { ...cast, ann: { at: [1, 1], dex: 14, skills: ['survival'] }, horse } });
  table.play({ do: 'mount', by: 'ann', target: 'horse' });
  const sides = [{ creatures: ['ann', 'horse'] }, { creatures: ['goon'] }];
  table.play({ do: 'start-chase', scene: home, sides, setting: 'city-roads', dc: 13, rounds: 4 });
  const { scene } = table.who('horse').now;
  table.play({ do: 'reorder', target: 'ann', place: 0 });
  table.rolling(10).play({ do: 'complication', scene, pick: 'city-roads/highway' });
  const { str } = table.world.content.npcs.get('horse').modifiers;
  expect(table.lastRoll.total).toBe(10 + 4 + str - 5);
});

test.each([
  [{ sides: [{ creatures: ['ann'] }, { creatures: ['ann'] }] }, 'Nobody can be on two sides.'],
  [{ sides: [{ creatures: ['ann'] }, { creatures: ['bob'] }, { creatures: ['goon'] }] }, /two sides/],
  [{ plan: ['nowhere'] }, 'There is no complication “nowhere”.'],
  [{ crews: [{ vehicle: 'bob', crew: ['ann'] }] }, 'bob is not a vehicle.'],
  [{ crews: [{ vehicle: 'ufo', crew: ['ann', 'goon'] }] }, /one side/],
])('the setup %j is refused', (terms, reason) => {
  const sides = [{ creatures: ['ann'] }, { creatures: ['goon'] }];
  const setup = { do: 'start-chase', scene: home, sides, setting: 'streets', dc: 13, rounds: 4, ...terms };
  expect(new Staged({ cast }).send(setup).reason).toMatch(reason);
});

test('while a chase waits for a die, no change is accepted that its answer would wipe out', () => {
  const table = new Staged({ cast, order: ['ann', 'goon', 'thug'], options: { physicalDice: 'heroes' } });
  const sides = [{ creatures: ['goon'] }, { creatures: ['bob'] }];
  table.play({ do: 'start-chase', scene: home, sides, setting: 'streets', dc: 13, rounds: 4, atOnce: true });
  expect(table.send({ do: 'show-scene', scene: home }).reason).toBe('The table is waiting: Roll the dice.');
  table.play({ do: 'reorder', target: 'thug', place: 0 });
  table.play({ do: 'answer', prompt: table.prompt.id, creature: 'bob', answer: { take: true, faces: [10] } });
  expect(orderIn(table, home)).toEqual(['thug', 'ann']);
});

const hunter = { ann: { at: [1, 1], class: 'hunter', features: ['canine-companion'] } };

test.each([
  ['muscle-car', true],
  ['motorcycle', false],
])('a companion takes a spare seat in a %s: %s', (vehicle, isSeated) => {
  const { table, scene } = everyone({ crews: [{ vehicle, crew: ['ann', 'bob'] }] }, hunter);
  const pet = table.who(companionId('ann'));
  expect(pet.now.scene).toBe(scene);
  expect(vehicleOf(pet)).toBe(isSeated ? drivenBy(table.who('ann')) : undefined);
});

test('a hero is asked about a situational benefit on each kind of roll that it would help', () => {
  const { table, scene } = chased(['goon'], ['ann'], {}, hunter);
  const tracking = [{ is: 'check', skill: 'survival' }];
  const option = { id: 'track', name: 'Read the trail', attempt: tracking, against: tracking };
  const pick = { id: 'mud', name: 'Mud', text: 'Tracks.', kind: 'challenge', trials: tracking, options: [option] };
  const modeAfter = (take) => {
    do table.answer('ann', { take }, 'ann');
    while (table.prompt);
    return table.events.findLast(({ card }) => card.is === 'roll' && card.title[0].name === 'ann').card.mode;
  };
  table.play({ do: 'complication', scene, pick });
  expect(modeAfter(true)).toBe('advantage');
  table.play({ do: 'gain-ground', by: 'ann', option: 'track' }, 'ann');
  expect(modeAfter(false)).toBe('normal');
  table.play({ do: 'end-turn', by: 'ann' }, 'ann');
  table.play({ do: 'gain-ground', by: 'goon', option: 'track' });
  expect(modeAfter(true)).toBe('advantage');
});
