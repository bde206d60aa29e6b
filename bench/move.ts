import {
  type Command,
  combatant,
  execute,
  GM_SEAT,
  type Id,
  numbersIn,
  OPPORTUNITY_ATTACK,
  pathOf,
  Region,
  routesFor,
  type State,
  viewChangesBetween,
  viewFor,
  worldOf,
} from '../shared/src/game.ts';
import { seeded, seededDice } from '../shared/test/table.ts';
import { percentile } from './load.ts';
import { HEROES, ROOM, scene, town } from './town.ts';

const STEPS = 6;
const SEATS = [GM_SEAT, ...HEROES];

interface Setting {
  name: string;
  visibility: 'good' | 'none';
  fighting?: boolean;
}

/** One table, with the server's work for each command: running it, and working out what to send to every seat. */
class Game {
  readonly times: number[] = [];
  readonly bytes: number[] = [];
  private readonly dice = seededDice(1);
  private readonly random = seeded(1);
  private sent = 0;

  constructor(
    private state: State,
    private readonly fighting = false,
  ) {
    const { columns, rows } = state.scenes[scene];
    this.send(GM_SEAT, { do: 'paint-fog', scene, squares: [0, columns * rows], explored: true });
    if (!fighting) return;
    // Everybody is offered their opportunity attacks, and declines, so that no move pauses.
    const standing = { [OPPORTUNITY_ATTACK]: 'never' as const };
    const creatures = Object.values(this.state.creatures).map((creature) => [creature.id, { ...creature, standing }]);
    this.state = { ...this.state, creatures: Object.fromEntries(creatures) };
    this.send(GM_SEAT, { do: 'start-combat', scene });
  }

  private send(seat: Id, command: Command): unknown[] {
    const outcome = execute(this.state, { id: `move-${++this.sent}`, seat, command }, { dice: this.dice });
    if (outcome.is !== 'done') throw new Error(`${command.do} was not accepted: ${JSON.stringify(outcome)}`);
    const updates = SEATS.map((one) => viewChangesBetween(viewFor(this.state, one), viewFor(outcome.state, one)));
    this.state = outcome.state;
    return updates;
  }

  /** It is this hero's turn, with all of its movement left. */
  private giveTurn(hero: Id): void {
    const [encounter] = Object.values(this.state.encounters);
    const creature = this.state.creatures[hero];
    if (encounter?.phase !== 'fighting' || !creature) return;
    const spent = { ...creature.spent, feet: 0, feetBy: {}, diagonals: 0, trail: [] };
    this.state = {
      ...this.state,
      encounters: { [encounter.id]: { ...encounter, turn: hero } },
      creatures: { ...this.state.creatures, [hero]: { ...creature, spent } },
    };
  }

  /** The ground ahead is covered first, so that every move explores, and changes the walls in the players' view. */
  move(hero: Id): void {
    if (this.fighting) this.giveTurn(hero);
    const routes = [...routesFor(combatant(worldOf(this.state), hero), { feet: 30, diagonals: 0 }).values()];
    const isCentral = ([x, y]: readonly number[]): boolean => x >= ROOM && x < 4 * ROOM && y >= ROOM && y < 3 * ROOM;
    const paths = routes.filter(({ to }) => isCentral(to)).map(pathOf);
    const longest = Math.min(STEPS, Math.max(...paths.map(({ length }) => length)));
    const long = paths.filter(({ length }) => length === longest);
    const path = long[Math.floor(this.random() * long.length)];
    const bounds = this.state.scenes[scene];
    const squares = Region.of(bounds).with([numbersIn([0, 0, 5 * ROOM, 4 * ROOM], bounds)]).runs;
    this.send(GM_SEAT, { do: 'paint-fog', scene, squares, explored: false });

    const start = performance.now();
    const updates = this.send(hero, { do: 'move', by: hero, path });
    this.times.push(performance.now() - start);
    this.bytes.push(JSON.stringify(updates.at(-1)).length);
  }
}

const SETTINGS: Setting[] = [
  { name: 'Exploring', visibility: 'good' },
  { name: 'By lamplight', visibility: 'none' },
  { name: 'In a fight', visibility: 'good', fighting: true },
];

function measure({ visibility, fighting }: Setting, moves: number): Record<string, number> {
  const games = [town(5, 4, { visibility }), town(20, 10, { visibility })].map((state) => new Game(state, fighting));
  // Taking turns, so that whatever else the machine does falls on both alike. The first half warms up.
  for (let move = 0; move < 2 * moves; move++) for (const game of games) game.move(HEROES[move % HEROES.length]);
  const median = (values: number[]): number => percentile(values.slice(moves), 0.5);
  const [smallMs, largeMs] = games.map(({ times }) => median(times));
  return { smallMs, largeMs, ratio: largeMs / smallMs, largeBytes: median(games[1].bytes) };
}

/** A move at 2,000 walls and 200 tokens beside one at a tenth of that, in each setting. */
export const compareScenes = (moves: number): Record<string, Record<string, number>> =>
  Object.fromEntries(SETTINGS.map((setting) => [setting.name, measure(setting, moves)]));
