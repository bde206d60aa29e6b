import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { CLIENTS, type Contender, heard, heardByAll, Server } from './load.ts';

const KILOBYTE = { text: 'x'.repeat(1000) };

export const floor = (databaseUrl: string): Contender => ({
  name: 'Floor',
  start: () => Server.start(join(import.meta.dirname, 'floor-server.mjs'), [], { DATABASE_URL: databaseUrl }),
  async seat(server) {
    const auth = { room: randomUUID() };
    const sockets = Array.from({ length: CLIENTS }, () => server.connect('', { auth }));
    await heardByAll(sockets, 'connect');
    let seq = 0;
    return () => {
      sockets[++seq % CLIENTS].emit('command', seq, KILOBYTE);
      return heardByAll(sockets, 'update');
    };
  },
});

/** Its clients speak the protocol and no more, as ours do: none runs the game or applies a patch. */
export const peer: Contender = {
  name: 'boardgame.io',
  start: () => Server.start(join(import.meta.dirname, 'peer-server.mjs'), []),
  async seat(server) {
    const match = randomUUID();
    const sockets = Array.from({ length: CLIENTS }, () => server.connect('/table'));
    for (const [player, socket] of sockets.entries())
      await heard(socket.emit('sync', match, `${player}`, undefined, CLIENTS), 'sync');
    let sent = 0;
    return () => {
      const [player, stateId] = [sent % CLIENTS, sent++];
      const move = sent % 2 ? { type: 'move', args: [0, [sent % 80, sent % 39]] } : { type: 'attack', args: [1] };
      const action = { type: 'MAKE_MOVE', payload: { ...move, playerID: `${player}` } };
      sockets[player].emit('update', action, stateId, match, `${player}`);
      return heardByAll(sockets, 'patch');
    };
  },
};
