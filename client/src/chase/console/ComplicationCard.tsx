import {
  complicationDc,
  describeHandling,
  type Encountered,
  encounterIn,
  maybeCombatant,
  runnerOf,
  signed,
  trialsName,
} from '@setpiece/shared';
import { clsx } from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { shortName } from '../../battle/appearance.ts';
import type { Running } from '../chasing.ts';
import { Direct } from '../gm/Direct.tsx';

function Result({ situation, chase, result }: Running & { result: Encountered }): ReactNode {
  const { creature, trial, face, total, success, points } = result;
  const who = maybeCombatant(situation.world, creature);
  if (!who) return undefined;
  const margin = total === undefined ? undefined : total - complicationDc(chase);
  const verdict = margin
    ? `${success ? 'Beats' : 'Misses'} the DC by ${Math.abs(margin)}`
    : success
      ? 'Makes it'
      : 'Fails';
  // A racer's loss is its own, where in a chase it is the other side's gain.
  const isOwn = points > 0 || chase.race;
  const side = chase.sides.find(({ id }) => (id === runnerOf(who)?.side) === isOwn);
  const tag = `${signed(isOwn ? points : -points)} ${chase.race ? '' : side?.name}`;
  return (
    <li className="row chase-result">
      {face !== undefined && <b className="chase-die">{face}</b>}
      <p className="grow">
        <b className="truncate">
          {shortName(who)}: {trial} {total}
        </b>
        <span className="small soft truncate">{verdict}</span>
      </p>
      {points !== 0 && <span className={clsx('tag', points > 0 ? 'tag-safe' : 'tag-foe')}>{tag}</span>}
    </li>
  );
}

export function ComplicationCard({ situation, chase }: Running): ReactElement {
  const { name, text, kind, trials, handling } = chase.complication;
  const encounter = encounterIn(situation.world, chase.scene);
  return (
    <section className="chase-lead" aria-label="Complication">
      <p className="row spread">
        <span className="caps soft truncate">
          Round {encounter?.phase === 'fighting' && encounter.round} complication
        </span>
        <span className="tag tag-act">
          {kind} · DC {complicationDc(chase)}
        </span>
      </p>
      <h2 className="chase-title">{name}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <p className="soft chase-text" tabIndex={0}>
        <b>{[trialsName(trials), ...(handling ? describeHandling(handling) : [])].join('. ')}.</b> {text}
      </p>
      <ul className="chase-results">
        {chase.results.toReversed().map((result) => (
          <Result key={result.creature} {...{ situation, chase, result }} />
        ))}
      </ul>
      {situation.seat.role === 'gm' && <Direct {...{ situation, chase }} />}
    </section>
  );
}
