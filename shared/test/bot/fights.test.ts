import { describe, expect, test } from 'vitest';
import {
  Change,
  campaignOf,
  changesBetween,
  combatant,
  content,
  encounterIn,
  everyoneIn,
  GM_SEAT,
  has,
  maxHpOf,
  newCampaign,
  refusalOf,
  viewFor,
  weaponsOf,
} from '../../src/game.ts';
import { warehouse } from '../../src/sample/warehouse.ts';
import { seeded, seededDice, Table } from '../table.ts';
import { anyAnswer, legalAction, pickFrom } from './choices.ts';

const ROUNDS = 3;
const MOST_ACTIONS_IN_TURN = 6;
const MOST_ANSWERS = 200;

function setUp(npcs, seed, { mapless, options }) {
  const table = new Table(newCampaign('Bots', warehouse), seededDice(seed));
  if (mapless) table.play({ do: 'new-scene', name: 'Nowhere', mapless });
  const { scene } = campaignOf(table.state);
  table.play({ do: 'add-hero', scene, hero: 'mara-voss', near: [12, 9] });
  table.play({ do: 'add-hero', scene, hero: 'tobias-kerr', near: [12, 10] });
  for (const item of ['handcuffs', 'net', 'molotov-cocktail']) table.play({ do: 'give', target: 'mara-voss', item });
  for (const [index, npc] of npcs.entries())
    table.play({ do: 'add-npc', scene, npc, near: [13, 9], side: index % 3 === 2 ? 'heroes' : 'foes' });
  table.play({ do: 'edit-campaign', options });
  return { table, scene };
}

function expectSound(table, scene, before) {
  // What could not be stored, or shown to a player, would fail the command on the server.
  for (const change of changesBetween(before, table.state)) Change.parse(change);
  viewFor(table.state, 'a-player');
  for (const who of everyoneIn(table.world, scene)) {
    const { hp, status, spent, used, deathSaves } = who.now;
    const resources = [
      maxHpOf(who) - hp,
      spent.feet,
      3 - deathSaves.failures,
      ...weaponsOf(who).map(({ gear }) => gear.rounds ?? 0),
    ];
    const overspent = Object.entries(used).filter(([id, count]) => count > (content.features.get(id).uses?.count ?? 1));
    // Misty Escape alone leaves a creature up at 0, and only while it is mist.
    const isUp = hp > 0 || (has(who, 'misty-escape') && has(who, 'mist-form') && status === 'up');
    if (resources.some((left) => left < 0) || overspent.length > 0 || isUp !== (status === 'up'))
      expect.fail(`unsound: ${JSON.stringify(who.now)}`);
  }
}

/** Plays one command through all its prompts. Now and then it is then undone, and played again. */
function playThrough(table, scene, command, random) {
  const before = table.state;
  table.play(command);
  const action = table.lastId;
  for (let answers = 0; table.prompt; answers++) {
    expect(answers, 'answers to one command').toBeLessThan(MOST_ANSWERS);
    const { prompt } = table;
    const question = pickFrom(random)(prompt.questions.filter(({ answer }) => !answer));
    table.play({
      do: 'answer',
      prompt: prompt.id,
      creature: question.creature,
      answer: anyAnswer(table.world, prompt, question, random),
    });
  }
  expect(table.state.pauses).toEqual({});
  expectSound(table, scene, before);
  if (random() > 0.2) return;
  table.play({ do: 'undo', action });
  // What was explored stays explored.
  expect(
    changesBetween({ ...before, fogs: table.state.fogs }, table.state),
    `undoing ${JSON.stringify(command)}`,
  ).toEqual([]);
  playThrough(table, scene, command, random);
}

function fight(npcs, seed, setting) {
  const random = seeded(seed);
  const { table, scene } = setUp(npcs, seed, setting);
  const verbs = [];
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
      verbs.push(command.do);
      playThrough(table, scene, command, random);
    }
    playThrough(table, scene, { do: 'next-turn', scene }, random);
  }
  playThrough(table, scene, { do: 'end-combat', scene }, random);
  return verbs;
}

const BAND = 4;
const npcs = [...content.npcs.keys()];
const bands = Array.from({ length: Math.ceil(npcs.length / BAND) }, (_, band) => [
  npcs.slice(band * BAND, (band + 1) * BAND),
  band,
]);

/** BOT_SEED plays other fights than the usual ones. */
const firstSeed = Number(process.env.BOT_SEED ?? 0) * 1000;

describe.each([
  ['in the warehouse', { options: {} }],
  [
    'with no map, physical dice and NPCs that fall dying',
    { mapless: true, options: { physicalDice: 'heroes', npcsAtZero: 'dying' } },
  ],
])('the bot fights %s', (_, setting) => {
  test.each(bands)('with %j', (band, seed) => {
    expect(new Set(fight(band, firstSeed + seed, setting)).size, 'kinds of action taken').toBeGreaterThan(3);
  });
});
