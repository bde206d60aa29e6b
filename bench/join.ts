import { appendLog } from '../server/src/storage/log.ts';
import type { Storage } from '../server/src/storage/open.ts';
import { addScene, type GameEvent, GM_SEAT, type Id, PLAYERS, type State } from '../shared/src/game.ts';
import { Table } from '../shared/test/table.ts';
import { type Contender, heard, inTime, percentile, type Server } from './load.ts';
import { type Stored, store } from './product.ts';
import { HEROES, town, townPlan } from './town.ts';

const [SCENES, LOG_ENTRIES, NPCS_IN_SCENE] = [100, 100_000, 10];

/** Every scene has the walls and doors of the one on the table, and some NPCs. */
function withPastScenes(state: State): State {
  const table = new Table(state);
  for (let count = 1; count < SCENES; count++) {
    const past = `past-${count}`;
    table.apply(addScene(table.state, past, townPlan(10, 5)));
    table.play({ do: 'add-npc', scene: past, npc: 'goon', near: [2, 2], count: NPCS_IN_SCENE });
  }
  return { ...table.state, campaigns: state.campaigns };
}

const lines = (length: number): GameEvent[] =>
  Array.from({ length }, (_, count) => ({
    action: `action-${count}`,
    to: count % 4 ? [GM_SEAT, PLAYERS] : [GM_SEAT],
    card: { is: 'line', text: [{ name: 'Somebody', side: 'foes' }, ' moves 25 ft.'] },
  }));

async function timeJoin(server: Server, campaign: Stored, seat: Id): Promise<number> {
  const start = performance.now();
  const socket = campaign.sit(server, seat);
  await inTime(heard(socket, 'snapshot'));
  socket.close();
  return performance.now() - start;
}

/** From connecting to having the snapshot, for a new campaign and for one of 100 scenes and 100,000 log entries. */
export async function compareJoins(
  product: Contender,
  storage: Storage,
  joins: number,
): Promise<Record<string, Record<string, number>>> {
  const state = town(10, 5, { tokens: 40 });
  const [young, old] = [await store(storage, state), await store(storage, withPastScenes(state))];
  await storage.database.write((tx) => appendLog(tx, old.id, 0, lines(LOG_ENTRIES)));
  const server = await product.start();
  try {
    await timeJoin(server, await store(storage, state), GM_SEAT);
    const figures: Record<string, Record<string, number>> = {};
    const kinds = {
      'First to arrive': [GM_SEAT, 1],
      'A player': [HEROES[0], joins],
      'The GM': [GM_SEAT, joins],
    } as const;
    for (const [kind, [seat, count]] of Object.entries(kinds)) {
      const times: number[][] = [[], []];
      for (let join = 0; join < count; join++)
        for (const [place, campaign] of [young, old].entries())
          times[place].push(await timeJoin(server, campaign, seat));
      const [newMs, oldMs] = times.map((each) => percentile(each, 0.5));
      figures[kind] = { newMs, oldMs, ratio: oldMs / newMs };
    }
    return figures;
  } finally {
    await server.stop();
  }
}
