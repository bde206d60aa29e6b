import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { io, type Socket } from 'socket.io-client';

export const CLIENTS = 6;
const PATIENCE_MILLISECONDS = 60_000;
const JOINING_AT_ONCE = 4;

/** Sends a table's next command, and settles when all of its clients have the result. */
export type Play = () => Promise<unknown>;

/** A server under test. */
export interface Contender {
  name: string;
  start(): Promise<Server>;
  /** Seats a new table. */
  seat(server: Server): Promise<Play>;
}

/** One server process, and the clients that are connected to it. */
export class Server {
  private readonly sockets: Socket[] = [];

  private constructor(
    private readonly child: ChildProcess,
    readonly url: string,
  ) {}

  /** The program prints its address when it is ready. It gets none of the developer's own settings. */
  static async start(program: string, args: string[], env: Record<string, string> = {}): Promise<Server> {
    const profile = process.env.BENCH_PROFILES ? ['--cpu-prof', `--cpu-prof-dir=${process.env.BENCH_PROFILES}`] : [];
    const child = fork(program, args, {
      env: { NODE_ENV: 'production', ...env },
      execArgv: ['--import', new URL('gauge.mjs', import.meta.url).href, ...profile],
      stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
    });
    const port = await new Promise((resolve, reject) => {
      child.stdout.on('data', (chunk) => {
        const [, printed] = /http:\/\/localhost:(\d+)/.exec(chunk) ?? [];
        if (printed) resolve(printed);
      });
      child.once('exit', () => reject(new Error(`${program} did not start.`)));
    });
    return new Server(child, `http://127.0.0.1:${port}`);
  }

  connect(path = '', options: Parameters<typeof io>[1] = {}): Socket {
    const socket = io(this.url + path, { transports: ['websocket'], forceNew: true, reconnection: false, ...options });
    this.sockets.push(socket);
    return socket;
  }

  async usage(): Promise<{ cpuMs: number; rssMb: number }> {
    this.child.send('usage');
    const [usage] = await once(this.child, 'message');
    return usage;
  }

  async stop(): Promise<void> {
    for (const socket of this.sockets) socket.close();
    if (this.child.kill('SIGTERM')) await once(this.child, 'exit');
  }
}

export const heard = (socket: Socket, event: string): Promise<unknown> =>
  new Promise((resolve) => socket.once(event, resolve));

export const heardByAll = (sockets: Socket[], event: string): Promise<unknown> =>
  Promise.all(sockets.map((socket) => heard(socket, event)));

/** A server that stops answering ends the run. */
export async function inTime<T>(work: Promise<T>, milliseconds = 0): Promise<T> {
  const over = new AbortController();
  const late = setTimeout(milliseconds + PATIENCE_MILLISECONDS, undefined, over).then(() => {
    throw new Error('The server stopped answering.');
  });
  return Promise.race([work, late]).finally(() => over.abort());
}

export const percentile = (values: number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length * share)];

export interface Timing {
  warmUpSeconds: number;
  seconds: number;
  /** Between one table's commands. With 0, each follows at once on the last. */
  paceSeconds: number;
}

export interface Figures {
  perSecond: number;
  p50Ms: number;
  p99Ms: number;
  /** The server's own, for each command. */
  cpuMs: number;
  rssMb: number;
}

export async function seatMore(contender: Contender, server: Server, tables: Play[], count: number): Promise<void> {
  while (tables.length < count) {
    const length = Math.min(JOINING_AT_ONCE, count - tables.length);
    tables.push(...(await inTime(Promise.all(Array.from({ length }, () => contender.seat(server))))));
  }
}

export async function drive(server: Server, tables: Play[], timing: Timing): Promise<Figures> {
  const [warmUp, span, pace] = [timing.warmUpSeconds, timing.seconds, timing.paceSeconds].map((time) => time * 1000);
  const [start, latencies] = [performance.now(), [] as number[]];

  async function playOn(play: Play, place: number): Promise<void> {
    for (let due = start + (pace * place) / tables.length; performance.now() < start + warmUp + span; due += pace) {
      const wait = due - performance.now();
      if (wait > 0) await setTimeout(wait);
      // A command that was held up by the one before it has been waiting since it was due.
      const sent = pace > 0 && wait < 0 ? due : performance.now();
      await play();
      const now = performance.now();
      if (now >= start + warmUp) latencies.push(now - sent);
    }
  }

  const [before] = await inTime(
    Promise.all([setTimeout(warmUp).then(() => server.usage()), ...tables.map(playOn)]),
    warmUp + span,
  );
  const seconds = (performance.now() - start - warmUp) / 1000;
  const { cpuMs, rssMb } = await server.usage();
  return {
    perSecond: latencies.length / seconds,
    p50Ms: percentile(latencies, 0.5),
    p99Ms: percentile(latencies, 0.99),
    cpuMs: (cpuMs - before.cpuMs) / latencies.length,
    rssMb,
  };
}
