import { combatant, GM_SEAT, viewFor } from '@setpiece/shared';
import { sampleCampaign } from '@setpiece/shared/sample';
import { Table } from '../../../shared/test/table.ts';
import { situationOf, stillInHand } from '../../src/battle/tools/situation.ts';
import { step } from '../../src/battle/tools/step.ts';

export const [MARA, TOBIAS, GOON, GANGSTER] = ['mara-voss', 'tobias-kerr', 'npc-1', 'npc-2'];

/** The sample, as the GM has it in hand. Every command that a tool sends must be accepted. */
export function desk(selected?: string) {
  let made = 0;
  const table = new Table(sampleCampaign(() => `npc-${++made}`));
  const hand = { selected, mode: undefined, ruling: {} };
  const situation = () => {
    const view = viewFor(table.state, GM_SEAT);
    return situationOf(view, view.seats[GM_SEAT], view.scenes[view.campaigns.campaign.scene], hand);
  };
  function feed(tool, ...inputs) {
    let last = { tool };
    for (const input of inputs) {
      last = step(stillInHand(last.tool, situation()), input, situation());
      if (last.send) table.play(last.send);
    }
    return last;
  }
  const play = (command) => table.play({ ...command, ...('scene' in command && { scene: situation().scene.id }) });
  function fight(first) {
    play({ do: 'start-combat', scene: '', review: true });
    play({ do: 'set-initiative', target: first, initiative: 50 });
    play({ do: 'begin-combat', scene: '' });
  }
  function addNpc(npc, near, side = 'foes') {
    const before = table.state.creatures;
    play({ do: 'add-npc', scene: '', npc, near, side });
    return Object.keys(table.state.creatures).find((id) => !before[id]);
  }
  return { table, hand, situation, feed, play, fight, addNpc, now: (id) => combatant(table.world, id).now };
}
