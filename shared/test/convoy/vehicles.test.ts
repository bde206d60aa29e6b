import { describe, expect, test } from 'vitest';
import { ALL_QUIRKS } from '../../src/content/packs/wasteland/convoy/previews.ts';
import { convoyVehicles } from '../../src/content/packs/wasteland/convoy/vehicles.ts';
import { content, defenseOf, VehicleBlock } from '../../src/game.ts';
import { scene } from '../rules/staged.ts';
import { Road } from './road.ts';

const roll = { do: 'manoeuvre', by: 'ann', dc: 10 };
const bobFirst = ['bob', 'ann', 'goon', 'thug'];
const shoot = (using) => ({ do: 'attack', by: 'bob', target: 'rival', with: 'mounted:convoy-mounted-rifle', using });
const hurt = (target, amount) => ({ do: 'damage', target, amount, type: 'fire' });

test('the ten have their printed Mobility, hit points and Defense, and are in no campaign without the pack', () => {
  expect(
    convoyVehicles
      .map((block) => VehicleBlock.parse(block))
      .map(({ hull, av }) => `${hull.mobility}/${hull.hp}/${hull.defense}/${av}`)
      .join(' '),
  ).toBe(
    '30/160/14/2 35/120/13/1 30/140/14/1 40/30/14/1 25/200/14/2 20/360/14/3 35/70/14/1 20/440/16/3 30/160/15/2 60/160/16/2',
  );
  expect([...content.vehicles.values()].filter(({ hull }) => hull)).toEqual([]);
});

describe('traits', () => {
  test.each([
    ['convoy-school-bus', ['vehicles'], 'disadvantage'],
    ['convoy-semi-truck', ['vehicles'], 'disadvantage'],
    ['convoy-sports-car', [], 'disadvantage'],
    ['convoy-sports-car', ['vehicles'], 'normal'],
  ])('driving %s with the skills [%s] is %s', (vehicle, skills, mode) => {
    const road = new Road({ ann: { skills }, car: { vehicle } });
    expect(road.on(mode === 'normal' ? [9] : [9, 9], roll).lastRoll.mode).toBe(mode);
  });

  test('a shot tire gives the driver disadvantage, and nothing else', () => {
    const road = new Road({}, bobFirst)
      .on([18, 18], shoot(['tires']))
      .endTurn()
      .endTurn();
    expect(road.on([9, 9], { ...roll, by: 'goon' }).lastRoll).toMatchObject({ mode: 'disadvantage', total: 9 });
  });

  test('a hit on the rotors has disadvantage, and deals double', () => {
    const road = new Road({ rival: { vehicle: 'convoy-small-helicopter' } }, bobFirst);
    expect(road.on([18, 18, 6], shoot(['convoy-rotors'])).hp('rival')).toBe(148);
  });

  test('a boat that took 10 from one attack takes double from then on', () => {
    const road = new Road({ rival: { vehicle: 'convoy-motor-boat' } }, bobFirst);
    expect(road.on([18, 10], shoot()).on([], hurt('rival', 5)).hp('rival')).toBe(120);
  });

  test.each(['car', 'ann'])('damage to %s on two wheels is a DC 10 roll, or a crash', (target) => {
    const road = new Road({ car: { vehicle: 'convoy-scooter' } }).on([8], hurt(target, 1));
    expect(road.has('car', 'left-behind')).toBe(false);
    expect(road.on([7, 1, 1, 1, 1, 1, 2, 2], hurt(target, 1)).has('car', 'left-behind')).toBe(true);
  });

  test('a buggy that is hit flips on a failed DC 15 roll', () => {
    const road = new Road({ rival: { vehicle: 'convoy-dune-buggy', at: [20, 8] } });
    road.on([1, 13, 1, 1, 1, 1, 1, 20, 20], { do: 'sideswipe', by: 'ann', target: 'rival' });
    expect([road.hp('rival'), road.has('rival', 'left-behind')]).toEqual([114, true]);
  });

  test('spikes are a driving roll against Defense, for 1d10+3', () => {
    const road = new Road({ car: { vehicle: 'convoy-dune-buggy' } });
    road.on([12, 6], { do: 'sideswipe', by: 'ann', target: 'rival', spikes: true });
    expect([road.hp('rival'), road.hp('car')]).toEqual([151, 120]);
  });
});

