import { encounterIn, maybeCombatant, turnIn } from '@setpiece/shared';
import { clsx } from 'clsx';
import { TriangleAlert } from 'lucide-react';
import { Fragment, type ReactElement, useEffect, useRef } from 'react';
import { type Chasing, colourOf } from '../chasing.ts';
import { Scenery } from '../scenery/Scenery.tsx';
import { Ride, Runners } from './Figures.tsx';
import { PackCard } from './PackCard.tsx';
import { packsOf } from './packs.ts';
import './stage.css';

/** The road, and everyone on it, as far apart as the points put them. */
export function Stage({ situation, chase }: Chasing): ReactElement {
  const { world } = situation;
  const encounter = encounterIn(world, chase.scene);
  const field = useRef<HTMLDivElement>(null);
  const turn = turnIn(world, chase.scene);
  // biome-ignore lint/correctness/useExhaustiveDependencies: it is the change of turn that calls for it.
  useEffect(
    () =>
      void field.current
        ?.querySelector('.chase-pack:has(.chase-now)')
        ?.scrollIntoView({ block: 'nearest', inline: 'nearest' }),
    [turn],
  );
  const left = chase.runners
    .filter(({ out }) => out)
    .flatMap(({ creature }) => maybeCombatant(world, creature)?.name ?? []);
  return (
    <section className="chase-stage" aria-label="Chase">
      <Scenery
        setting={chase.setting}
        round={encounter?.phase === 'fighting' ? encounter.round : 0}
        troubled={chase.phase === 'running'}
      />
      <div ref={field} className="chase-field">
        {packsOf(world, chase).map((pack) => {
          const { key, gap, vehicle, members, side } = pack;
          const colour = colourOf(world, chase, side.id);
          return (
            <Fragment key={key}>
              <span className="chase-gap" style={{ flexGrow: gap }} />
              <div className={clsx('chase-pack', vehicle && 'chase-pack-riding')}>
                <div className={`chase-lane side-${colour}`}>
                  {vehicle ? (
                    <Ride {...{ situation, vehicle, members, colour }} />
                  ) : (
                    <Runners {...{ situation, members }} />
                  )}
                </div>
                <PackCard {...{ situation, pack, colour }} />
              </div>
            </Fragment>
          );
        })}
        <span className="chase-gap" />
      </div>
      <div className="stack chase-signs">
        {chase.phase === 'running' && (
          <p className="row chase-sign act">
            <TriangleAlert size={16} /> <span className="truncate">Ahead: {chase.complication.name}</span>
          </p>
        )}
        {left.length > 0 && <p className="chase-sign soft truncate">Out of it: {left.join(', ')}</p>}
      </div>
    </section>
  );
}
