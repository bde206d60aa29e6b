import { combatant, seatPlayer, viewFor } from '../../src/game.ts';
import { sampleCampaign } from '../../src/sample/index.ts';
import { FIRST_SCENE } from '../../src/table/campaigns.ts';
import { seededDice, Table } from '../table.ts';

export const scene = FIRST_SCENE;
export const [MARA, JUN, TOBIAS] = ['mara-voss', 'jun-okada', 'tobias-kerr'];
export const [GOON, GANGSTER, ENFORCER, ROBBER, LOOKOUT] = ['npc-a', 'npc-b', 'npc-c', 'npc-d', 'npc-e'];

/** The sample, with Ann playing Mara and Bo playing Jun. */
export class Sample extends Table {
  constructor(seed = 1) {
    const ids = [GOON, GANGSTER, ENFORCER, ROBBER, LOOKOUT];
    super(
      sampleCampaign(() => ids.shift()),
      seededDice(seed),
    );
    for (const [seat, name, hero] of [
      ['ann', 'Ann', MARA],
      ['bo', 'Bo Lind', JUN],
    ]) {
      this.apply(seatPlayer(this.state, seat, name));
      this.play({ do: 'pick-hero', hero }, seat);
    }
    this.events = [];
  }

  who(id) {
    return combatant(this.world, id);
  }

  view(seat) {
    return viewFor(this.state, seat);
  }

  /** The next dice show these faces, and then their highest. */
  load(...faces) {
    this.dice = (sides) => faces.shift() ?? sides;
  }

  fight(...first) {
    this.play({ do: 'start-combat', scene, review: true });
    for (const [place, target] of first.entries()) this.play({ do: 'reorder', target, place });
    this.play({ do: 'begin-combat', scene });
    return this;
  }

  answer(creature, answer, seat) {
    return this.send({ do: 'answer', prompt: this.prompt.id, creature, answer }, seat);
  }

  /** What a seat's log holds. */
  heard(seat) {
    const audiences = seat === 'gm' ? ['gm'] : ['players', seat];
    return this.events.filter(({ to }) => to.some((audience) => audiences.includes(audience))).map(({ card }) => card);
  }
}
