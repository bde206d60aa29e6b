import { timeNow } from '../../src/game.ts';
import { Desk, scene } from '../desk/desk.ts';

export { scene };

export const inStash = (id) => ({ in: 'stash', id });
export const carried = (id) => ({ in: 'gear', id });

/** Ann and Bob, with every score at 10 unless a test says otherwise, and a goon. */
export class Camp extends Desk {
  constructor({ systems = [], ...rest } = {}) {
    super({ systems: ['scavenging', ...systems], ...rest });
  }

  get stash() {
    return this.state.stashes.stash;
  }

  get storm() {
    return this.state.sites[scene]?.storm;
  }

  /** Since the first morning. */
  get minutes() {
    return timeNow(this) - 480;
  }

  stock(materials, ...items) {
    for (const [material, units] of Object.entries(materials)) this.play({ do: 'set-material', material, units });
    for (const item of items) this.play({ do: 'stock-stash', item });
    return this;
  }

  /** Ann's player does it, with these dice. */
  ann(command, ...faces) {
    this.rolling(...faces).play({ by: 'ann', ...command }, 'ann');
    return this;
  }

  gm(command, ...faces) {
    this.rolling(...faces).play(command);
    return this;
  }

  wait(minutes, ...faces) {
    return this.gm({ do: 'advance-clock', minutes }, ...faces);
  }

  mark(thing, mark, pick) {
    return this.gm({ do: 'mark-item', owner: thing.in === 'stash' ? undefined : 'ann', thing, mark, on: true, pick });
  }

  item(id) {
    const gear = this.who('ann').now.gear.find((one) => one.id === id);
    return gear && (gear.custom ?? this.world.content.items.get(gear.item));
  }
}
