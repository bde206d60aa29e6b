import {
  applyChanges,
  type Command,
  type Creature,
  combatant,
  featuresOf,
  GM_SEAT,
  type Id,
  OPPORTUNITY_ATTACK,
  pathOf,
  refusalOf,
  routesFor,
  type Square,
  type State,
  viewFor,
  worldOf,
} from '../shared/src/game.ts';
import { seeded, Table } from '../shared/test/table.ts';
import { HEROES, ROOM, scene, town } from './town.ts';

const TWIN = 'twin';
const PLAYERS = [...HEROES, TWIN];
export const SEATS = [GM_SEAT, ...PLAYERS];

const [ROUNDS_OUT, FEET, PLENTY, GUN] = [6, 25, 1_000_000, '9mm-pistol'];

/** One command, and the state that it is sent in. */
export interface Step {
  state: State;
  seat: Id;
  command: Command;
}

/** There are only four ready heroes, so the fifth player has a copy of one. */
function withTwin(state: State): State {
  const [creature, sheet] = [state.creatures[HEROES[0]], state.sheets[HEROES[0]]];
  return applyChanges(state, [
    { kind: 'creatures', id: TWIN, record: { ...creature, id: TWIN, name: 'Twin', at: [2 * ROOM + 4, ROOM + 4] } },
    { kind: 'sheets', id: TWIN, record: { ...sheet, id: TWIN } },
    { kind: 'seats', id: TWIN, record: { id: TWIN, name: 'Twin', role: 'player', heroes: [TWIN] } },
  ]);
}

/** Nobody falls, runs dry or is asked a question, so that the same commands are legal whatever the dice do. */
function tireless(state: State): State {
  const creatures = Object.values(state.creatures).map((creature): Creature => {
    const features = featuresOf(combatant(worldOf(state), creature.id)).map(({ feature }) => feature);
    const offers = [OPPORTUNITY_ATTACK, ...features.filter(({ optional }) => optional).map(({ id }) => id)];
    const standing = Object.fromEntries(offers.map((offer) => [offer, 'never' as const]));
    if (!PLAYERS.includes(creature.id)) return { ...creature, standing, hp: PLENTY };
    const stowed = creature.gear.filter(({ id }) => id !== GUN).map((gear) => ({ ...gear, hands: 0 as const }));
    return { ...creature, standing, hp: PLENTY, gear: [{ id: GUN, item: GUN, hands: 1, rounds: PLENTY }, ...stowed] };
  });
  return { ...state, creatures: Object.fromEntries(creatures.map((creature) => [creature.id, creature])) };
}

/** The shot that a hero could take at the nearest goon after a move, if there is one. */
function shotAfter(state: State, hero: Id, path: Square[]): Command | undefined {
  const trial = new Table(state);
  if (trial.send({ do: 'move', by: hero, path }, hero).is !== 'done') return undefined;
  const view = viewFor(trial.state, hero);
  return Object.values(view.creatures)
    .filter(({ side }) => side === 'foes')
    .map(({ id }): Command => ({ do: 'attack', by: hero, with: GUN, target: id }))
    .find((command) => !refusalOf(worldOf(view), view.seats[hero], command));
}

/**
 * A fight on a scene of 500 walls and 40 tokens that can be played round and round. On each turn a hero moves, shoots
 * and ends the turn. The heroes fan out for some rounds, and then come back the same way.
 */
export function fight(): Step[] {
  const table = new Table(tireless(withTwin(town(10, 5, { tokens: 39 }))));
  const [steps, random, visited] = [[] as Step[], seeded(1), new Set<string>()];
  const waysBack = new Map<Id, Square[][]>(PLAYERS.map((hero) => [hero, []]));

  function play(seat: Id, ...commands: Command[]): void {
    for (const command of commands) {
      steps.push({ state: table.state, seat, command });
      table.play(command, seat);
    }
  }

  function wayOut(hero: Id): Square[] {
    const who = combatant(table.world, hero);
    const paths = [...routesFor(who, { feet: FEET, diagonals: 0 }).values()]
      .map(pathOf)
      .filter((path) => !visited.has(String(path.at(-1))))
      .map((path) => ({ path, merit: path.length + random() }))
      .sort((a, b) => b.merit - a.merit);
    const { path } = paths.find(({ path }) => shotAfter(table.state, hero, path));
    visited.add(String(path.at(-1)));
    waysBack.get(hero).push([who.now.at, ...path].reverse().slice(1));
    return path;
  }

  play(GM_SEAT, { do: 'start-combat', scene, creatures: PLAYERS, review: true });
  for (const [place, target] of PLAYERS.entries())
    play(GM_SEAT, { do: 'set-initiative', target, initiative: 60 - place });
  play(GM_SEAT, { do: 'begin-combat', scene });
  for (const hero of PLAYERS) visited.add(String(table.state.creatures[hero].at));
  for (let turn = 0; turn < 2 * ROUNDS_OUT * PLAYERS.length; turn++) {
    const by = PLAYERS[turn % PLAYERS.length];
    const path = turn < ROUNDS_OUT * PLAYERS.length ? wayOut(by) : waysBack.get(by).pop();
    play(by, { do: 'move', by, path }, shotAfter(table.state, by, path), { do: 'end-turn', by });
  }
  play(GM_SEAT, { do: 'end-combat', scene });
  return steps;
}
