import { type ReactElement, useEffect, useRef, useState } from 'react';
import type { Situation } from '../battle/tools/tool.ts';
import { useTable } from '../connection/index.ts';
import { spoken, standingNews } from './news.ts';

/** Lines stay a while, since a screen reader may not have reached them when the next arrive. */
const MOST_KEPT = 12;
/** A reconnection can bring a whole page of the log. */
const MOST_AT_ONCE = 30;

/** Tells a screen reader what happened, and then what is up to whom, even with the log shut or a dialog open. */
export function Announcer({ situation }: { situation: Situation }): ReactElement {
  const log = useTable((table) => table.log);
  const told = useRef({ entry: log.at(-1)?.id, keys: [] as string[] });
  const [lines, setLines] = useState<{ id: number; text: string }[]>([]);

  useEffect(() => {
    const { entry, keys } = told.current;
    const standing = standingNews(situation);
    told.current = { entry: log.at(-1)?.id, keys: standing.map(({ key }) => key) };
    const text = [
      ...log
        .slice(log.findLastIndex(({ id }) => id === entry) + 1)
        .slice(-MOST_AT_ONCE)
        .map(({ card }) => spoken(card)),
      ...standing.filter(({ key }) => !keys.includes(key)).map((news) => news.text),
    ]
      .filter(Boolean)
      .join(' ');
    if (text) setLines((said) => [...said, { id: (said.at(-1)?.id ?? 0) + 1, text }].slice(-MOST_KEPT));
  }, [log, situation]);

  return (
    <div className="visually-hidden" aria-live="polite" data-testid="announcements">
      {lines.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
