import {
  applyChanges,
  campaignOf,
  EMPTY_STATE,
  type Id,
  type LogEntry,
  type LogPage,
  type Ping,
  type Scene,
  type Seat,
  type Snapshot,
  type State,
  type Update,
} from '@setpiece/shared';
import { create } from 'zustand';

export interface ShownPing extends Ping {
  key: string;
  seat: Id;
}

export interface Table {
  /** There is a view only while `live` or `reconnecting`. */
  status: 'connecting' | 'live' | 'reconnecting' | 'refused';
  /** Why the server gives this browser no seat. */
  refusal?: string;
  campaignId: Id;
  seat: Id;
  view: State;
  log: LogEntry[];
  hasEarlier: boolean;
  /** How many entries the log may hold before the oldest leave. */
  logRoom: number;
  present: Id[];
  pings: ShownPing[];
}

export const LOG_ROOM = 400;

export const useTable = create<Table>(() => ({
  status: 'connecting',
  campaignId: '',
  seat: '',
  view: EMPTY_STATE,
  log: [],
  hasEarlier: false,
  logRoom: LOG_ROOM,
  present: [],
  pings: [],
}));

export function takeSnapshot({ seat, view, log, present }: Snapshot): void {
  useTable.setState({
    status: 'live',
    seat,
    view,
    log: log.entries,
    hasEarlier: log.hasEarlier,
    logRoom: LOG_ROOM,
    present,
    pings: [],
  });
}

export function takeUpdate(update: Update): void {
  useTable.setState(({ view, log, hasEarlier, logRoom }) => {
    const struck = log.map((entry) => (update.undone.includes(entry.action) ? { ...entry, undone: true } : entry));
    const whole = [...struck, ...update.log];
    return {
      view: update.changes.length > 0 ? applyChanges(view, update.changes) : view,
      log: whole.slice(-logRoom),
      hasEarlier: hasEarlier || whole.length > logRoom,
    };
  });
}

export function takeEarlier(before: string, { entries, hasEarlier }: LogPage): void {
  const { log } = useTable.getState();
  // The log's start has moved since the page was asked for, so the two would not join up.
  if (log[0]?.id !== before) return;
  // The spare room keeps new entries from pushing out the page that is being read.
  useTable.setState({ log: [...entries, ...log], hasEarlier, logRoom: entries.length + log.length + LOG_ROOM });
}

function seatOf({ view, seat }: Table): Seat {
  const record = view.seats[seat];
  if (!record) throw new Error('The view lacks its own seat');
  return record;
}

function sceneOf({ view }: Table): Scene {
  const scene = view.scenes[campaignOf(view).scene];
  if (!scene) throw new Error('The view lacks the scene on the table');
  return scene;
}

export const useView = (): State => useTable((table) => table.view);
export const useSeat = (): Seat => useTable(seatOf);
export const useIsGm = (): boolean => useTable((table) => seatOf(table).role === 'gm');

/** The scene on the table. */
export const useScene = (): Scene => useTable(sceneOf);
