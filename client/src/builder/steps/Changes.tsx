import { differences, heroSheetOf } from '@setpiece/shared';
import type { ReactNode } from 'react';
import type { Work } from '../work.ts';

/** What saving would do to a hero who is already at the table. */
export function Changes({ world, hero, review }: Work): ReactNode {
  const changes = hero && review.heroClass ? differences(world, heroSheetOf(hero), review.sheet) : [];
  return (
    changes.length > 0 && (
      <section className="card" aria-label="What changes">
        <h4 className="caps soft">What changes</h4>
        <ul className="builder-changes">
          {changes.map(({ label, from, to }) => (
            <li key={`${label} ${from} ${to}`}>
              <span className="small soft">{label}</span>{' '}
              <b className="heading">
                {to ? from && `${from} → ` : <span className="problem">Loses {from}</span>}
                <span className="safe">{to}</span>
              </b>
            </li>
          ))}
        </ul>
      </section>
    )
  );
}
