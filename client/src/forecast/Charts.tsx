import { counted, maybeCombatant, type World } from '@setpiece/shared';
import { type CastMember, type Estimate, MOST_ROUNDS, type Summary, summarize } from '@setpiece/shared/tactics';
import type { ReactElement } from 'react';
import { percent } from '../hud/aim/odds.ts';
import { Face } from '../icons/Face.tsx';
import type { Report } from './use-forecast.ts';

const range = ({ low, high }: Estimate): string => `${Math.round(low * 100)} to ${percent(high)}`;

const RESULTS = ['won', 'undecided', 'lost'] as const;

/** Shares of a whole side by side, and over them the range in which the first ones' true total lies. */
function Bar({ parts, doubt }: { parts: [kind: string, share: number][]; doubt: Estimate }): ReactElement {
  return (
    <div className="forecast-bar" aria-hidden>
      {parts.map(([kind, share]) => (
        <i key={kind} className={`forecast-${kind}`} style={{ width: `${share * 100}%` }} />
      ))}
      <b style={{ left: `${doubt.low * 100}%`, width: `${(doubt.high - doubt.low) * 100}%` }} />
    </div>
  );
}

function Key({ kind, children }: { kind: string; children: string }): ReactElement {
  return (
    <span className="forecast-key">
      <i className={`forecast-${kind}`} /> {children}
    </span>
  );
}

function Chance({ summary: { results }, side }: { summary: Summary; side?: string }): ReactElement {
  return (
    <section className="stack" aria-label="Chance to win">
      <h3 className="caps soft">Chance to win{side && ` · ${side}`}</h3>
      <p className="row forecast-headline">
        <b>{percent(results.won.chance)}</b>
        <span className="soft">likely {range(results.won)}</span>
      </p>
      <Bar parts={RESULTS.map((result) => [result, results[result].chance])} doubt={results.won} />
      <p className="row small soft">
        {RESULTS.filter((result) => result !== 'undecided' || results.undecided.chance > 0).map((result) => (
          <Key key={result} kind={result}>{`${percent(results[result].chance)} ${result}`}</Key>
        ))}
      </p>
    </section>
  );
}

function Rounds({ summary: { lengths, rounds, bouts } }: { summary: Summary }): ReactElement {
  const columns = lengths.map((ended, index) => ({
    round: index + 1,
    ended,
    all: ended.won + ended.lost + ended.undecided,
  }));
  const tallest = Math.max(...columns.map(({ all }) => all));
  return (
    <section className="stack" aria-label="Rounds">
      <h3 className="caps soft">
        Usually {counted(rounds.usual, 'round')}
        {rounds.short < rounds.long && ` · mostly ${rounds.short} to ${rounds.long}`}
      </h3>
      <ol className="forecast-rounds">
        {columns.map(({ round, ended, all }) => {
          const account = `${percent(all / bouts)} end in round ${round}: ${ended.won} won, ${ended.lost} lost`;
          return (
            <li key={round} title={account}>
              <div role="img" aria-label={account}>
                {RESULTS.map((result) => (
                  <i
                    key={result}
                    className={`forecast-${result}`}
                    style={{ height: `${(ended[result] / tallest) * 100}%` }}
                  />
                ))}
              </div>
              <span aria-hidden>{round}</span>
            </li>
          );
        })}
      </ol>
    </section>
  );
}

interface FatesProps {
  world: World;
  title: string;
  rows: { member: CastMember; fate: Summary['fates'][number] }[];
}

function Fates({ world, title, rows }: FatesProps): ReactElement {
  return (
    <table className="forecast-fates" aria-label={title}>
      <thead className="caps soft">
        <tr>
          <th colSpan={2}>{title}</th>
          <th>Drops</th>
          <th>Dies</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ member: { id, name }, fate }) => {
          const who = maybeCombatant(world, id);
          return (
            <tr key={id}>
              <th scope="row">
                <span className="row">
                  {who && <Face who={who} size={22} />} <span>{name}</span>
                </span>
              </th>
              <td>
                <Bar
                  parts={[
                    ['dead', fate.dead],
                    ['dropped', fate.dropped],
                    ['hurt', fate.hurt],
                  ]}
                  doubt={fate.down}
                />
              </td>
              <td title={`Likely ${range(fate.down)}`}>{percent(fate.down.chance)}</td>
              <td title={`Likely ${range(fate.dies)}`}>{percent(fate.dies.chance)}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

const IN_A_FIGHT = `Bots play every creature by its suggested turns: they take cover, pick off the dangerous and the hurt, throw at clusters, use their features and fight to the last, for ${MOST_ROUNDS} rounds at most. They hold nothing back for later, and never talk, flee, drive or think of something clever, so players may well do better.`;

const IN_A_CHASE =
  'Bots play every runner by its suggested turns: each round they take the way to gain ground with the best odds, brace or shoot. Complications come from your plan, and then from the table. They have no ideas of their own, so players may well do better.';

export function Charts({ world, report: { cast, side, bouts } }: { world: World; report: Report }): ReactElement {
  const isOwn = cast.map((member) => member.side === 'heroes');
  const summary = summarize(bouts, isOwn);
  const rows = cast.flatMap((member, place) => summary.fates.slice(place, place + 1).map((fate) => ({ member, fate })));
  const { anyDown, anyDead } = summary;
  return (
    <>
      <div className="forecast-charts">
        <Chance {...{ summary, side }} />
        <Rounds summary={summary} />
        <div className="stack">
          <Fates world={world} title="Heroes" rows={rows.filter((_, place) => isOwn[place])} />
          <p>
            Somebody drops in <b>{percent(anyDown.chance)}</b> <span className="soft">({range(anyDown)})</span>, and
            somebody dies in <b>{percent(anyDead.chance)}</b> <span className="soft">({range(anyDead)})</span>.
          </p>
          <p className="row small soft">
            <Key kind="dead">dies</Key>
            <Key kind="dropped">drops, and lives</Key>
            <Key kind="hurt">is only hurt</Key>
          </p>
        </div>
        <Fates world={world} title="Foes" rows={rows.filter((_, place) => !isOwn[place])} />
      </div>
      <p className="small soft forecast-note">
        {side ? IN_A_CHASE : IN_A_FIGHT} The ranges and the white brackets allow for the dice, 19 times in 20.
      </p>
    </>
  );
}
