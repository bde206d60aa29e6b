import type { ReactElement, ReactNode } from 'react';
import { Clapper } from '../icons/Clapper.tsx';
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
