import { appendLog } from '../server/src/storage/log.ts';
import type { Storage } from '../server/src/storage/open.ts';
import { addScene, type GameEvent, GM_SEAT, type Id, PLAYERS, type State } from '../shared/src/game.ts';
import { Table } from '../shared/test/table.ts';
import { type Contender, heard, inTime, percentile, type Server } from './load.ts';
import { type Stored, send, store } from './product.ts';
import { HEROES, town, townPlan } from './town.ts';

const [SCENES, LOG_ENTRIES, NPCS_IN_SCENE] = [100, 100_000, 10];

/** Only a server's first join loads the campaign, so it is started several times. */
const [STARTS, JOINS, COMMANDS] = [7, 8, 20];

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

/** The GM opens and shuts a door. The first command on a campaign waits for the scenes that are not in use. */
async function timeCommands(server: Server, campaign: Stored, door: Id): Promise<number[]> {
  const socket = campaign.sit(server, GM_SEAT);
  await inTime(heard(socket, 'snapshot'));
  const times: number[] = [];
  for (let count = 0; count < COMMANDS; count++) {
    const start = performance.now();
    await inTime(send(socket, { do: 'set-door', door, open: count % 2 === 0 }));
    times.push(performance.now() - start);
  }
  socket.close();
  return times;
}

/** From connecting to having the snapshot, for a new campaign and for one of 100 scenes and 100,000 log entries. */
export async function compareJoins(
  product: Contender,
  storage: Storage,
): Promise<Record<string, Record<string, number>>> {
  const state = town(10, 5, { tokens: 40 });
  const long = withPastScenes(state);
  const [young, old] = [await store(storage, state), await store(storage, long)];
  await storage.database.write((tx) => appendLog(tx, old.id, 0, lines(LOG_ENTRIES)));
  const others = [await store(storage, state), await store(storage, long)];
  const [door] = Object.values(state.doors).filter(({ open }) => !open);
  const rows = ['First to arrive', 'A player', 'The GM', 'The first command', 'Later commands'];
  const joins: Record<string, number[][]> = Object.fromEntries(rows.map((row) => [row, []]));
  for (let start = 0; start < STARTS; start++) {
    const server = await product.start();
    const both = async (seat: Id): Promise<number[]> => [
      await timeJoin(server, young, seat),
      await timeJoin(server, old, seat),
    ];
    try {
      // A server in use has its code compiled, and has met both kinds of campaign.
      for (const other of others) await timeJoin(server, other, GM_SEAT);
      joins['First to arrive'].push(await both(GM_SEAT));
      for (let count = 0; count < JOINS; count++) {
        joins['A player'].push(await both(HEROES[0]));
        joins['The GM'].push(await both(GM_SEAT));
      }
      const [few, many] = [await timeCommands(server, young, door.id), await timeCommands(server, old, door.id)];
      for (const [place, time] of few.entries())
        joins[place === 0 ? 'The first command' : 'Later commands'].push([time, many[place]]);
    } finally {
      await server.stop();
    }
  }
  return Object.fromEntries(
    Object.entries(joins).map(([who, pairs]) => {
      const [newMs, oldMs] = [0, 1].map((place) =>
        percentile(
          pairs.map((pair) => pair[place]),
          0.5,
        ),
      );
      return [who, { newMs, oldMs, ratio: oldMs / newMs }];
    }),
  );
}