describe('quirks', () => {
  test('one comes with each drop to a quarter of the hit points, and never the same twice', () => {
    const road = new Road().on([], hurt('car', 119)).on([1], hurt('car', 1)).on([], hurt('car', 1));
    expect(defenseOf(road.who('car'))).toBe(12);
    road.on([], { do: 'set-hull', target: 'car', hp: 41 }).on([1], hurt('car', 1));
    expect(ALL_QUIRKS.map(({ id }) => road.has('car', id))).toEqual([true, true, ...Array(10).fill(false)]);
  });

  test('one comes with a drop straight to 0', () => {
    expect(new Road().on([1], hurt('car', 160)).has('car', 'convoy-battered')).toBe(true);
  });

  test('Cobbled hampers and halves a patch', () => {
    const road = new Road()
      .on([], hurt('car', 100))
      .on([], { do: 'end-combat', scene })
      .on([], { do: 'roll-road', scene });
    const patch = { do: 'patch-up', by: 'bob', target: 'car' };
    expect(road.on([15], patch).hp('car')).toBe(100);
    expect(road.quirk('car', 'cobbled').on([15, 15], patch).hp('car')).toBe(120);
  });

  test('Infested bites after a long rest', () => {
    const road = new Road().quirk('car', 'infested').on([], { do: 'end-combat', scene });
    expect(road.on([], { do: 'rest', scene, kind: 'long' }).hp('bob')).toBe(89);
  });

  test('Jumpy lurches 15 ft on a natural 15', () => {
    const road = new Road().quirk('car', 'jumpy').on([14], roll).on([15], roll);
    expect(road.who('car').now.at).toEqual([23, 5]);
  });

  test('Masochistic wants a thump', () => {
    const road = new Road().quirk('car', 'masochistic');
    expect(road.on([9, 9], roll).lastRoll.mode).toBe('disadvantage');
    expect(road.on([], { do: 'thump', by: 'ann' }).on([9], roll).lastRoll.mode).toBe('normal');
  });

  test('Noisy deafens those inside', () => {
    const road = new Road({}, bobFirst).quirk('car', 'noisy').on([15], { do: 'clamber', by: 'bob', to: 'outside' });
    expect([road.has('ann', 'deafened'), road.has('bob', 'deafened')]).toEqual([true, false]);
  });

  test('Precarious cuts whoever moves about', () => {
    const road = new Road({}, bobFirst).quirk('car', 'precarious');
    expect(road.on([9, 15], { do: 'clamber', by: 'bob', to: 'outside' }).hp('bob')).toBe(89);
  });

  test('Shaky hampers skills for a round after more than 15 ft', () => {
    const road = new Road().quirk('car', 'shaky');
    const look = { do: 'check', by: 'bob', skill: 'perception' };
    road
      .on([], {
        do: 'move',
        by: 'ann',
        path: [
          [21, 5],
          [22, 5],
          [23, 5],
        ],
      })
      .on([9], look);
    expect(road.on([], { do: 'move', by: 'ann', path: [[24, 5]] }).on([9, 9], look).lastRoll.mode).toBe('disadvantage');
    expect(road.endRound().on([9], look).lastRoll.mode).toBe('normal');
  });

  test('Sweltering sets in after ten rounds, and lifts after an hour at rest', () => {
    const road = new Road().quirk('car', 'sweltering');
    const look = { do: 'check', by: 'bob', skill: 'perception' };
    for (let round = 0; round < 10; round++) road.on([9], look).endRound();
    expect(road.on([9, 9], look).lastRoll.mode).toBe('disadvantage');
    road
      .on([], { do: 'end-combat', scene })
      .on([], { do: 'roll-road', scene })
      .on([], { do: 'advance-clock', minutes: 50 });
    expect(road.on([9, 9], look).lastRoll.mode).toBe('disadvantage');
    road.on([], { do: 'advance-clock', minutes: 10 });
    expect(road.on([9], look).lastRoll.mode).toBe('normal');
  });

  test('Unsound loses a quarter on a natural 1', () => {
    expect(new Road().quirk('car', 'unsound').on([2], roll).on([1], roll).hp('car')).toBe(120);
  });
});

test('a station takes the training of any martial weapon', () => {
  expect(convoyVehicles.flatMap(({ weapons }) => weapons).every(({ category }) => category === 'advanced')).toBe(true);
});

test('the flamethrower sprays all that is in its cone, and spares its own crew', () => {
  const road = new Road(
    {
      car: { vehicle: 'convoy-semi-truck' },
      other: { vehicle: 'convoy-car', at: [17, 10], driver: 'cal' },
      cal: { maxHp: 90 },
    },
    bobFirst,
  );
  road.dice = (sides) => (sides === 20 ? 19 : 4);
  road.play({ do: 'attack', by: 'bob', target: 'rival', with: 'mounted:convoy-mounted-flamethrower' });
  expect(['rival', 'other', 'car', 'ann', 'bob'].map((id) => road.hp(id))).toEqual([156, 156, 440, 90, 90]);
});

test('the pack stays on for a vehicle of its own, which the refusal names', () => {
  expect(new Road().refusal({ do: 'set-pack', pack: 'wasteland', on: false })).toMatch(/still has Wasteland Car/);
});
