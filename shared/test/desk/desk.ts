import { viewFor } from '../../src/game.ts';
import { Staged, scene } from '../rules/staged.ts';

export { scene };

const CAST = {
  ann: { at: [1, 1], holding: ['9mm-pistol'] },
  bob: { at: [1, 3] },
  goon: { npc: 'goon', at: [5, 1] },
};

export class Desk extends Staged {
  constructor({ cast, ...rest } = {}) {
    super({ cast: { ...CAST, ...cast }, ...rest });
  }

  get request() {
    return Object.values(this.state.requests)[0];
  }

  get log() {
    const lines = this.events.filter(({ card, to }) => card.is === 'line' && to.includes('gm'));
    return lines.map(({ card }) => card.text.map((part) => part.name ?? part).join('')).join('\n');
  }

  view(seat) {
    return viewFor(this.state, seat);
  }

  begin(procedure, ...faces) {
    this.rolling(...faces).play({ do: 'run-procedure', scene, procedure });
    return this;
  }

  /** Answers the open request with these dice. */
  roll(by, ...faces) {
    this.rolling(...faces).play({ do: 'roll-requested', by, request: this.request.id }, by);
    return this;
  }
}
