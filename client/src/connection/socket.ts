import {
  type ClientMessages,
  Command,
  describeFault,
  type Id,
  type Ping,
  type Reply,
  type ServerMessages,
} from '@setpiece/shared';
import { nanoid } from 'nanoid';
import { io, type Socket } from 'socket.io-client';
import { confirm, notify } from '../ui/notices.ts';
import { basePath } from './http.ts';
import { takeEarlier, takeSnapshot, takeUpdate, useTable } from './store.ts';

export const PING_MS = 2000;
const RETRY_MS = 300;
const LONGEST_RETRY_MS = 1500;

interface Unanswered {
  command: Command;
  settle: (reply: Reply) => void;
}

let socket: Socket<ServerMessages, ClientMessages> | undefined;

/** By id, oldest first. The server acts on an id once, however often it is sent. */
const unanswered = new Map<Id, Unanswered>();

const isLive = (): boolean => useTable.getState().status === 'live';

/** Keeps `useTable` in step with the campaign, until the function that it returns is called. */
export function connect(campaignId: Id): () => void {
  useTable.setState({ ...useTable.getInitialState(), campaignId });
  const line: Socket<ServerMessages, ClientMessages> = io({
    path: `${basePath()}socket.io`,
    auth: { campaign: campaignId },
    // For a proxy, which can send a whole table to one server.
    query: { campaign: campaignId },
    transports: ['websocket', 'polling'],
    tryAllTransports: true,
    reconnectionDelay: RETRY_MS,
    reconnectionDelayMax: LONGEST_RETRY_MS,
    timeout: 8000,
  });
  socket = line;
  let retry: ReturnType<typeof setTimeout> | undefined;

  line.on('snapshot', (snapshot) => {
    takeSnapshot(snapshot);
    for (const [id, waiting] of unanswered) transmit(id, waiting);
  });
  line.on('update', takeUpdate);
  line.on('presence', (present) => useTable.setState({ present }));
  line.on('pinged', showPing);
  line.on('dismissed', (refusal) => useTable.setState({ status: 'refused', refusal }));
  line.on('disconnect', (reason) => {
    if (useTable.getState().status === 'refused') return;
    if (isLive()) useTable.setState({ status: 'reconnecting' });
    // socket.io retries by itself, except when it was the server that hung up.
    if (reason === 'io server disconnect') retry = setTimeout(() => line.connect(), RETRY_MS);
  });
  line.on('connect_error', (error) => {
    if (!line.active) return useTable.setState({ status: 'refused', refusal: error.message });
    // A proxy that swallows WebSockets gives no error to fall back on. Polling moves up to one by itself if it can.
    if (error.message === 'timeout') line.io.opts.transports = ['polling', 'websocket'];
  });
  return () => {
    clearTimeout(retry);
    line.disconnect();
  };
}

function transmit(id: Id, { command, settle }: Unanswered): void {
  socket?.emit('command', { id, command }, (reply) => {
    unanswered.delete(id);
    settle(reply);
  });
}

async function replyTo(command: Command): Promise<Reply> {
  // The server hangs up on an oversized message, which would then be resent after every reconnect.
  const { error } = Command.safeParse(command);
  if (error) return { is: 'refused', reason: `That was not sent (${describeFault(error)}).` };
  return new Promise((settle) => {
    const id = nanoid();
    unanswered.set(id, { command, settle });
    if (isLive()) transmit(id, { command, settle });
  });
}

/** Nothing answers a click while the line is down, so people click again. That must not end three turns. */
function isImpatientRepeat(command: Command): boolean {
  const text = JSON.stringify(command);
  return !isLive() && [...unanswered.values()].some((waiting) => JSON.stringify(waiting.command) === text);
}

/** True once the command is done and the view shows it. A refusal has been shown by the time it is false. */
export async function send(command: Command): Promise<boolean> {
  if (useTable.getState().own) {
    notify('You are only looking. Go back to the GM’s view to act.');
    return false;
  }
  if (isImpatientRepeat(command)) {
    notify('That will be sent as soon as the connection is back.', 'news');
    return false;
  }
  const reply = await replyTo(command);
  if (reply.is === 'refused') notify(reply.reason);
  if (reply.is !== 'confirm' || (command.do !== 'undo' && command.do !== 'overrule')) return reply.is === 'done';

  const agreed = await confirm({
    title: 'Undo what followed too?',
    text: 'These later actions depend on it, and would be undone with it.',
    lines: reply.also.map(({ label }) => label),
    yes: 'Undo them too',
  });
  return agreed && send({ ...command, confirmed: reply.also.map(({ action }) => action) });
}

export function point(ping: Ping): void {
  if (isLive() && !useTable.getState().own) socket?.emit('point', ping);
}

function showPing(ping: Ping & { seat: Id }): void {
  const shown = { ...ping, key: nanoid() };
  useTable.setState(({ pings }) => ({ pings: [...pings, shown] }));
  setTimeout(() => useTable.setState(({ pings }) => ({ pings: pings.filter((other) => other !== shown) })), PING_MS);
}

export function loadEarlier(): void {
  const before = useTable.getState().log[0]?.id;
  if (before && isLive()) socket?.emit('history', before, (page) => takeEarlier(before, page));
}
