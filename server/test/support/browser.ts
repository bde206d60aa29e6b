import { randomUUID } from 'node:crypto';
import {
  applyViewChanges,
  type Command,
  EMPTY_STATE,
  type LogEntry,
  type LogPage,
  type Reply,
  type Snapshot,
  type Update,
} from '@setpiece/shared';
import { io, type Socket } from 'socket.io-client';

/** One socket, which keeps its view and its log as the client does. */
export class Tab {
  seat = '';
  view = EMPTY_STATE;
  log: LogEntry[] = [];
  present: string[] = [];
  /** Every message that the server sent unasked. */
  traffic: [string, unknown][] = [];
  readonly socket: Socket;

  constructor(socket: Socket) {
    this.socket = socket;
    socket.onAny((name, message) => this.traffic.push([name, message]));
    socket.on('snapshot', ({ seat, view, log, present }: Snapshot) => {
      Object.assign(this, { seat, view, log: log.entries, present });
    });
    socket.on('update', ({ changes, log, undone }: Update) => {
      this.view = applyViewChanges(this.view, changes);
      const earlier = this.log.map((entry) => (undone.includes(entry.action) ? { ...entry, undone: true } : entry));
      this.log = [...earlier, ...log];
    });
    socket.on('presence', (present: string[]) => {
      this.present = present;
    });
  }

  send(command: Command, id: string = randomUUID()): Promise<Reply> {
    return this.socket.emitWithAck('command', { id, command });
  }

  /** Gives the action's id. */
  async play(command: Command) {
    const id = randomUUID();
    const reply = await this.send(command, id);
    if (reply.is !== 'done') throw new Error(`${command.do}: ${JSON.stringify(reply)}`);
    return id;
  }

  history(before: string): Promise<LogPage> {
    return this.socket.emitWithAck('history', before);
  }

  /** Resolves once all that was sent to this tab so far has arrived, because an answer takes its turn in the queue. */
  async settled() {
    await this.history('none');
    return this;
  }

  received(name: string) {
    return this.traffic.filter(([each]) => each === name).map(([, message]) => message);
  }

  creature(name: string) {
    const found = Object.values(this.view.creatures).find((creature) => creature.name === name);
    if (!found) throw new Error(`No ${name} is in view`);
    return found;
  }

  leave() {
    this.socket.close();
  }
}

/** A cookie jar that visits one server. */
export class Browser {
  cookies = new Map<string, string>();
  readonly url: string;
  readonly headers: Record<string, string>;

  constructor(url: string, headers: Record<string, string> = {}) {
    this.url = url;
    this.headers = headers;
  }

  private get allHeaders() {
    return { ...this.headers, cookie: [...this.cookies].map((pair) => pair.join('=')).join('; ') };
  }

  /** Of a whole link it uses the path alone, so that no test can leave its own server. */
  async open(link: string, init: RequestInit = {}) {
    const { pathname, search } = new URL(link, this.url);
    const headers = { ...this.allHeaders, connection: 'close', ...init.headers };
    const response = await fetch(this.url + pathname + search, { ...init, headers, redirect: 'manual' });
    for (const cookie of response.headers.getSetCookie()) {
      const [name = '', value = ''] = cookie.split(/[=;]/);
      this.cookies.set(name, value);
    }
    return response;
  }

  async call(path: string, init?: RequestInit) {
    const response = await this.open(path, init);
    return { status: response.status, body: JSON.parse(await response.text()) };
  }

  post(path: string, body: unknown) {
    return this.call(path, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    });
  }

  upload(campaign: string, name: string, bytes: Uint8Array, columns?: number | string) {
    const body = new FormData();
    body.set('file', new Blob([bytes]), name);
    const query = columns === undefined ? '' : `?columns=${columns}`;
    return this.call(`/api/campaigns/${campaign}/maps${query}`, { method: 'POST', body });
  }

  /** Connects, and does not wait for a seat. */
  knock(campaign: string, transport = 'websocket') {
    const options = { auth: { campaign }, extraHeaders: this.allHeaders, transports: [transport] };
    return new Tab(io(this.url, { ...options, reconnection: false, forceNew: true }));
  }

  sit(campaign: string, transport?: string): Promise<Tab> {
    const tab = this.knock(campaign, transport);
    return new Promise((resolve, reject) => {
      tab.socket.once('snapshot', () => resolve(tab));
      // The client closes it by itself on a refusal, whose words follow.
      tab.socket.io.once('close', (reason) => reason !== 'forced close' && reject(new Error(reason)));
      tab.socket.once('connect_error', (error) => {
        reject(error);
        tab.leave();
      });
    });
  }

  /** The same cookies, with other headers or at another address. */
  with(headers: Record<string, string>, url = this.url) {
    return Object.assign(new Browser(url, headers), { cookies: this.cookies });
  }
}
