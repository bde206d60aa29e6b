import { EventEmitter } from 'node:events';
import { EMPTY_STATE, LIMITS, type LogEntry } from '@setpiece/shared';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { connect, loadEarlier, PING_MS, send } from '../src/connection/socket.ts';
import { LOG_ROOM, useTable } from '../src/connection/store.ts';
import { useQuestion, useToasts } from '../src/ui/notices.ts';

const socket = vi.hoisted(() => ({ on: vi.fn(), emit: vi.fn(), connect: vi.fn(), disconnect: vi.fn(), active: true }));
vi.mock('socket.io-client', () => ({ io: () => socket }));

vi.stubGlobal('document', { baseURI: 'http://table.test/' });

const server = new EventEmitter();
const sent = () => socket.emit.mock.calls.map(([, message]) => message);
const reply = (answer) => socket.emit.mock.lastCall[2](answer);
const toasts = () => useToasts.getState().map(({ text }) => text);
const loggedIds = () => useTable.getState().log.map(({ id }) => id);

const entry = (id: string): LogEntry => ({ id, action: id, card: { is: 'line', text: [id] }, undone: false });
const snapshot = (entries: LogEntry[] = []) =>
  server.emit('snapshot', { seat: 'gm', view: EMPTY_STATE, log: { entries, hasEarlier: false }, present: ['gm'] });
const update = (parts) => server.emit('update', { changes: [], log: [], undone: [], ...parts });

beforeEach(() => {
  vi.useFakeTimers();
  socket.active = true;
  socket.on.mockImplementation((name, listener) => server.on(name, listener));
  const leave = connect('pier');
  snapshot();
  return leave;
});

afterEach(() => {
  vi.runAllTimers();
  vi.clearAllMocks();
  server.removeAllListeners();
});

test('an unanswered command is resent with its id after a reconnect, and an answered one is not', async () => {
  const first = send({ do: 'say', text: 'one' });
  reply({ is: 'done' });
  const second = send({ do: 'say', text: 'two' });
  server.emit('disconnect', 'transport close');
  expect(useTable.getState().status).toBe('reconnecting');
  snapshot();
  reply({ is: 'done' });

  expect(await Promise.all([first, second])).toEqual([true, true]);
  const [one, two, ...resent] = sent();
  expect(one.id).not.toBe(two.id);
  expect(resent).toEqual([two]);
});

test('clicking again and again while the line is down sends the command once', async () => {
  server.emit('disconnect', 'transport close');
  const clicks = [1, 2, 3].map(() => send({ do: 'next-turn', scene: 'pier' }));
  expect(sent()).toEqual([]);
  snapshot();
  reply({ is: 'done' });
  expect(await Promise.all(clicks)).toEqual([true, false, false]);
  expect(sent()).toHaveLength(1);
});

test('a refusal is shown in the words of the server', async () => {
  const done = send({ do: 'dash', by: 'mara' });
  reply({ is: 'refused', reason: 'It is not Mara’s turn.' });
  expect(await done).toBe(false);
  expect(toasts()).toEqual(['It is not Mara’s turn.']);
});

test('a line past the limit is refused without being sent', async () => {
  expect(await send({ do: 'say', text: 'x'.repeat(LIMITS.chatLength + 1) })).toBe(false);
  expect(sent()).toEqual([]);
  expect(toasts()[0]).toContain(`at most ${LIMITS.chatLength} characters`);
});

test.each([true, false])(
  'an undo that takes later actions with it is sent again only if agreed (%s)',
  async (agreed) => {
    const done = send({ do: 'undo', action: 'move' });
    reply({ is: 'confirm', also: [{ action: 'shot', label: 'Mara shoots' }] });
    const { lines, answer } = await vi.waitUntil(() => useQuestion.getState().asked);
    expect(lines).toEqual(['Mara shoots']);
    socket.emit.mockImplementationOnce((_name, _envelope, acknowledge) => acknowledge({ is: 'done' }));
    answer(agreed);
    expect(await done).toBe(agreed);
    expect(sent()[1]?.command).toEqual(agreed ? { do: 'undo', action: 'move', confirmed: ['shot'] } : undefined);
    socket.emit.mockReset();
  },
);

test('the client dials again when the server hangs up', () => {
  server.emit('disconnect', 'io server disconnect');
  vi.runAllTimers();
  expect(socket.connect).toHaveBeenCalledOnce();
});

test('an unreachable server is waited for, but one that gives no seat is believed', () => {
  server.emit('disconnect', 'transport close');
  server.emit('connect_error', new Error('websocket error'));
  expect(useTable.getState().status).toBe('reconnecting');
  socket.active = false;
  server.emit('connect_error', new Error('You have no seat here.'));
  expect(useTable.getState()).toMatchObject({ status: 'refused', refusal: 'You have no seat here.' });
});

test('an undo strikes out its action, and a snapshot replaces the whole log', () => {
  update({ log: [entry('a'), entry('b')] });
  update({ undone: ['a'] });
  expect(useTable.getState().log.map(({ undone }) => undone)).toEqual([true, false]);
  snapshot([entry('c')]);
  expect(loggedIds()).toEqual(['c']);
});

test('the oldest entries leave a full log, and paging brings them back to stay', () => {
  update({ log: Array.from({ length: LOG_ROOM + 1 }, (_, index) => entry(`e${index}`)) });
  expect(loggedIds()).toHaveLength(LOG_ROOM);
  expect(useTable.getState().hasEarlier).toBe(true);

  loadEarlier();
  loadEarlier();
  expect(sent()).toEqual(['e1', 'e1']);
  for (const [, , answer] of socket.emit.mock.calls) answer({ entries: [entry('e0')], hasEarlier: false });
  update({ log: [entry('new')] });
  expect(loggedIds().slice(0, 2)).toEqual(['e0', 'e1']);
});

test('a ping fades', () => {
  server.emit('pinged', { scene: 'pier', at: [1, 2], seat: 'ann' });
  expect(useTable.getState().pings).toMatchObject([{ at: [1, 2], seat: 'ann' }]);
  vi.advanceTimersByTime(PING_MS);
  expect(useTable.getState().pings).toEqual([]);
});
