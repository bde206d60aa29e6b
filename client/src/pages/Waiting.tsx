import { type ReactElement, useEffect, useState } from 'react';
import { Clapper } from '../icons/Clapper.tsx';
import './frontage.css';

const PATIENCE_MS = 20_000;

/** `trouble` is shown if the wait grows long. */
export function Waiting({ trouble }: { trouble?: string }): ReactElement {
  const [isLong, setIsLong] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setIsLong(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <div className="waiting" role="status">
      <Clapper size={48} />
      <span className="caps soft">Setting the scene…</span>
      {isLong && trouble && <p className="waiting-trouble">{trouble}</p>}
    </div>
  );
}
