import { describe, expect, test } from 'vitest';
import {
  Command,
  campaignOf,
  combatant,
  content,
  GM_SEAT,
  newCampaign,
  refusalOf,
  turnIn,
  viewFor,
  worldOf,
} from '../../src/game.ts';
import { warehouse } from '../../src/sample/warehouse.ts';
import { adviserOn } from '../../src/tactics/answers.ts';
import { playOut } from '../../src/tactics/forecast/bout.ts';
import { diceFrom } from '../../src/tactics/forecast/forecast.ts';
import { estimate } from '../../src/tactics/forecast/summary.ts';
import { cannotForecast, castOf, Forecast, summarize, withParty } from '../../src/tactics/index.ts';
import { Rehearsal } from '../../src/tactics/rehearsal.ts';
import { Tactician } from '../../src/tactics/tactician.ts';
import { turnOf } from '../../src/tactics/turn.ts';
import { anyAnswer, legalAction } from '../bot/choices.ts';
import { firstSeed } from '../bot/playing.ts';
import { scene } from '../rules/staged.ts';
import { stage } from '../scenario/stage.ts';
import { seeded, Table } from '../table.ts';

const refusalIn = (world) => (command) => refusalOf(world, world.state.seats[GM_SEAT], command);

describe('suggested turns against random legal ones', () => {
  const SQUADS = [
    ['gangster', 'goon', 'enforcer'],
    ['bank-robber', 'gangster'],
    ['goon', 'goon', 'dog'],
    ['enforcer', 'bank-robber', 'dog'],
  ];
  const [FIGHTS_EACH, RANDOM_ACTIONS] = [10, 4];
  const walls = [4, 12].flatMap((x) => [
    { from: [x, 1], to: [x, 4], cover: 'half', av: 3 },
    { from: [x, 6], to: [x, 8], cover: 'total', av: 4 },
  ]);

  function mirrored(squad) {
    const half = (side, x) => squad.map((npc, place) => [`${side}-${place}`, { npc, side, at: [x, 2 + place * 3] }]);
    const cast = Object.fromEntries([...half('heroes', 2), ...half('foes', 13)]);
    return worldOf(stage({ map: { size: [16, 10], walls }, cast }));
  }

  function isWonByPlanner(world, tactician, seed) {
    const [random, planned] = [seeded(seed), seed % 2 ? 'heroes' : 'foes'];
    const advise = adviserOn(tactician.survey);
    const play = new Rehearsal(world, scene, diceFrom(seed), (who, question, hazard, taken) =>
      who.now.side === planned
        ? advise(who, question, hazard, taken)
        : anyAnswer(who.world, { hazard, questions: [] }, { ...question, creature: who.id }, random),
    );
    function* atRandom(who) {
      for (let actions = 0; actions < RANDOM_ACTIONS; actions++) {
        const command = legalAction(who, random, refusalIn(play));
        if (command) yield { command };
      }
    }
    play.perform({ do: 'start-combat', scene });
    const player = (who) => (who.now.side === planned ? turnOf(tactician, who) : atRandom(who));
    const { result } = playOut(play, scene, Object.keys(world.state.creatures), player);
    return result === (planned === 'heroes' ? 'won' : 'lost');
  }

  test('win at least 80% of mirror fights', { timeout: 120_000 }, () => {
    const wins = SQUADS.flatMap((squad, place) => {
      const world = mirrored(squad);
      const tactician = new Tactician(world, scene, true);
      return Array.from({ length: FIGHTS_EACH }, (_, fight) =>
        isWonByPlanner(world, tactician, firstSeed + place * FIGHTS_EACH + fight),
      );
    });
    expect(wins.filter(Boolean).length / wins.length).toBeGreaterThanOrEqual(0.8);
  });
});

describe('every step of a suggested turn is legal', () => {
  const [BAND, TURNS] = [8, 20];
  const npcs = [...content.npcs.keys()];
  const heroes = [...content.heroes.keys()];
  const bands = Array.from({ length: Math.ceil(npcs.length / BAND) }, (_, band) => [
    npcs.slice(band * BAND, (band + 1) * BAND),
    band,
  ]);

  test.each(bands)('for %j', (band, seed) => {
    const table = new Table(newCampaign('Bots', warehouse));
    if (seed % 4 === 3) table.play({ do: 'new-scene', name: 'Nowhere', mapless: true });
    const { scene } = campaignOf(table.state);
    table.play({ do: 'add-hero', scene, hero: heroes[seed % heroes.length], near: [11, 9] });
    for (const [place, npc] of band.entries())
      table.play({ do: 'add-npc', scene, npc, ...(place % 2 ? { near: [11, 9], side: 'heroes' } : { near: [19, 9] }) });
    const tactician = new Tactician(table.world, scene, true);
    const play = new Rehearsal(table.world, scene, diceFrom(firstSeed + seed), adviserOn(tactician.survey));
    play.perform({ do: 'start-combat', scene });
    const verbs = [];
    for (let turns = 0; turns < TURNS; turns++) {
      for (const { command } of turnOf(tactician, combatant(play, turnIn(play, scene)))) {
        expect(refusalIn(play)(Command.parse(command)), JSON.stringify(command)).toBeUndefined();
        verbs.push(command.do);
        play.perform(command);
      }
      play.perform({ do: 'next-turn', scene });
    }
    expect(verbs).toContain('attack');
  });
});

