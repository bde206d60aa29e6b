import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import type { Socket } from 'socket.io-client';
import { newSecret } from '../server/src/random.ts';
import { createCampaign } from '../server/src/storage/campaigns.ts';
import { readKeys } from '../server/src/storage/keys.ts';
import type { Storage } from '../server/src/storage/open.ts';
import { seatKeys } from '../server/src/storage/schema.ts';
import { type Command, GM_SEAT, type Id, type Reply, type State } from '../shared/src/game.ts';
import { fight, SEATS } from './fight.ts';
import { type Contender, heardByAll, type Play, Server } from './load.ts';

/** A stored campaign, and the way in for each of its seats. */
export interface Stored {
  id: Id;
  sit(server: Server, seat: Id): Socket;
}

export async function store({ database, installation }: Storage, state: State): Promise<Stored> {
  const id = await createCampaign(database, state);
  const players = Object.keys(state.seats).filter((seat) => seat !== GM_SEAT);
  await database.sql.insert(seatKeys).values(players.map((seat) => ({ campaign: id, seat, secret: newSecret() })));
  const secrets = new Map((await readKeys(database.sql, id)).map(({ seat, secret }) => [seat, secret]));
  return {
    id,
    sit: (server, seat) =>
      server.connect('', {
        auth: { campaign: id },
        extraHeaders: { cookie: `setpiece-${installation.id}-${id}=${secrets.get(seat)}` },
      }),
  };
}

/** The built server, as a host runs it. */
export function product(storage: Storage, databaseUrl: string): Contender {
  const steps = fight();
  const args = ['--host', '127.0.0.1', '--port', '0', '--data', storage.data];
  let tables = 0;
  return {
    name: 'Setpiece',
    start: () =>
      Server.start(join(import.meta.dirname, '../bin/setpiece.js'), args, {
        DATABASE_URL: databaseUrl,
        SETPIECE_RATE_LIMIT: '0',
      }),
    async seat(server): Promise<Play> {
      // Each table starts at another point of the fight, so that at any moment there is a mix of commands.
      let next = tables++;
      const campaign = await store(storage, steps[next % steps.length].state);
      const sockets = SEATS.map((seat) => campaign.sit(server, seat));
      await heardByAll(sockets, 'snapshot');
      return () => {
        const { seat, command } = steps[next++ % steps.length];
        return Promise.all([heardByAll(sockets, 'update'), send(sockets[SEATS.indexOf(seat)], command)]);
      };
    },
  };
}

export async function send(socket: Socket, command: Command): Promise<void> {
  const reply: Reply = await socket.emitWithAck('command', { id: randomUUID(), command });
  if (reply.is !== 'done') throw new Error(`A command was not carried out: ${JSON.stringify(reply)}`);
}
