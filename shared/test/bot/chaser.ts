import { expect } from 'vitest';
import {
  campaignOf,
  chaseIn,
  combatant,
  content,
  encounterIn,
  everyoneIn,
  GM_SEAT,
  isOfParty,
  isRunning,
  joinersOf,
  newCampaign,
  PREY,
  proposeChase,
  refusalOf,
  rivalsOf,
  runnersOn,
  tableOf,
  vehicleOf,
} from '../../src/game.ts';
import { warehouse } from '../../src/sample/warehouse.ts';
import { seeded, seededDice, Table } from '../table.ts';
import { legalAction, pickFrom } from './choices.ts';
import { playThrough, readyPair } from './playing.ts';

const MOST_STEPS = 400;
const people = [...content.npcs.values()].filter(({ type, cr }) => type === 'person' && cr <= 2);
const cars = [...content.vehicles.values()].filter(
  ({ domain, seats, size }) => domain === 'land' && seats > 1 && size !== 'gargantuan',
);

/** `enlist` puts two heroes in the scene, and gives their ids. */
export class Chaser {
  verbs = [];

  constructor(seed, enlist = readyPair) {
    this.enlist = enlist;
    this.random = seeded(seed);
    this.pick = pickFrom(this.random);
    this.table = new Table(newCampaign('Bots', warehouse), seededDice(seed));
    this.home = campaignOf(this.table.state).scene;
  }

  refusal = (command) => refusalOf(this.table.world, this.table.state.seats[GM_SEAT], command);

  play(command) {
    this.verbs.push(command.do);
    playThrough(this.table, campaignOf(this.table.state).scene, command, this.random);
  }

  attempt(command) {
    if (!this.refusal(command)) this.play(command);
  }

  gather() {
    const { table, home: scene, pick } = this;
    this.heroes = this.enlist(table, scene);
    table.play({ do: 'give', target: this.heroes[0], item: 'fragmentation-grenade' });
    for (let count = 0; count < 4; count++) table.play({ do: 'add-npc', scene, npc: pick(people).id, near: [13, 9] });
    table.play({
      do: 'edit-campaign',
      options: { physicalDice: pick(['nobody', 'heroes']), npcsAtZero: pick(['dead', 'dying']) },
    });
    return everyoneIn(table.world, scene).flatMap((who) => (isOfParty(who) ? [] : [who.id]));
  }

  start(setting, race, drives) {
    const { home: scene, pick } = this;
    const npcs = this.gather();
    const pairs = [this.heroes, npcs.slice(0, 2), npcs.slice(2)];
    const teams = race
      ? pairs
      : pick([
          [this.heroes, npcs],
          [npcs, this.heroes],
        ]);
    const { dc, rounds, lead } = proposeChase(everyoneIn(this.table.world, scene));
    if (this.random() < 0.5) this.play({ do: 'start-combat', scene });
    const crews = drives ? pairs.map((crew) => ({ vehicle: pick(cars).id, crew })) : [];
    const sides = teams.map((creatures) => ({ creatures }));
    this.play({
      do: 'start-chase',
      scene,
      setting,
      race,
      sides,
      crews,
      dc,
      rounds,
      lead: lead + 2,
      secret: this.random() < 0.5,
    });
  }

  openRound(chase) {
    const { scene, routes, setting } = chase;
    const [chooser] = runnersOn(this.table.world, chase, PREY);
    if (routes && chooser) this.attempt({ do: 'choose-route', by: chooser.id, complication: this.pick(routes).id });
    else
      this.attempt(
        this.pick([
          { do: 'offer-routes', scene },
          { do: 'complication', scene, pick: this.pick(tableOf(this.table.world, setting)).id },
        ]),
      );
    if (this.random() < 0.5) this.attempt({ do: 'complication', scene });
  }

  chaseAction(who, { complication, sides, scene }) {
    const { pick, random } = this;
    const rival = pick(rivalsOf(who)) ?? who;
    const joined = joinersOf(who).flatMap(({ id }) => (random() < 0.3 ? [id] : []));
    const ground = {
      do: 'gain-ground',
      by: who.id,
      option: pick(complication.options).id,
      targets: [rival.id],
      joined,
    };
    if (random() < 0.04)
      return pick([
        { do: 'drop-out', by: who.id },
        { do: 'split-chase', scene, creatures: [who.id, rival.id], fight: random() < 0.5 },
        { do: 'split-chase', scene, creatures: [who.id] },
        { do: 'give-points', scene, side: pick(sides).id, points: 1 },
      ]);
    return pick([
      ground,
      ground,
      ground,
      { do: pick(['brace', 'halt', 'take-wheel']), by: who.id },
      { do: pick(['push', 'ram']), by: who.id, target: (vehicleOf(rival) ?? rival).id },
      legalAction(who, random, this.refusal) ?? ground,
      legalAction(who, random, this.refusal) ?? ground,
    ]);
  }

  takeTurn(chase) {
    const { scene } = chase;
    const { turn } = encounterIn(this.table.world, scene);
    const who = combatant(this.table.world, turn);
    if (chase.phase === 'running') {
      expect(isRunning(who), 'only a runner has the turn').toBe(true);
      this.attempt(this.chaseAction(who, chase));
    } else this.attempt(legalAction(who, this.random, this.refusal) ?? { do: 'dodge', by: turn });
    if (encounterIn(this.table.world, scene)?.turn === turn) this.play({ do: 'next-turn', scene });
  }

  /** Plays every chase of the campaign, those that split off too, until none is open. */
  finish() {
    for (let steps = 0; steps < MOST_STEPS; steps++) {
      const chase = Object.values(this.table.state.chases).find(({ phase }) => !['ended', 'caught'].includes(phase));
      if (!chase) return;
      if (chase.phase === 'waiting') this.openRound(chase);
      else this.takeTurn(chase);
    }
    expect.fail('the chase does not end');
  }

  comeHome() {
    for (const { scene } of Object.values(this.table.state.chases)) {
      const to = { scene: this.home, near: [12, 9] };
      const verb = chaseIn(this.table.world, this.home) ? 'close-chase' : this.pick(['to-combat', 'close-chase']);
      this.attempt({ do: verb, scene, to });
      this.attempt({ do: 'close-chase', scene });
    }
  }

  fleeAgain() {
    this.attempt({ do: 'flee-again', scene: this.home, trials: [{ is: 'check', skill: 'athletics' }] });
    while (chaseIn(this.table.world, this.home)?.escape) this.takeTurn(chaseIn(this.table.world, this.home));
  }
}