describe('a forecast', () => {
  const hero = { dex: 16, holding: ['9mm-pistol'] };
  const duel = (foe, more) => worldOf(stage({ cast: { ann: hero, foe: { npc: foe, at: [8, 0] } }, ...more }));
  const play = (world, setup = {}, seed = 1, count = 12) => {
    const forecast = new Forecast(world, { scene, ...setup }, seed);
    return Array.from({ length: count }, () => forecast.playOne());
  };

  test('tells a walkover from a massacre, and leaves the table as it was', () => {
    const world = duel('civilian');
    const before = structuredClone(world.state);
    expect(summarize(play(world), [true, false]).results.won.chance).toBe(1);
    expect(world.state).toEqual(before);
    const { results, anyDown } = summarize(play(duel('dinosaur-tyrannosaurus-rex')), [true, false]);
    expect([results.lost.chance, anyDown.chance]).toEqual([1, 1]);
  });

  test('repeats with its seed, and varies without it', () => {
    const world = duel('goon');
    expect(play(world)).toEqual(play(world));
    expect(play(world)).not.toEqual(play(world, {}, 2));
  });

  test('finds an opponent who starts out of sight, and gives up on one who is walled in', () => {
    const behind = (rows) =>
      duel('civilian', { map: { walls: [{ from: [5, 0], to: [5, rows], cover: 'total', av: 9 }] } });
    expect(play(behind(20), {}, 1, 1)).toMatchObject([{ result: 'won' }]);
    expect(play(behind(40), {}, 1, 1)).toEqual([{ result: 'undecided', rounds: 20, fates: ['unhurt', 'unhurt'] }]);
  });

  test('plays a chase to its end, for the side that the party is on', () => {
    const chase = (points) =>
      duel('civilian', {
        order: ['ann', 'foe'],
        chase: { dc: 13, rounds: 2, prey: ['foe'], predator: ['ann'], points },
      });
    expect(play(chase({ predator: 20 })).map(({ result }) => result)).toEqual(Array(12).fill('won'));
    expect(new Forecast(chase({}), { scene }, 1).side).toMatch(/predator/i);
  });

  test('leaves out whom it is told to, and says why when it cannot be made', () => {
    expect(cannotForecast(duel('goon'), { scene })).toBeUndefined();
    expect(cannotForecast(duel('goon'), { scene, without: ['foe'] })).toMatch(/^No opponent stands/);
  });

  test('brings in a copy of a party that is elsewhere', () => {
    const table = new Table(duel('goon').state);
    table.play({ do: 'start-combat', scene });
    table.play({ do: 'new-scene', name: 'Roof' });
    const roof = { scene: campaignOf(table.state).scene };
    table.play({ do: 'add-npc', ...roof, npc: 'civilian', near: [9, 9] });
    const seen = worldOf(viewFor(table.state, GM_SEAT));
    expect(cannotForecast(seen, roof)).toMatch(/^No hero stands/);
    const copy = withParty(seen, roof.scene, [2, 2]);
    expect(
      castOf(copy, roof)
        .map(({ name }) => name)
        .sort(),
    ).toEqual(['Civilian', 'ann']);
    expect(play(copy, roof, 1, 1)).toMatchObject([{ result: 'won' }]);
  });

  test('gives Wilson’s range, which is never a certainty', () => {
    const rounded = (count, of) => Object.values(estimate(count, of)).map((share) => Math.round(share * 1000) / 10);
    expect(rounded(100, 200)).toEqual([50, 43.1, 56.9]);
    expect(rounded(0, 200)).toEqual([0, 0, 1.9]);
  });

  test('counts rounds and fates', () => {
    const bouts = [
      { result: 'won', rounds: 1, fates: ['unhurt', 'dead'] },
      { result: 'won', rounds: 3, fates: ['dropped', 'dead'] },
      { result: 'lost', rounds: 3, fates: ['dead', 'hurt'] },
      { result: 'undecided', rounds: 3, fates: ['hurt', 'hurt'] },
    ];
    const { lengths, rounds, fates, anyDown, anyDead } = summarize(bouts, [true, false]);
    expect(lengths.map(Object.values)).toEqual([
      [1, 0, 0],
      [0, 0, 0],
      [1, 1, 1],
    ]);
    expect([rounds.usual, fates[0].down.chance, fates[1].dies.chance, anyDown.chance, anyDead.chance]).toEqual([
      3, 0.5, 0.5, 0.5, 0.25,
    ]);
  });
});
