import { campaignOf, everyoneIn, isHero, proposeChase } from '../shared/src/game.ts';
import { sampleCampaign } from '../shared/src/sample/index.ts';
import { Table } from '../shared/test/table.ts';

const REINFORCEMENTS = [
  { npc: 'goon', near: [21, 9] },
  { npc: 'gangster', near: [17, 4] },
  { npc: 'goon', near: [17, 13] },
];

/** The sample warehouse, with three more in the gang. */
export function warehouse(): Table {
  let made = 0;
  const table = new Table(sampleCampaign(() => `npc-${++made}`));
  for (const arrival of REINFORCEMENTS) table.play({ do: 'add-npc', scene: campaignOf(table.state).scene, ...arrival });
  return table;
}

export function chase(): Table {
  const table = warehouse();
  const { scene } = campaignOf(table.state);
  const people = everyoneIn(table.world, scene, ({ helm }) => !helm);
  const sides = [false, true].map((heroes) => ({
    creatures: people.filter((who) => isHero(who) === heroes).map(({ id }) => id),
  }));
  const { dc, rounds, lead } = proposeChase(people);
  table.play({ do: 'start-chase', scene, setting: 'streets', sides, dc, rounds, lead });
  return table;
}
