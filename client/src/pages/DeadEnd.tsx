import { RotateCw } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Button } from '../ui/index.ts';
import { Frontage } from './Frontage.tsx';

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
