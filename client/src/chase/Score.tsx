import { type ChaseSide, PREY, standingOf } from '@setpiece/shared';
import { clsx } from 'clsx';
import { ChevronsLeft, ChevronsRight, Equal, Minus, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { CommandIcon } from '../hud/CommandButton.tsx';
import { backToFront, type Chasing, colourOf } from './chasing.ts';

/** With more steps to a side than this, only the ends are numbered. */
const MOST_NUMBERED = 9;
const LEAST_STEPS = 5;

function Points({ situation, chase, side }: Chasing & { side: ChaseSide }): ReactElement {
  const give = { do: 'give-points', scene: chase.scene, side: side.id } as const;
  return (
    <div className={clsx('row chase-points', `side-${colourOf(situation.world, chase, side.id)}`)}>
      <output className="heading-xl" aria-label={`Points of ${side.name}`}>
        {side.points}
      </output>
      <div>
        <b className="caps truncate">{side.name}</b>
        {situation.seat.role === 'gm' && chase.phase !== 'ended' ? (
          <span className="row">
            <CommandIcon
              situation={situation}
              label={`Take a point from ${side.name}`}
              command={{ ...give, points: -1 }}
            >
              <Minus />
            </CommandIcon>
            <CommandIcon situation={situation} label={`Give a point to ${side.name}`} command={{ ...give, points: 1 }}>
              <Plus />
            </CommandIcon>
          </span>
        ) : (
          <span className="small soft">chase {side.points === 1 ? 'point' : 'points'}</span>
        )}
      </div>
    </div>
  );
}

function Standing({ situation, chase }: Chasing): ReactElement {
  const { leaders, margin } = standingOf(chase);
  const leader = margin > 0 ? leaders[0] : undefined;
  return (
    <p className="soft truncate">
      <b className={leader && `side-${colourOf(situation.world, chase, leader.id)}`}>
        {leader ? `${leader.name} ahead by ${margin}.` : 'Neck and neck.'}
      </b>{' '}
      {chase.phase !== 'ended' && (chase.lead ? `A lead of ${chase.lead} ends it.` : 'No lead ends it.')}
    </p>
  );
}

function Track({ situation, chase }: Chasing): ReactElement {
  const { leaders, margin } = standingOf(chase);
  const steps = chase.lead ?? Math.max(LEAST_STEPS, margin);
  const at = Math.min(margin, steps) * (leaders[0]?.id === PREY ? 1 : -1);
  const [behind, ahead] = backToFront(chase).map(({ id }) => `side-${colourOf(situation.world, chase, id)}`);
  const marks = Array.from({ length: steps * 2 + 1 }, (_, index) => index - steps);
  const Arrow = at === 0 ? Equal : at > 0 ? ChevronsRight : ChevronsLeft;
  return (
    <div className="grow chase-track">
      <div className="row spread">
        <span className={clsx('caps', behind)}>Caught</span>
        <Standing {...{ situation, chase }} />
        <span className={clsx('caps', ahead)}>Escaped</span>
      </div>
      <div className="chase-steps" aria-hidden>
        {marks.map((mark) => (
          <i
            key={mark}
            className={clsx(
              mark < 0 ? ['chase-step-back', behind] : mark > 0 ? ahead : 'chase-step-level',
              mark * at > 0 && Math.abs(mark) <= margin && 'lit',
            )}
          >
            {(steps <= MOST_NUMBERED || Math.abs(mark) === steps) && <small>{Math.abs(mark)}</small>}
          </i>
        ))}
        <span className="chase-marker" style={{ left: `${50 + (50 * at) / steps}%` }}>
          <Arrow size={17} strokeWidth={3} />
        </span>
      </div>
    </div>
  );
}

export function Score(props: Chasing): ReactElement {
  const { chase } = props;
  const sides = (chase.race ? chase.sides : backToFront(chase)).map((side) => (
    <Points key={side.id} {...props} side={side} />
  ));
  return chase.race ? (
    <section className="panel chase-score chase-score-race" aria-label="Score">
      <div className="row">{sides}</div>
      <Standing {...props} />
    </section>
  ) : (
    <section className="panel row chase-score" aria-label="Score">
      {sides[0]}
      <Track {...props} />
      {sides[1]}
    </section>
  );
}
