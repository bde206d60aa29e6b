import { describe, expect, test } from 'vitest';
import { planLeap, planSwipe, previewSave } from '../../src/content/packs/wasteland/convoy/previews.ts';
import { campaignOf, combatant, driverOf, helmOf, planAttack, worldOf } from '../../src/game.ts';
import { suggestTurn } from '../../src/tactics/index.ts';
import { scene } from '../rules/staged.ts';
import { Road } from './road.ts';

const RIFLE = 'mounted:convoy-mounted-rifle';
const ahead = (count) => Array.from({ length: count }, (_, step) => [21 + step, 5]);
const bobFirst = ['bob', 'ann', 'goon', 'thug'];
const outside = { do: 'clamber', by: 'bob', to: 'outside' };
const shot = (road, by, target, gear = '9mm-pistol') => planAttack(road.who(by), { target, with: gear });

describe('moving', () => {
  test('a vehicle moves its Mobility, and slides sideways without turning', () => {
    const road = new Road();
    expect(road.refusal({ do: 'move', by: 'ann', path: ahead(7) })).toBe('That takes 35 ft, and car has 30 ft.');
    road.on([], { do: 'move', by: 'ann', path: [[20, 4]] });
    expect(helmOf(road.who('car')).facing).toBe(2);
    expect(road.who('bob').now.at).toEqual([20, 4]);
    expect(road.refusal({ do: 'ram', by: 'ann', target: 'rival' })).toBe('That is not done on a rolling road.');
  });

  test('a vehicle of the main book has 25 ft, and 5 for each point of Dexterity', () => {
    const road = new Road({ car: { vehicle: 'common-car' } });
    expect(road.refusal({ do: 'move', by: 'ann', path: ahead(8) })).toBe('That takes 40 ft, and car has 35 ft.');
  });

  test('with no driver it drops back 10 ft a round, and is out after five', () => {
    const road = new Road().on([], { do: 'seat', target: 'goon', vehicle: 'rival' });
    for (const x of [18, 16, 14, 12]) expect(road.endRound().who('rival').now.at).toEqual([x, 10]);
    expect(road.who('car').now.at).toEqual([20, 5]);
    road.endRound();
    expect(['rival', 'goon', 'thug'].map((id) => road.has(id, 'left-behind'))).toEqual([true, true, true]);
    expect(Object.values(road.state.encounters)[0].order.map(({ creature }) => creature)).toEqual(['ann', 'bob']);
    expect(shot(road, 'bob', 'rival').cover.grade).toBe('total');
  });

  test('changing drivers costs 10 ft once', () => {
    const road = new Road({}, bobFirst).on([], { do: 'take-wheel', by: 'bob' });
    expect(road.endRound().who('car').now.at).toEqual([18, 5]);
    expect(road.endRound().who('car').now.at).toEqual([18, 5]);
  });

  test('stepping back over the end of a round drifts nothing twice', () => {
    const road = new Road().on([], { do: 'seat', target: 'goon', vehicle: 'rival' }).endRound();
    road.on([], { do: 'step-back', scene }).endTurn();
    expect(road.who('rival').now.at).toEqual([18, 10]);
  });

  test('a vehicle that turns off is out, until the GM brings it back', () => {
    const road = new Road().on([], { do: 'peel-off', by: 'ann' });
    expect(road.refusal({ do: 'attack', by: 'ann', target: 'rival', with: '9mm-pistol' })).toBeDefined();
    road.on([], { do: 'set-left-behind', target: 'bob', behind: false });
    expect([road.has('ann', 'left-behind'), helmOf(road.who('car')).speed]).toEqual([false, 'high']);
  });

  test.each([
    { do: 'roll-road', scene },
    { do: 'set-system', system: 'convoys', on: false },
  ])('$do stops the road, and sets down whoever hangs on', (command) => {
    const road = new Road({}, bobFirst).on([15], outside).on([], command);
    expect([road.state.scenes[scene].road.rolling, road.who('bob').now.aboard]).toEqual([undefined, undefined]);
    expect(helmOf(road.who('car')).speed).toBe('stopped');
  });
});

test('whoever leaves for another scene is no longer left behind', () => {
  const road = new Road().on([], { do: 'peel-off', by: 'ann' }).on([], { do: 'new-scene', name: 'Camp' });
  road.on([], { do: 'bring-party', scene: campaignOf(road.state).scene, near: [1, 1] });
  expect(road.has('ann', 'left-behind')).toBe(false);
});

