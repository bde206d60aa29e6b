import type { Server as HttpServer } from 'node:http';
import {
  type ClientMessages,
  Envelope,
  Handshake,
  HOSTING_LIMITS,
  Id,
  type LogPage,
  Ping,
  type Reply,
  type ServerMessages,
  type Update,
} from '@setpiece/shared';
import { type DefaultEventsMap, Server, type Socket } from 'socket.io';
import { PlainError, report } from '../errors.ts';
import { logger } from '../logger.ts';
import { NO_DATABASE, refusal, type Table } from '../table/table.ts';
import type { Watcher } from '../table/watchers.ts';
import { Allowances } from './allowance.ts';
import { type Context, faultIn, parse } from './context.ts';
import { joinNeighbours } from './neighbours.ts';
import { FOREIGN_PAGE, isOwnPage } from './origin.ts';

/** A database that hangs gives no error, and a player would wait on it for ever. */
export const PATIENCE_MILLISECONDS = 20_000;

/** A snapshot or a page of the log costs the server about as much as this many commands. */
const READING_COST = 5;

/** Whatever the protocol says, anything may arrive. */
type Incoming = Record<keyof ClientMessages, (...parts: unknown[]) => void>;
type Seated = { campaign: Id; seat: Id };
type TableSocket = Socket<Incoming, ServerMessages, DefaultEventsMap, Seated>;

export interface SocketSettings {
  rateLimit?: number;
  redisUrl?: string;
}

export interface Sockets {
  count(): number;
  /** Missing without Redis. */
  hasRedis?(): boolean;
  /** Sends what is yet to be sent, and drops every connection. */
  close(): Promise<void>;
}

const keyOf = ({ campaign, seat }: Seated): string => `${campaign} ${seat}`;

/** The sender's callback comes last, if it gave one. Only the first answer is sent. */
function answer(parts: unknown[], message: Reply | LogPage): void {
  const callback = parts.at(-1);
  if (typeof callback === 'function') callback(message);
}

/** A browser comes back by itself after a lost connection, and resends. After a refusal it would stay away. */
function drop(socket: TableSocket, error: unknown): void {
  if (!(error instanceof PlainError)) report('A connection failed', error);
  socket.conn.close();
}

async function admit(context: Context, allowances: Allowances, { handshake, nsp }: TableSocket): Promise<Seated> {
  const { access, tables, publicUrl } = context;
  if (!isOwnPage(handshake.headers, publicUrl)) throw new PlainError(FOREIGN_PAGE, 403);
  const { campaign } = parse(Handshake, handshake.auth);
  const seated = { campaign, seat: await access.requireSeat(handshake.headers, campaign) };
  if (!allowances.take(keyOf(seated), READING_COST)) throw new PlainError(allowances.refusal, 503);
  await tables.at(campaign, (table) => table.view(seated.seat));
  if ((nsp.adapter.rooms.get(keyOf(seated))?.size ?? 0) >= HOSTING_LIMITS.tabs)
    throw new PlainError(`This seat is open in ${HOSTING_LIMITS.tabs} tabs already. Close one, and try again.`, 429);
  return seated;
}

class SocketWatcher implements Watcher {
  readonly seat: Id;
  readonly emit: Watcher['emit'];
  private readonly socket: TableSocket;

  constructor(socket: TableSocket) {
    this.socket = socket;
    this.seat = socket.data.seat;
    this.emit = socket.emit.bind(socket);
  }

  /** Each socket is in a room of its own id. */
  updateWith(others: SocketWatcher[], update: Update): void {
    this.socket.nsp.local.to([this, ...others].map(({ socket }) => socket.id)).emit('update', update);
  }

  hangUp(): void {
    this.socket.disconnect(true);
  }
}

