import { clsx } from 'clsx';
import { ArrowDown } from 'lucide-react';
import { memo, type ReactElement, type RefObject, useEffect, useMemo, useState } from 'react';
import { loadEarlier, useIsGm, useTable } from '../connection/index.ts';
import { Rulings } from '../gm/index.ts';
import { Button } from '../ui/index.ts';
import { watchArrivals } from './arrivals.ts';
import { LogCard } from './LogCard.tsx';
import { latestUndoable, type Passage, passagesOf } from './passages.ts';

/** How far up the log may be, in pixels, and still count as at its end. */
const SLACK = 40;

export function Entries({ scroller }: { scroller: RefObject<HTMLDivElement | null> }): ReactElement {
  const log = useTable((table) => table.log);
  const hasEarlier = useTable((table) => table.hasEarlier);
  const passages = useMemo(() => passagesOf(log), [log]);
  const latest = latestUndoable(log);
  const [scrolledUp, setScrolledUp] = useState(false);
  useEffect(watchArrivals, []);
  return (
    <div className="log-window">
      <div
        ref={scroller}
        className="log-scroller"
        role="log"
        // The announcer tells the same in fewer words.
        aria-live="off"
        aria-label="Log and chat"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
        tabIndex={0}
        onScroll={({ currentTarget }) => setScrolledUp(currentTarget.scrollTop < -SLACK)}
      >
        <div className="stack">
          {hasEarlier && (
            <Button size="small" className="log-earlier" onClick={loadEarlier}>
              Earlier
            </Button>
          )}
          {log.length === 0 && <p className="soft">Every roll is explained here.</p>}
          {passages.map((passage) => (
            <Shown key={passage.id} passage={passage} latest={passage.action === latest} />
          ))}
        </div>
      </div>
      {scrolledUp && (
        <Button look="go" size="small" className="log-latest" onClick={() => scroller.current?.scrollTo(0, 0)}>
          <ArrowDown />
          Latest
        </Button>
      )}
    </div>
  );
}

interface ShownProps {
  passage: Passage;
  latest: boolean;
}

/** Passages are made afresh for each new entry, and the log holds hundreds. */
const looksTheSame = ({ passage: a, latest: wasLatest }: ShownProps, { passage: b, latest }: ShownProps): boolean =>
  wasLatest === latest &&
  a.undoable === b.undoable &&
  a.entries.at(-1) === b.entries.at(-1) &&
  a.rolls.length === b.rolls.length;

const Shown = memo(function Shown({ passage, latest }: ShownProps): ReactElement {
  const { action, entries, undone, boxed, undoable, rolls } = passage;
  const isGm = useIsGm();
  const Words = undone ? 'del' : 'div';
  return (
    // A tap focuses it, which shows its buttons where nothing hovers.
    <article className={clsx('passage', boxed ? 'card' : 'passage-plain')} tabIndex={-1}>
      {undone && <span className="visually-hidden">Undone: </span>}
      <Words className="passage-cards">
        {entries.map(({ id, card }) => (
          <LogCard key={id} card={card} />
        ))}
      </Words>
      {isGm && undoable && <Rulings action={action} rolls={rolls} latest={latest} />}
    </article>
  );
}, looksTheSame);
