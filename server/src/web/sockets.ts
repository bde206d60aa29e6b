import type { Server as HttpServer } from 'node:http';
import {
  type ClientMessages,
  Envelope,
  Handshake,
  Id,
  type LogPage,
  Ping,
  type Reply,
  type ServerMessages,
} from '@setpiece/shared';
import { type DefaultEventsMap, Server, type Socket } from 'socket.io';
import { PlainError, report } from '../errors.ts';
import type { Table } from '../table/table.ts';
import type { Watcher } from '../table/watchers.ts';
import { type Context, faultIn, parse } from './context.ts';
import { FOREIGN_PAGE, isOwnPage } from './origin.ts';

/** Ten times the longest command that the schemas allow. A larger message drops its connection. */
export const MESSAGE_BYTES = 256 * 1024;

/** Whatever the protocol says, anything may arrive. */
type Incoming = Record<keyof ClientMessages, (...parts: unknown[]) => void>;
type Seated = { campaign: Id; seat: Id };
type TableSocket = Socket<Incoming, ServerMessages, DefaultEventsMap, Seated>;

/** The sender's callback comes last, if it gave one. */
function answer(parts: unknown[], message: Reply | LogPage): void {
  const callback = parts.at(-1);
  if (typeof callback === 'function') callback(message);
}

/** A browser comes back by itself after a lost connection, and resends. After a refusal it would stay away. */
function drop(socket: TableSocket, error: unknown): void {
  if (!(error instanceof PlainError)) report('A connection failed', error);
  socket.conn.close();
}

async function admit({ access, tables, publicUrl }: Context, { handshake }: TableSocket): Promise<Seated> {
  if (!isOwnPage(handshake.headers, publicUrl)) throw new PlainError(FOREIGN_PAGE, 403);
  const { campaign } = parse(Handshake, handshake.auth);
  const seat = await access.requireSeat(handshake.headers, campaign);
  await tables.at(campaign, (table) => table.read());
  return { campaign, seat };
}

function attend({ tables }: Context, socket: TableSocket): void {
  const { campaign, seat } = socket.data;
  const watcher: Watcher = { seat, emit: socket.emit.bind(socket), hangUp: () => socket.disconnect(true) };
  const enqueue = (job: (table: Table) => unknown): void => {
    tables.at(campaign, job).catch((error: unknown) => drop(socket, error));
  };

  // The snapshot takes its place in the queue, so every update falls wholly before it or after it.
  enqueue((table) => table.watch(watcher));
  socket.on('disconnect', () => enqueue((table) => table.unwatch(watcher)));

  socket.on('command', (...parts) => {
    const envelope = Envelope.safeParse(parts[0]);
    if (envelope.success) enqueue(async (table) => answer(parts, await table.run(seat, envelope.data)));
    else answer(parts, { is: 'refused', reason: faultIn(envelope.error) });
  });

  socket.on('history', (...parts) => {
    const before = Id.safeParse(parts[0]);
    if (before.success) enqueue(async (table) => answer(parts, await table.history(seat, before.data)));
    else answer(parts, { entries: [], hasEarlier: false });
  });

  socket.on('point', (message) => {
    const ping = Ping.safeParse(message);
    if (ping.success) enqueue((table) => table.point(seat, ping.data));
  });
}

/** Returns the way to drop every connection. */
export function serveSockets(server: HttpServer, context: Context): () => void {
  const io = new Server<Incoming, ServerMessages, DefaultEventsMap, Seated>(server, {
    serveClient: false,
    maxHttpBufferSize: MESSAGE_BYTES,
  });
  io.use(async (socket, next) => {
    try {
      socket.data = await admit(context, socket);
      next();
    } catch (error) {
      if (error instanceof PlainError && error.status < 500) next(error);
      else drop(socket, error);
    }
  });
  io.on('connection', (socket) => attend(context, socket));
  return () => io.engine.close();
}
