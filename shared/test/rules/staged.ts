import { combatant, PLAYERS, seatPlayer, viewFor } from '../../src/game.ts';
import { stage } from '../scenario/stage.ts';
import { reloaded, Table } from '../table.ts';

export { SCENE as scene } from '../scenario/stage.ts';

/** A case's scene, where each hero has a player whose seat has the hero's name. */
export class Staged extends Table {
  constructor(scenario) {
    super(stage(scenario));
    for (const { id, is } of Object.values(this.state.sheets)) {
      if (is !== 'hero') continue;
      this.apply(seatPlayer(this.state, id, id));
      this.play({ do: 'pick-hero', hero: id }, id);
    }
    this.events = [];
  }

  /** Whatever a command leaves must survive the database. */
  apply(outcome) {
    super.apply(outcome);
    this.state = reloaded(this.state);
    return outcome;
  }

  /** The next dice, whatever their size. One more than these is an error. */
  rolling(...faces) {
    this.dice = () => {
      if (faces.length === 0) throw new Error('A die is rolled that the test does not list');
      return faces.shift();
    };
    return this;
  }

  who(id) {
    return combatant(this.world, id);
  }

  answer(creature, answer, seat) {
    const prompt = Object.values(this.state.prompts).find(({ questions }) =>
      questions.some((one) => one.creature === creature),
    );
    return this.play({ do: 'answer', prompt: prompt.id, creature, answer }, seat);
  }

  get lastRoll() {
    return this.events.findLast(({ card }) => card.is === 'roll').card;
  }

  get lastLine() {
    const { text } = this.events.findLast(({ card, to }) => card.is === 'line' && to.includes('gm')).card;
    return text.map((part) => part.name ?? part).join('');
  }

  /** All that a player has been sent. */
  seenBy(seat) {
    return JSON.stringify([viewFor(this.state, seat), this.events.filter(({ to }) => to.includes(PLAYERS))]);
  }
}
