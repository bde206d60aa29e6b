import { ailmentsOf, levelOf, viewFor } from '../../src/game.ts';
import { Staged, scene } from '../rules/staged.ts';

export const [HOUR, DAY] = [60, 1440];

/** Ann has 20 hit points and no modifiers, unless the test says otherwise. */
export class Perilous extends Staged {
  constructor({ ann = {}, cast = {}, ...rest } = {}) {
    super({ cast: { ann: { at: [1, 1], ...ann }, ...cast }, ...rest });
  }

  do(command, ...dice) {
    this.rolling(...dice).play(command);
    return this;
  }

  expose(peril, ...dice) {
    return this.do({ do: 'expose', scene, targets: ['ann'], peril }, ...dice);
  }

  treat(peril, remedy) {
    return this.do({ do: 'treat', scene, targets: ['ann'], peril, remedy });
  }

  wait(minutes, ...dice) {
    return this.do({ do: 'advance-clock', minutes }, ...dice);
  }

  sleep(...dice) {
    return this.do({ do: 'rest', scene, kind: 'long' }, ...dice);
  }

  place(peril, at = [2, 1], secret = undefined) {
    return this.do({ do: 'place-peril', scene, peril, at, secret });
  }

  walk(path, ...dice) {
    return this.do({ do: 'move', by: 'ann', path }, ...dice);
  }

  /** Ann's action on the only device. */
  work(verb, ...dice) {
    return this.do({ do: verb, by: 'ann', device: this.device.id }, ...dice);
  }

  get device() {
    return Object.values(this.state.devices)[0];
  }

  get hp() {
    return this.who('ann').now.hp;
  }

  level(condition) {
    return levelOf(this.who('ann'), condition);
  }

  get ailments() {
    return ailmentsOf(this.who('ann')).map(({ id }) => id);
  }

  get view() {
    return viewFor(this.state, 'ann');
  }
}
