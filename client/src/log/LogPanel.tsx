import { clsx } from 'clsx';
import { ChevronDown, ChevronUp, Maximize2, MessageSquare, Minimize2 } from 'lucide-react';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { send, useIsGm, useTable } from '../connection/index.ts';
import { measureLog } from '../hud/room.ts';
import { IconButton, isForControl, useWindowEvent } from '../ui/index.ts';
import { isNarrow, NARROW } from '../ui/screen.ts';
import { Chat } from './Chat.tsx';
import { Entries } from './Entries.tsx';
import { Glance, isTalk } from './Glance.tsx';
import { latestUndoable } from './passages.ts';
import './log.css';

function undoOnKey(event: KeyboardEvent): void {
  const isUndo = (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key.toLowerCase() === 'z';
  if (!isUndo || event.repeat || isForControl(event)) return;
  event.preventDefault();
  const action = latestUndoable(useTable.getState().log);
  if (action) send({ do: 'undo', action });
}

export function LogPanel(): ReactElement {
  const isGm = useIsGm();
  const [open, setOpen] = useState(() => !isNarrow());
  const [tall, setTall] = useState(false);
  const scroller = useRef<HTMLDivElement>(null);

  const [lastRead, setLastRead] = useState(() => useTable.getState().log.at(-1)?.id);
  // Play shows on the map, so only what people have said counts as unread.
  const unread = useTable(({ log }) =>
    open ? 0 : log.slice(log.findLastIndex(({ id }) => id === lastRead) + 1).filter(({ card }) => isTalk(card)).length,
  );
  const toggle = (): void => {
    setLastRead(useTable.getState().log.at(-1)?.id);
    setOpen(!open);
  };

  // In a narrow window it would lie over the action bar.
  useEffect(() => {
    const narrow = matchMedia(NARROW);
    const follow = (): void => {
      setLastRead(useTable.getState().log.at(-1)?.id);
      setOpen(!narrow.matches);
    };
    narrow.addEventListener('change', follow);
    return () => narrow.removeEventListener('change', follow);
  }, []);

  useWindowEvent('keydown', (event) => isGm && undoOnKey(event));

  return (
    <>
      <section ref={measureLog} className={clsx('panel log', !open && 'log-closed', tall && 'log-tall')}>
        <header className="row log-header">
          <h2 className="caps soft grow">Log and chat</h2>
          {unread > 0 && <span className="tag tag-act">{unread} new</span>}
          {open && (
            <IconButton
              label={tall ? 'Make the log short' : 'Make the log tall'}
              size="small"
              onClick={() => setTall(!tall)}
            >
              {tall ? <Minimize2 /> : <Maximize2 />}
            </IconButton>
          )}
          <IconButton label={open ? 'Hide the log' : 'Show the log'} size="small" onClick={toggle}>
            {open ? <ChevronDown /> : <ChevronUp />}
          </IconButton>
        </header>
        {/* Hidden rather than removed, so that a half-typed line is still there afterwards. */}
        <div className="log-body">
          <Entries scroller={scroller} />
          <Chat onSay={() => scroller.current?.scrollTo(0, 0)} />
        </div>
      </section>
      {!open && <Glance />}
      <div className="panel log-button">
        <IconButton label="Log" aria-expanded={open} onClick={toggle}>
          <MessageSquare />
          {unread > 0 && <span className="tag tag-act">{unread}</span>}
        </IconButton>
      </div>
    </>
  );
}
