import { expect, test } from 'vitest';
import {
  collide,
  everyoneIn,
  fitsIn,
  isVehicle,
  livingIn,
  pathOf,
  routesFor,
  spaceOf,
  turnIn,
  VEHICLE_SPEEDS,
  vehicleOf,
  vehiclesIn,
  viewFor,
  weaponsOf,
} from '../../src/game.ts';
import { Staged, scene } from '../rules/staged.ts';
import { seeded, seededDice } from '../table.ts';

const STEPS = 120;

const street = (mapless) => ({
  map: { size: [22, 16], mapless, walls: [{ from: [11, 0], to: [11, 6], cover: 'total', av: 1 }] },
  cast: {
    ann: { maxHp: 90, holding: ['assault-carbine'], skills: ['vehicles'] },
    bob: { maxHp: 90, holding: ['9mm-pistol'], carrying: ['fragmentation-grenade'] },
    cal: { maxHp: 90, holding: ['9mm-pistol'] },
    max: { npc: 'getaway-driver' },
    gun: { npc: 'enforcer' },
    spy: { npc: 'gangster', at: [9, 9] },
    car: { vehicle: 'common-car', at: [1, 1], speed: 'mid', driver: 'ann', passengers: ['bob'] },
    bike: { vehicle: 'motorcycle', at: [1, 12], speed: 'low', driver: 'cal' },
    van: { vehicle: 'swat-van', at: [16, 10], speed: 'mid', driver: 'max', passengers: ['gun'] },
    tank: { vehicle: 'tank', at: [15, 1] },
  },
  order: ['ann', 'max', 'bob', 'gun', 'cal', 'spy'],
});

function choices(who, pick) {
  const target = pick(everyoneIn(who.world, scene)).id;
  const vehicle = pick(vehiclesIn(who.world, scene)).id;
  const weapon = pick(weaponsOf(who)).gear.id;
  return [
    () => ({ do: 'move', path: pathOf(pick([...routesFor(who).values()])) }),
    () => ({ do: 'shift', feet: 20, toward: target }),
    () => ({ do: 'attack', with: weapon, target, swap: true }),
    () => ({ do: 'attack', with: weapon, target: vehicle, using: ['tires'], swap: true }),
    () => ({ do: 'throw', with: 'fragmentation-grenade', target, swap: true }),
    () => ({ do: 'ram', target }),
    () => ({ do: 'ram', target: [12, 2] }),
    () => ({ do: 'push', target: vehicle }),
    () => ({ do: 'outdrive', target: vehicle, contest: 'speed' }),
    () => ({ do: 'stunt', dc: 15 }),
    () => ({ do: 'change-speed', speed: pick(VEHICLE_SPEEDS) }),
    () => ({ do: 'board', target: vehicle, drive: pick([true, false]) }),
    () => ({ do: pick(['get-out', 'take-wheel', 'drop-prone', 'stand']) }),
    () => ({ do: pick(['grapple', 'shove']), target }),
    () => ({ do: 'end-turn' }),
    () => ({ do: 'end-turn' }),
  ];
}

function expectInPlace({ world }, mapless) {
  for (const who of everyoneIn(world, scene)) {
    expect(fitsIn(spaceOf(who), world.state.scenes[scene])).toBe(true);
    expect(who.now.at).toEqual((vehicleOf(who) ?? who).now.at);
    if (!isVehicle(who) || mapless) continue;
    const others = vehiclesIn(world, scene).filter((other) => other !== who);
    expect(others.filter((other) => collide(spaceOf(other), spaceOf(who)))).toEqual([]);
  }
}

test.each([
  [1, false],
  [2, false],
  [3, true],
])('random driving keeps crews in their vehicles, and vehicles apart (seed %i)', (seed, mapless) => {
  const random = seeded(seed);
  const pick = (among) => among[Math.floor(random() * among.length)];
  const table = new Staged(street(mapless));
  table.dice = seededDice(seed);
  const done = new Set();
  for (let step = 0; step < STEPS && livingIn(table.world, scene).length > 1; step++) {
    const by = turnIn(table.world, scene);
    const deed = pick(choices(table.who(by), pick))();
    if (deed.path?.length === 0) continue;
    if (table.send({ ...deed, by }, table.state.seats[by] ? by : undefined).is === 'done') done.add(deed.do);
    while (table.prompt) {
      const { creature } = table.prompt.questions.find(({ answer }) => !answer);
      table.answer(creature, { take: random() < 0.5 });
    }
    expectInPlace(table, mapless);
    expect(JSON.stringify(viewFor(table.state, 'ann').sheets)).not.toContain('getaway-driver');
  }
  expect(done.size).toBeGreaterThan(5);
});
