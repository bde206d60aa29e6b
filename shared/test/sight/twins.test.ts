import { describe, expect, test } from 'vitest';
import {
  combatant,
  DIVE,
  GM_SEAT,
  inScene,
  PLAYERS,
  refusalOf,
  turnIn,
  viewFor,
  weaponsOf,
  worldOf,
} from '../../src/game.ts';
import { anyAnswer, legalAction, pickFrom } from '../bot/choices.ts';
import { seeded } from '../table.ts';
import { FOES, HEROES, INMATES, PLAYER, scene, Twin } from './twin.ts';

const [STROLLS, TURNS, ACTIONS_IN_TURN] = [14, 18, 3];

/** What happens in the open is chosen once, and done in both. Each twin chooses its own secrets. */
class Twins {
  sent = 0;

  constructor(seed, setting, view) {
    this.random = seeded(seed);
    this.pick = pickFrom(this.random);
    this.games = [1, 2].map((twin) => new Twin(setting, seeded(seed * 10 + twin), view));
  }

  get known() {
    return worldOf(viewFor(this.games[0].state, PLAYER));
  }

  inBoth(command, seat) {
    const id = `open-${++this.sent}`;
    for (const game of this.games) game.as(id, command, seat);
    return id;
  }

  /** Nobody runs into a lurker, which would rightly stop them short. */
  answerPrompts(lurkers) {
    const [game] = this.games;
    for (let prompt = game.prompt; prompt; prompt = game.prompt) {
      const question = prompt.questions.find(({ answer }) => !answer);
      const seat = HEROES.includes(question.creature) && !question.forGm ? PLAYER : GM_SEAT;
      const world = seat === PLAYER ? this.known : this.openWorld;
      const questions = prompt.questions.filter(({ creature }) => world.state.creatures[creature]);
      const answer = anyAnswer(world, { ...prompt, questions }, question, this.random);
      const isRisky = question.offer === DIVE && answer.take && lurkers.some(Boolean);
      const chosen = isRisky ? { take: true, path: [] } : answer;
      this.inBoth({ do: 'answer', prompt: prompt.id, creature: question.creature, answer: chosen }, seat);
      if (game.prompt === prompt)
        this.inBoth({ do: 'answer', prompt: prompt.id, creature: question.creature, answer: { take: false } });
    }
  }

  /** The true world, less those of whom the two games differ. */
  get openWorld() {
    const { state } = this.games[0];
    return worldOf({
      ...state,
      creatures: Object.fromEntries([...HEROES, ...FOES].map((id) => [id, state.creatures[id]])),
    });
  }

  heroCommand(by) {
    const { known, random, pick } = this;
    const who = combatant(known, by);
    const anywhere = [Math.floor(random() * 18), Math.floor(random() * 14)];
    const door = pick(inScene(known.state.doors, scene))?.id ?? 'none';
    const tries = [
      { do: 'attack', with: pick(weaponsOf(who)).gear.id, target: anywhere, swap: true },
      { do: 'throw', with: pick(['fragmentation-grenade', 'smoke-grenade']), target: anywhere, swap: true },
      { do: 'attack', with: '9mm-pistol', target: pick(INMATES) },
      { do: 'use-door', door: `${scene}.door.${pick([0, 1, 2])}`, open: true },
      { do: 'kick-door', door },
      { do: 'use', feature: 'kit-flashlight' },
      { do: 'move', path: [1, 2, 3].map((step) => [who.now.at[0] + step, who.now.at[1]]) },
    ];
    if (random() < 0.4) return { ...pick(random() < 0.3 ? tries.slice(0, 1) : tries), by };
    return legalAction(who, random, (command) => refusalOf(known, known.state.seats[PLAYER], command));
  }

  foeCommand(by) {
    const { openWorld } = this;
    const isOpen = (command) => command.gear !== 'pocket' && command.with !== 'pocket';
    return legalAction(
      combatant(openWorld, by),
      this.random,
      (command) => !isOpen(command) || refusalOf(openWorld, openWorld.state.seats[GM_SEAT], command),
    );
  }

