import {
  applyChanges,
  Change,
  Command,
  changesBetween,
  EMPTY_STATE,
  execute,
  GM_SEAT,
  loadPacks,
  UNDO_DEPTH,
  worldOf,
} from '../src/game.ts';

await loadPacks();

/** Mulberry32: small, and the same everywhere. */
export function seeded(seed) {
  let state = seed >>> 0;
  return () => {
    state = (state + 0x6d2b79f5) >>> 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

export function seededDice(seed) {
  const random = seeded(seed);
  return (sides) => 1 + Math.floor(random() * sides);
}

const reversedKeys = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;

/** As a database would give it back: through JSON and the schemas, with its keys in another order. */
export const reloaded = (state) =>
  applyChanges(
    EMPTY_STATE,
    JSON.parse(JSON.stringify(changesBetween(EMPTY_STATE, state), reversedKeys))
      .map((change) => Change.parse(change))
      .reverse(),
  );

/** What the server does around `execute`, in memory. */
export class Table {
  events = [];
  history = [];
  sent = 0;

  constructor(state, dice = seededDice(1)) {
    this.state = state;
    this.dice = dice;
  }

  get world() {
    return worldOf(this.state);
  }

  get prompt() {
    return Object.values(this.state.prompts)[0];
  }

  apply(outcome) {
    if (outcome.is !== 'done') return outcome;
    const kept = this.history.filter(({ action }) => !outcome.undone.includes(action));
    const deed = outcome.deed && {
      ...outcome.deed,
      before: changesBetween(outcome.state, outcome.beneath ?? this.state),
    };
    this.history = (deed ? [...kept, deed] : kept).slice(-UNDO_DEPTH);
    this.state = outcome.state;
    this.events.push(...outcome.events);
    return outcome;
  }

  send(command, seat = GM_SEAT, id = `command-${++this.sent}`) {
    this.lastId = id;
    const request = { id: this.lastId, seat, command: Command.parse(command) };
    return this.apply(execute(this.state, request, { dice: (sides) => this.dice(sides), history: this.history }));
  }

  /** Sends a command that has to be accepted. */
  play(command, seat) {
    const outcome = this.send(command, seat);
    if (outcome.is !== 'done') throw new Error(`${command.do} was not accepted: ${outcome.reason ?? outcome.is}`);
    return outcome;
  }
}
