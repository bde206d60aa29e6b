import {
  applyViewChanges,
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

interface ShownPing extends Ping {
  key: string;
  seat: Id;
}

interface Sitting {
  seat: Id;
  view: State;
}

/** Makes a player's view from the GM's, for as long as it can. */
type Lens = (view: State) => Sitting | undefined;

export interface Table {
  /** There is a view only while `live` or `reconnecting`. */
  status: 'connecting' | 'live' | 'reconnecting' | 'refused';
  /** Why the server gives this browser no seat. */
  refusal?: string;
  campaignId: Id;
  seat: Id;
  view: State;
  /** While the GM views the table as a player, `seat` and `view` are that player's, and these are the GM's own. */
  own?: Sitting;
  lens?: Lens;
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

function lookingThrough(own: Sitting, lens: Lens | undefined): Pick<Table, 'seat' | 'view' | 'own' | 'lens'> {
  const other = lens?.(own.view);
  return other ? { ...other, own, lens } : { ...own, own: undefined, lens: undefined };
}

const ownSitting = ({ own, seat, view }: Table): Sitting => own ?? { seat, view };

/** With no lens, the GM has their own view back. */
export const lookThrough = (lens?: Lens): void => useTable.setState((table) => lookingThrough(ownSitting(table), lens));

export function takeSnapshot({ seat, view, log, present }: Snapshot): void {
  useTable.setState({
    status: 'live',
    ...lookingThrough({ seat, view }, useTable.getState().lens),
    log: log.entries,
    hasEarlier: log.hasEarlier,
    logRoom: LOG_ROOM,
    present,
    pings: [],
  });
}

export function takeUpdate(update: Update): void {
  useTable.setState((table) => {
    const [{ log, hasEarlier, logRoom }, { seat, view }] = [table, ownSitting(table)];
    const changed = update.changes.length > 0 ? applyViewChanges(view, update.changes) : view;
    const struck = log.map((entry) => (update.undone.includes(entry.action) ? { ...entry, undone: true } : entry));
    const whole = [...struck, ...update.log];
    return {
      ...lookingThrough({ seat, view: changed }, table.lens),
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

/** The scene that this seat sees. */
export const useScene = (): Scene => useTable(sceneOf);