test.each([
  ['closes in', { at: [12, 10] }, /^Move 30 ft toward car/],
  ['rakes with its spikes', { vehicle: 'convoy-dune-buggy' }, /^Rake car with the spikes$/],
  ['rams what is much lighter', { vehicle: 'convoy-semi-truck' }, /^Sideswipe car$/],
])('a suggested turn at the wheel %s', (_, rival, text) => {
  const road = new Road({ rival }, ['goon', 'ann']);
  expect(suggestTurn(road.who('goon'))[0].text).toMatch(text);
});

describe('shooting', () => {
  test('the driver has disadvantage, and a passenger has none', () => {
    const road = new Road();
    const hampers = (by) =>
      shot(road, by, 'rival').modifiers.flatMap(({ is, source }) => (is === 'disadvantage' ? source : []));
    expect([hampers('ann'), hampers('bob')]).toEqual([['Busy Driving'], []]);
    road.on([10, 10], { do: 'check', by: 'ann', skill: 'perception' });
    expect(road.lastRoll.mode).toBe('disadvantage');
  });

  test('a station has one gunner in a round, and never the driver', () => {
    const road = new Road({ cy: {}, car: { passengers: ['bob', 'cy'] } }, ['ann', 'bob', 'cy', 'goon']);
    const fire = (by) => ({ do: 'attack', by, target: 'rival', with: RIFLE });
    expect(road.refusal(fire('ann'))).toBe('The driver cannot reach the Mounted Rifle.');
    road.endTurn().on([15, 9], fire('bob')).endTurn();
    expect(road.hp('rival')).toBe(151);
    expect(road.refusal(fire('cy'))).toBe('The Mounted Rifle has had its gunner for this round.');
    road.endRound().endTurn().endTurn().on([2], fire('cy'));
  });

  test('a hit that does not pierce is halved, and players see the hit points', () => {
    const road = new Road({}, bobFirst).on([15, 9], { do: 'attack', by: 'bob', target: 'rival', with: '9mm-pistol' });
    expect(road.lastLine).toBe('rival takes 4 (halved: AV 2 holds against PV 2): 156 of 160 hit points left.');
    expect(road.known.creatures.rival.hp).toBe(156);
  });

  test('at 0 hit points it is a wreck, and is left behind with its crew unhurt', () => {
    const road = new Road().on([1], { do: 'damage', target: 'rival', amount: 160, type: 'fire' });
    expect([road.has('rival', 'totaled'), road.has('goon', 'left-behind'), road.hp('goon')]).toEqual([true, true, 26]);
  });

  test.each([
    ['convoy-car', 'three-quarters', 'none'],
    ['convoy-pickup-truck', 'three-quarters', 'half'],
    ['convoy-dune-buggy', 'half', 'half'],
    ['convoy-motorcycle', 'none', 'none'],
  ])('%s gives %s cover inside, and %s outside', (vehicle, within, without) => {
    const road = new Road({ ann: { holding: ['knife'] }, rival: { vehicle } }, ['thug', 'ann', 'goon']);
    const cover = () => shot(road, 'ann', 'thug', 'knife').cover.grade;
    expect(cover()).toBe(within);
    road.on([15], { ...outside, by: 'thug' });
    expect(cover()).toBe(without);
  });
});

