import { audiencesOf, isExplored, newCampaign, seatPlayer, viewFor } from '../../src/game.ts';
import { FIRST_SCENE } from '../../src/table/campaigns.ts';
import { reloaded, Table } from '../table.ts';

export const scene = FIRST_SCENE;
export const MARA = 'mara-voss';
export const DOOR = `${scene}.door.0`;

export const wall = (from, to, build) => ({ from, to, cover: 'total', av: 4, ...build });

export const row = (y, from, to) =>
  Array.from({ length: Math.abs(to - from) + 1 }, (_, step) => [from + step * Math.sign(to - from), y]);

/** Two rooms, 10 squares each way, with a door between them at [10, 5]. Ann plays Mara, who stands in the western one. */
export class House extends Table {
  constructor({ door = {}, walls = [], layout, at = [9, 5], ...settings } = {}) {
    super(
      newCampaign('House', {
        scene: { name: 'House', columns: 20, rows: 10, visibility: 'good', ...settings },
        layout: {
          walls: [wall([10, 0], [10, 5]), wall([10, 6], [10, 10]), ...walls],
          ...{ props: [], floors: [], lights: [], difficult: [], ...layout },
        },
        doors: [{ from: [10, 5], to: [10, 6], av: 1, open: false, ...door }],
      }),
    );
    this.play({ do: 'add-hero', scene, hero: MARA, near: at });
    this.apply(seatPlayer(this.state, 'ann', 'Ann'));
    this.play({ do: 'pick-hero', hero: MARA }, 'ann');
    this.events = [];
  }

  /** Whatever a command leaves must survive the database. */
  apply(outcome) {
    super.apply(outcome);
    this.state = reloaded(this.state);
    return outcome;
  }

  get view() {
    return viewFor(this.state, 'ann');
  }

  /** As Ann knows it. */
  get door() {
    return Object.values(this.view.doors)[0];
  }

  mara(command) {
    return this.play({ ...command, by: MARA }, 'ann');
  }

  add(npc, near, more) {
    this.play({ do: 'add-npc', scene, npc, near, ...more });
    return `${this.lastId}.npc.1`;
  }

  knows(id) {
    return id in this.view.creatures;
  }

  hasExplored([x, y]) {
    return isExplored(this.view, scene, [x, y, x + 1, y + 1]);
  }

  cards(seat = 'ann') {
    const audiences = audiencesOf(this.state.seats[seat]);
    return this.events.filter(({ to }) => to.some((one) => audiences.includes(one))).map(({ card }) => card);
  }

  /** A seat's log, as plain lines. */
  lines(seat) {
    return this.cards(seat).map(({ text, title, headline }) =>
      (text ?? title ?? [headline]).map((part) => part.name ?? part).join(''),
    );
  }
}
