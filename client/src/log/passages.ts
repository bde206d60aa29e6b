import type { Card, Id, LogEntry, RollCard } from '@setpiece/shared';

/** A run of entries that is drawn as one: a heading, or what one action said between headings. */
export interface Passage {
  /** Its first entry's. */
  id: string;
  action: Id;
  entries: LogEntry[];
  undone: boolean;
  boxed: boolean;
  /** It ends an action that can be undone, and so carries that action's buttons. */
  undoable: boolean;
  /** All that the action rolled, here or in an earlier passage. */
  rolls: RollCard[];
}

const isHeading = (card: Card): boolean => card.is === 'line' && !!card.heading;

function isUndoable({ action, card, undone }: LogEntry): boolean {
  return !undone && card.is !== 'chat' && card.is !== 'dice' && !action.startsWith('table:');
}

export const latestUndoable = (log: LogEntry[]): Id | undefined => log.findLast(isUndoable)?.action;

function belongTogether(first: LogEntry, next: LogEntry): boolean {
  return (
    first.action === next.action && first.undone === next.undone && !isHeading(first.card) && !isHeading(next.card)
  );
}

export function passagesOf(log: LogEntry[]): Passage[] {
  const runs: [LogEntry, ...LogEntry[]][] = [];
  const rolls = new Map<Id, RollCard[]>();
  const endings = new Map<Id, LogEntry>();
  for (const entry of log) {
    const run = runs.at(-1);
    if (run && belongTogether(run[0], entry)) run.push(entry);
    else runs.push([entry]);
    if (!isUndoable(entry)) continue;
    endings.set(entry.action, entry);
    if (entry.card.is === 'roll') rolls.set(entry.action, [...(rolls.get(entry.action) ?? []), entry.card]);
  }
  return runs.map((entries) => {
    const [{ id, action, undone }] = entries;
    return {
      id,
      action,
      entries,
      undone,
      boxed: entries.some(({ card }) => card.is === 'roll' || card.is === 'amount' || card.is === 'dice'),
      undoable: entries.some((entry) => entry === endings.get(action)),
      rolls: rolls.get(action) ?? [],
    };
  });
}