function attend({ tables, metrics }: Context, allowances: Allowances, socket: TableSocket): void {
  const { campaign, seat } = socket.data;
  const watcher = new SocketWatcher(socket);
  const mayTake = (cost?: number): boolean => allowances.take(keyOf(socket.data), cost);
  const enqueue = (job: (table: Table) => unknown): void => {
    // The connection stays for the answers that it is owed. It will resend the rest to the next server.
    if (!tables.isClosed) tables.at(campaign, job).catch((error: unknown) => drop(socket, error));
  };

  function command(parts: unknown[], envelope: Envelope): void {
    const arrived = performance.now();
    let isLate = false;
    const patience = setTimeout(() => {
      isLate = true;
      answer(parts, refusal(NO_DATABASE));
    }, PATIENCE_MILLISECONDS).unref();
    enqueue(async (table) => {
      if (isLate) return;
      const reply = await table.run(seat, envelope);
      clearTimeout(patience);
      answer(parts, reply);
      const milliseconds = performance.now() - arrived;
      metrics.commands.observe({ outcome: reply.is }, milliseconds / 1000);
      logger.info({ campaign, seat, do: envelope.command.do, outcome: reply.is, milliseconds }, 'Command');
    });
  }

  socket.join(keyOf(socket.data));
  // The snapshot takes its place in the queue, so every update falls wholly before it or after it.
  enqueue((table) => table.watch(watcher));
  socket.on('disconnect', () => enqueue((table) => table.watchers.remove(watcher)));

  socket.on('command', (...parts) => {
    if (!mayTake()) {
      metrics.tooFast.inc();
      return answer(parts, refusal(allowances.refusal));
    }
    const envelope = Envelope.safeParse(parts[0]);
    if (envelope.success) command(parts, envelope.data);
    else answer(parts, refusal(faultIn(envelope.error)));
  });

  socket.on('history', (...parts) => {
    const before = Id.safeParse(parts[0]).data;
    if (!before) answer(parts, { entries: [], hasEarlier: false });
    else if (!mayTake(READING_COST)) answer(parts, { entries: [], hasEarlier: true });
    else enqueue(async (table) => answer(parts, await table.history(seat, before)));
  });

  socket.on('point', (message) => {
    const ping = Ping.safeParse(message).data;
    // Drags have an allowance of their own, so that a long one cannot get its move refused.
    const isAllowed = ping?.drag ? allowances.take(`${keyOf(socket.data)} drags`) : mayTake();
    if (!ping || !isAllowed) return;
    enqueue((table) => {
      table.point(seat, ping);
      tables.emit('hint', campaign, { is: 'pointed', seat, ping });
    });
  });
}

const FAREWELL_MILLISECONDS = 1000;

/** A closing connection first sends what it holds, which one that has gone quiet never does. */
function partFrom({ conn }: TableSocket): Promise<void> {
  return new Promise((resolve) => {
    conn.once('close', () => resolve());
    setTimeout(resolve, FAREWELL_MILLISECONDS).unref();
    conn.close();
  });
}

export function serveSockets(server: HttpServer, context: Context, { rateLimit, redisUrl }: SocketSettings): Sockets {
  const io = new Server<Incoming, ServerMessages, DefaultEventsMap, Seated>(server, {
    serveClient: false,
    maxHttpBufferSize: HOSTING_LIMITS.messageBytes,
  });
  const neighbours = redisUrl ? joinNeighbours(io, context.tables, redisUrl, context.installation.id) : undefined;
  const allowances = new Allowances(rateLimit ?? HOSTING_LIMITS.messagesPerSecond);
  io.use(async (socket, next) => {
    try {
      socket.data = await admit(context, allowances, socket);
      next();
    } catch (error) {
      if (!(error instanceof PlainError && error.status < 500)) return drop(socket, error);
      next(error);
      // Left open, one connection could try secret after secret. It closes once the refusal has gone out.
      setImmediate(() => socket.conn.close());
    }
  });
  io.on('connection', (socket) => attend(context, allowances, socket));
  return {
    count: () => io.sockets.sockets.size,
    hasRedis: neighbours?.isConnected,
    async close() {
      await Promise.all([...io.sockets.sockets.values()].map(partFrom));
      io.engine.close();
      neighbours?.leave();
    },
  };
}
