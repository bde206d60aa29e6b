import { cpus } from 'node:os';
import { campaignOf, everyoneIn, isHero, proposeChase } from '../shared/src/game.ts';
import { sampleCampaign } from '../shared/src/sample/index.ts';
import { FORECAST_BOUTS, Forecast, summarize } from '../shared/src/tactics/index.ts';
import { Table } from '../shared/test/table.ts';

const REINFORCEMENTS = [
  { npc: 'goon', near: [21, 9] },
  { npc: 'gangster', near: [17, 4] },
  { npc: 'goon', near: [17, 13] },
];

/** The sample warehouse, with three more in the gang. */
function warehouse(): Table {
  let made = 0;
  const table = new Table(sampleCampaign(() => `npc-${++made}`));
  for (const arrival of REINFORCEMENTS) table.play({ do: 'add-npc', scene: campaignOf(table.state).scene, ...arrival });
  return table;
}

function chase(): Table {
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

/** With nothing warmed up or worked out beforehand, as a fresh worker has it. */
function measure(name: string, { world, state }: Table): Record<string, string | number> {
  const [clock, cpu] = [performance.now(), process.cpuUsage()];
  const forecast = new Forecast(world, { scene: campaignOf(state).scene }, 1);
  const bouts = Array.from({ length: FORECAST_BOUTS }, () => forecast.playOne());
  const [elapsed, { user, system }] = [performance.now() - clock, process.cpuUsage(cpu)];
  const party = forecast.cast.map(({ isOfParty }) => isOfParty);
  const { results, rounds } = summarize(bouts, party);
  return {
    name,
    cast: `${party.filter(Boolean).length} against ${party.filter((own) => !own).length}`,
    seconds: Math.round(elapsed / 100) / 10,
    'CPU seconds': Math.round((user + system) / 1e5) / 10,
    'median rounds': rounds.usual,
    won: results.won.chance,
    undecided: results.undecided.chance,
  };
}

console.log(`${FORECAST_BOUTS} bouts each, on ${cpus()[0]?.model}, Node ${process.version}`);
console.table([measure('fight', warehouse()), measure('chase', chase())]);