  act(by) {
    const command = HEROES.includes(by) ? this.heroCommand(by) : this.foeCommand(by);
    if (!command) return;
    const ways = [...(command.path ?? []), ...(command.do === 'jump' ? [command.to] : [])];
    // On a foe's turn the foe may be out of sight, and then the GM is awaited anyway.
    const isFoesTurn = FOES.includes(turnIn(this.games[0].world, scene));
    const mayLurk = !isFoesTurn && !['shove', 'jump', 'escape'].includes(command.do);
    const lurkers = this.games.map((game) => mayLurk && game.random() < 0.6 && game.addLurker(command, ways));
    const action = this.inBoth(command, HEROES.includes(by) ? PLAYER : GM_SEAT);
    this.answerPrompts(lurkers);
    if (this.random() < 0.1) this.inBoth({ do: 'undo', action });
    for (const [place, game] of this.games.entries()) {
      if (lurkers[place]) game.secretly({ do: 'remove', target: lurkers[place] });
      game.behindTheScreen();
    }
  }

  /** The dead get no turn, and how long the GM is awaited is the one thing that players can tell. */
  reviveInmates() {
    for (const game of this.games) for (const target of INMATES) game.secretly({ do: 'set-hp', target, hp: 3 });
  }

  play() {
    for (let stroll = 0; stroll < STROLLS; stroll++) {
      this.act(this.pick([...HEROES, ...HEROES, ...FOES]));
      for (const game of this.games) game.inmateActs(game.pick(INMATES), false);
    }
    this.reviveInmates();
    this.inBoth({ do: 'start-combat', scene, review: true });
    this.answerPrompts([]);
    for (const target of INMATES) this.inBoth({ do: 'reorder', target, place: 9 });
    this.inBoth({ do: 'begin-combat', scene });
    for (let turn = 0; turn < TURNS; turn++) {
      this.answerPrompts([]);
      const by = turnIn(this.games[0].world, scene);
      for (let action = 0; action < ACTIONS_IN_TURN; action++) {
        if (INMATES.includes(by)) for (const game of this.games) game.inmateActs(by, true);
        else this.act(by);
      }
      this.reviveInmates();
      this.inBoth({ do: 'next-turn', scene });
    }
    return this.games;
  }
}

const SETTINGS = {
  'by day': { visibility: 'good', options: {} },
  'by night, with everybody’s dice typed in': { visibility: 'none', options: { physicalDice: 'everyone' } },
};

/** TWIN_SEEDS plays more games than the usual few. */
const seeds = Array.from({ length: Number(process.env.TWIN_SEEDS ?? 5) }, (_, seed) => seed + 1);

const sent = ({ messages }) => messages.map((message) => JSON.stringify(message));

describe.each(Object.entries(SETTINGS))('two games %s that differ only in secrets', (_, setting) => {
  test.each(seeds)('send a player the same messages (seed %i)', (seed) => {
    const [one, other] = new Twins(seed, setting).play();
    const others = sent(other);
    const differs = sent(one).findIndex((message, place) => message !== others[place]);
    expect(other.messages[differs]).toEqual(one.messages[differs]);
    expect(sent(other)).toEqual(sent(one));
    expect(one.messages.length).toBeGreaterThan(50);
    expect(sent(one).join()).toContain('"cues"');
    expect(other.state).not.toEqual(one.state);
    expect(one.held).toEqual(viewFor(one.state, PLAYER));
  });
});

test('the twins differ in the GM’s cues, and not in the players’', () => {
  const twins = new Twins(1, SETTINGS['by day']);
  const cuesOf = ({ events }, audience) =>
    events.filter(({ to }) => to.includes(audience)).flatMap(({ card }) => card.cues ?? []);
  const [one, other] = twins.play();
  expect(cuesOf(other, PLAYERS)).toEqual(cuesOf(one, PLAYERS));
  expect(cuesOf(other, GM_SEAT)).not.toEqual(cuesOf(one, GM_SEAT));
});

const LEAKS = {
  'exact hit points': (state, view) => ({
    creatures: Object.fromEntries(
      Object.entries(view.creatures).map(([id, seen]) => [id, { ...seen, hp: state.creatures[id].hp }]),
    ),
  }),
  'the joints of a secret door': (state, view) => ({
    layouts: {
      [scene]: { ...view.layouts[scene], walls: state.layouts[scene].walls.filter(({ from }) => from[0] <= 18) },
    },
  }),
  'how many are in the fight': (state, view) => ({
    requests: { ...view.requests, asked: { id: 'asked', count: state.encounters[`${scene}:combat`]?.order.length } },
  }),
};

test.each(Object.entries(LEAKS))('the comparison finds a view that leaks %s', (_, leak) => {
  const leaky = (state, seat) => ({ ...viewFor(state, seat), ...leak(state, viewFor(state, seat)) });
  const [one, other] = new Twins(1, SETTINGS['by day'], leaky).play();
  expect(sent(other)).not.toEqual(sent(one));
});
