import type { Card, LogEntry } from '@setpiece/shared';
import { type ReactNode, useEffect, useState } from 'react';
import { useTable } from '../connection/index.ts';
import { arrivals } from './arrivals.ts';
import { LogCard } from './LogCard.tsx';

const SHOWN_MILLISECONDS = 5000;

export const isTalk = ({ is }: Card): boolean => is === 'chat' || is === 'dice';

/** The last roll or word among these, with the amount that followed. After a question, that comes alone. */
function gistOf(entries: LogEntry[]): LogEntry[] {
  const place = entries.findLastIndex(({ card }) => card.is === 'roll' || isTalk(card));
  const since = entries.slice(Math.max(0, place));
  return [place < 0 ? undefined : since[0], since.find(({ card }) => card.is === 'amount')].filter((entry) => !!entry);
}

/** Where the log is put away for lack of room, its news shows for a moment. A screen reader is told by other means. */
export function Glance(): ReactNode {
  const [shown, setShown] = useState<LogEntry[]>([]);
  useEffect(
    () =>
      useTable.subscribe((table, earlier) => {
        const gist = gistOf(arrivals(table, earlier));
        if (gist.length > 0) setShown(gist);
      }),
    [],
  );
  useEffect(() => {
    const timer = shown.length > 0 ? setTimeout(() => setShown([]), SHOWN_MILLISECONDS) : undefined;
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    shown.length > 0 && (
      <div className="panel log-glance" aria-hidden data-testid="glance">
        {shown.map(({ id, card }) => (
          <LogCard key={id} card={card} />
        ))}
      </div>
    )
  );
}
