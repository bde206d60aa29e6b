import { expect } from 'vitest';
import { campaignOf, combatant, encounterIn, everyoneIn, GM_SEAT, newCampaign, refusalOf } from '../../src/game.ts';
import { warehouse } from '../../src/sample/warehouse.ts';
import { seeded, seededDice, Table } from '../table.ts';
import { legalAction, pickFrom } from './choices.ts';
import { playThrough, readyPair } from './playing.ts';

const ROUNDS = 3;
const MOST_ACTIONS_IN_TURN = 6;

function setUp(npcs, seed, { mapless, options = {}, enlist = readyPair }) {
  const table = new Table(newCampaign('Bots', warehouse), seededDice(seed));
  if (mapless) table.play({ do: 'new-scene', name: 'Nowhere', mapless });
  const { scene } = campaignOf(table.state);
  const [first] = enlist(table, scene);
  for (const item of ['handcuffs', 'net', 'molotov-cocktail']) table.play({ do: 'give', target: first, item });
  for (const [index, npc] of npcs.entries())
    table.play({ do: 'add-npc', scene, npc, near: [13, 9], side: index % 3 === 2 ? 'heroes' : 'foes' });
  table.play({ do: 'edit-campaign', options });
  return { table, scene };
}

/** Gives the commands that were played. */
export function fight(npcs, seed, setting) {
  const random = seeded(seed);
  const { table, scene } = setUp(npcs, seed, setting);
  const played = [];
  const refusal = (command) => refusalOf(table.world, table.state.seats[GM_SEAT], command);
  playThrough(table, scene, { do: 'start-combat', scene }, random);
  for (let turns = 0; encounterIn(table.world, scene).round <= ROUNDS; turns++) {
    expect(turns, 'turns in three rounds').toBeLessThan(200);
    for (let actions = 0; actions < MOST_ACTIONS_IN_TURN; actions++) {
      const { turn } = encounterIn(table.world, scene);
      // Anyone may have something to do out of turn, such as a readied action.
      const who =
        random() < 0.9 && turn ? combatant(table.world, turn) : pickFrom(random)(everyoneIn(table.world, scene));
      const command = legalAction(who, random, refusal);
      if (!command) continue;
      played.push(command);
      playThrough(table, scene, command, random);
    }
    playThrough(table, scene, { do: 'next-turn', scene }, random);
  }
  playThrough(table, scene, { do: 'end-combat', scene }, random);
  return played;
}