describe('collisions', () => {
  const swipe = { do: 'sideswipe', by: 'ann', target: 'rival' };

  test('both take 1d10 for each 5 ft of the run, and those inside save or take half', () => {
    const road = new Road();
    expect(planSwipe(combatant(worldOf(road.known), 'ann'), swipe)).toMatchObject({ feet: 15, dice: '3d10' });
    road.on([5, 6, 4, 20, 1, 15, 14], swipe);
    expect(['rival', 'car', 'goon', 'thug', 'ann', 'bob'].map((id) => road.hp(id))).toEqual([145, 145, 26, 19, 90, 83]);
    expect(road.who('car').now.spent.feet).toBe(15);
  });

  test('the last step counts against Mobility', () => {
    expect(new Road({ rival: { at: [20, 14] } }).refusal(swipe)).toBe('rival is out of reach of 30 ft of Mobility.');
  });

  test('whoever hangs on saves once, though the vehicle both swerves and collides', () => {
    const road = new Road({}, bobFirst).on([15], outside).endTurn();
    road.on([1, 1, 1, 20, 20, 20, 15], swipe);
    expect([road.hp('bob'), road.who('bob').now.aboard.hold]).toEqual([90, 'outside']);
  });

  test.each([
    ['low', 5],
    ['high', 10],
  ])('head-on at a %s pace is %id10', (pace, dice) => {
    const road = new Road({}, undefined, pace).on([...Array(dice).fill(3), 15, 2], {
      do: 'hit-head-on',
      target: 'car',
    });
    expect([road.hp('car'), road.hp('ann'), road.hp('bob')]).toEqual([160 - dice * 3, 90, 90 - Math.floor(dice * 1.5)]);
    expect(road.has('car', 'left-behind')).toBe(true);
  });
});

describe('the outside', () => {
  const leap = { do: 'leap', by: 'bob', target: 'rival' };

  test('a 10 ft gap takes a run-up along the outside, and a save to hold on', () => {
    const road = new Road({}, bobFirst);
    expect(road.refusal(leap)).toBe('The gap is 10 ft, and bob jumps 1 ft without a run-up along the outside.');
    road.on([9], outside);
    expect(road.refusal(leap)).toBe('That takes 30 ft, and bob has 20 ft.');
    expect(planLeap(road.who('bob'), 'rival')).toMatchObject({ gap: 10, reach: 12, isRunning: true });
    expect(previewSave(road.who('bob'), { ability: 'str', dc: 10 }).chance).toBeCloseTo(0.6);
    road.on([], { do: 'dash', by: 'bob' }).on([9], leap);
    expect(road.who('bob').now.aboard).toEqual({ vehicle: 'rival', belted: false, hold: 'outside' });
  });

  test('a boarder climbs in before taking the wheel', () => {
    const road = new Road({ rival: { at: [20, 8] } }, bobFirst).on([9], leap);
    expect(road.refusal({ do: 'take-wheel', by: 'bob' })).toBe('bob has to climb inside first.');
    road.on([], { ...outside, to: 'inside' }).on([20, 1, 1], { do: 'take-wheel', by: 'bob' });
    expect(driverOf(road.who('rival')).id).toBe('bob');
  });

  test('a move sideways calls for the save again, and one straight ahead does not', () => {
    const road = new Road({}, bobFirst).on([15], outside).endTurn();
    road.on([], { do: 'move', by: 'ann', path: ahead(1) });
    road.on([8, 15], {
      do: 'move',
      by: 'ann',
      path: [
        [22, 4],
        [23, 5],
      ],
    });
    expect([road.who('bob').now.aboard, road.who('bob').now.at, road.hp('bob')]).toEqual([undefined, [22, 6], 90]);
  });

  test('a fall is DC 15 or 1d10, then DC 20 or 5d10 for each vehicle in line', () => {
    const road = new Road(
      {
        rival: { at: [15, 5] },
        third: { vehicle: 'convoy-car', at: [9, 6] },
        beside: { vehicle: 'convoy-car', at: [4, 7] },
      },
      bobFirst,
    );
    road.on([14, 7, 20, 19, 1, 2, 3, 4, 5], { do: 'bail-out', by: 'bob' });
    expect([road.hp('bob'), road.who('bob').now.at]).toEqual([68, [8, 6]]);
  });

  test('the fallen have one more turn before they are left behind', () => {
    const road = new Road({}, bobFirst).on([15], { do: 'bail-out', by: 'bob' }).endRound();
    expect(road.has('bob', 'left-behind')).toBe(false);
    expect(road.endTurn().has('bob', 'left-behind')).toBe(true);
    road.on([], { do: 'seat', target: 'bob', vehicle: 'car' });
    expect(road.has('bob', 'left-behind')).toBe(false);
  });

  test('catching hold from the road is 1d6 as each turn ends, until climbing up', () => {
    const road = new Road({}, bobFirst).on([15], { do: 'bail-out', by: 'bob' }).on([15], { ...leap, target: 'car' });
    expect(road.endTurn([4]).hp('bob')).toBe(86);
    expect(road.endRound().on([15], outside).endTurn().hp('bob')).toBe(86);
  });
});
