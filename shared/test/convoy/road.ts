import { has, viewFor } from '../../src/game.ts';
import { Staged, scene } from '../rules/staged.ts';

/** Ann drives a car with Bob beside her. Two goons drive another alongside, 10 ft of road away. */
const CAST = {
  ann: { maxHp: 90, skills: ['vehicles'], holding: ['9mm-pistol'] },
  bob: { maxHp: 90, str: 12, holding: ['9mm-pistol'] },
  goon: { npc: 'goon' },
  thug: { npc: 'goon' },
  car: { vehicle: 'convoy-car', at: [20, 5], driver: 'ann', passengers: ['bob'] },
  rival: { vehicle: 'convoy-car', at: [20, 10], driver: 'goon', passengers: ['thug'] },
};

export class Road extends Staged {
  /** Each change is laid over that member of the usual cast. */
  constructor(changes = {}, order = ['ann', 'bob', 'goon', 'thug'], pace = 'high') {
    const ids = Object.keys({ ...CAST, ...changes });
    super({ cast: Object.fromEntries(ids.map((id) => [id, { ...CAST[id], ...changes[id] }])), order });
    this.play({ do: 'roll-road', scene, rolling: { pace, surface: 'highway' } });
  }

  /** Plays it on exactly these dice. */
  on(faces, command) {
    const left = [...faces];
    this.dice = () => {
      if (left.length === 0) throw new Error(`${command.do} rolls more dice than ${faces}`);
      return left.shift();
    };
    this.play(command);
    if (left.length > 0) throw new Error(`${command.do} leaves ${left} unrolled`);
    return this;
  }

  refusal(command) {
    return this.send(command).reason;
  }

  hp(id) {
    return this.who(id).now.hp;
  }

  has(id, feature) {
    return has(this.who(id), feature);
  }

  quirk(target, name) {
    return this.on([], { do: 'set-vehicle-quirk', target, quirk: `convoy-${name}`, on: true });
  }

  endTurn(faces = []) {
    return this.on(faces, { do: 'end-turn', by: Object.values(this.state.encounters)[0].turn });
  }

  endRound() {
    const round = () => Object.values(this.state.encounters)[0].round;
    for (const first = round(); round() === first; ) this.endTurn();
    return this;
  }

  get known() {
    return viewFor(this.state, 'ann');
  }
}
