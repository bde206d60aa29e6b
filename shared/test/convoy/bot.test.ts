import { expect, test } from 'vitest';
import { READY_CONVOY } from '../../src/content/packs/wasteland/convoy/ready.ts';
import {
  campaignOf,
  changesBetween,
  combatant,
  driverOf,
  everyoneIn,
  has,
  isMoving,
  isOfParty,
  livingIn,
  pathOf,
  refusalOf,
  routesFor,
  turnIn,
  vehicleOf,
  vehiclesIn,
  weaponsOf,
} from '../../src/game.ts';
import { sampleCampaign } from '../../src/sample/index.ts';
import { legalAction, pickFrom } from '../bot/choices.ts';
import { firstSeed, playThrough } from '../bot/playing.ts';
import { seeded, seededDice, Table } from '../table.ts';

function sample(seed) {
  let count = 0;
  return new Table(
    sampleCampaign(() => `npc-${count++}`),
    seededDice(seed),
  );
}

test('the ready scene needs the pack, seats the party, and is undone in one step', () => {
  const table = sample(1);
  expect(table.send(READY_CONVOY).reason).toBe('That needs a pack which this campaign has not turned on.');
  table.play({ do: 'set-pack', pack: 'wasteland', on: true });
  const before = table.state;
  table.play(READY_CONVOY);
  const { scene } = campaignOf(table.state);
  expect(
    livingIn(table.world, scene)
      .filter(isOfParty)
      .map((who) => vehicleOf(who).name),
  ).toEqual(Array(4).fill('Old Faithful'));
  expect(vehiclesIn(table.world, scene).every((vehicle) => driverOf(vehicle) && isMoving(vehicle))).toBe(true);
  table.play({ do: 'undo', action: table.lastId });
  expect(changesBetween({ ...before, fogs: table.state.fogs }, table.state)).toEqual([]);
});

function convoyDeed(who, pick) {
  const target = pick(vehiclesIn(who.world, who.now.scene)).id;
  const route = pick([...routesFor(who).values()]);
  return pick([
    { do: 'move', path: route ? pathOf(route) : [] },
    { do: 'sideswipe', target },
    { do: 'sideswipe', target, spikes: true },
    { do: 'leap', target },
    { do: 'leap', target },
    { do: 'clamber', to: pick(['inside', 'inside', 'outside']) },
    { do: 'attack', target, with: pick(weaponsOf(who)).gear.id },
    { do: 'manoeuvre', dc: 10 },
    { do: 'take-wheel' },
  ]);
}

/** Gives the verbs that it played. */
function fight(seed) {
  const [table, random] = [sample(seed), seeded(seed)];
  const pick = pickFrom(random);
  table.play({ do: 'set-pack', pack: 'wasteland', on: true });
  table.play(READY_CONVOY);
  const { scene } = campaignOf(table.state);
  for (const { id: target } of vehiclesIn(table.world, scene))
    table.play({ do: 'set-vehicle-quirk', target, on: true });
  for (const command of ['start-combat', 'next-turn']) playThrough(table, scene, { do: command, scene }, random);
  const refusal = (command) => refusalOf(table.world, table.state.seats.gm, command);
  const played = [];
  for (let turns = 0; turns < 30 && turnIn(table.world, scene); turns++) {
    const by = turnIn(table.world, scene);
    for (let tries = 0; tries < 5 && turnIn(table.world, scene) === by; tries++) {
      const who = combatant(table.world, by);
      const command = tries < 4 ? { ...convoyDeed(who, pick), by } : legalAction(who, random, refusal);
      if (!command || command.path?.length === 0 || refusal(command)) continue;
      played.push(command.do);
      playThrough(table, scene, command, random);
    }
    if (turnIn(table.world, scene) === by) {
      const isOnFoot = !table.state.creatures[by].aboard && !has(combatant(table.world, by), 'on-the-road');
      playThrough(table, scene, { do: 'next-turn', scene }, random);
      if (isOnFoot) expect(has(combatant(table.world, by), 'left-behind'), `${by} is left behind`).toBe(true);
    }
    for (const who of everyoneIn(table.world, scene)) {
      const vehicle = who.now.helm ? who : vehicleOf(who);
      if (vehicle) expect([who.now.at, has(who, 'left-behind')]).toEqual([vehicle.now.at, !isMoving(vehicle)]);
    }
  }
  return played;
}

test('the bot fights the ready convoy, and nobody floats along on the road', () => {
  const played = [1, 2, 3].flatMap((seed) => fight(firstSeed + seed));
  expect(played).toEqual(expect.arrayContaining(['move', 'attack', 'sideswipe', 'clamber', 'leap']));
});
