import { RotateCw } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { Clapper } from '../shell/Clapper.tsx';
import { Button } from '../ui/index.ts';
import { Diorama } from './Diorama.tsx';
import './frontage.css';

/** The title screen, on which every page but the table stands. */
export function Frontage({ children }: { children?: ReactNode }): ReactElement {
  return (
    <div className="frontage">
      <Diorama />
      <main className="frontage-column">
        <header>
          <h1 className="wordmark">
            <Clapper size={64} />
            Setpiece
          </h1>
          <p className="caps soft frontage-tagline">The tabletop for modern action roleplaying</p>
        </header>
        {children}
      </main>
    </div>
  );
}

interface DeadEndProps {
  title: string;
  problem: string;
  /** Reloading may help. */
  retry?: boolean;
  children?: ReactNode;
}

export function DeadEnd({ title, problem, retry, children }: DeadEndProps): ReactElement {
  return (
    <Frontage>
      <section className="panel frontage-panel">
        <h2 className="heading-l">{title}</h2>
        <p role="alert">{problem}</p>
        {children}
        {retry && (
          <Button look="go" size="large" onClick={() => location.reload()}>
            <RotateCw />
            Try again
          </Button>
        )}
      </section>
    </Frontage>
  );
}

export function WhichLink(): ReactElement {
  return (
    <dl className="which-link">
      <dt className="caps side-heroes">Players</dt>
      <dd>Ask your game master for the invitation, or for your personal link if you have played here before.</dd>
      <dt className="caps act">The host</dt>
      <dd>
        Open the link that <code>npm start</code> printed in the terminal. If you have lost it, run{' '}
        <code>npm start -- host-link</code>.
      </dd>
    </dl>
  );
}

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
