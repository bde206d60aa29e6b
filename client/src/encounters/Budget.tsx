import { type Matchup, teamLevel, type Yardstick, yardsticksIn } from '@setpiece/shared/encounters';
import { clsx } from 'clsx';
import { Pin, PinOff, RotateCcw } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Situation } from '../battle/tools/tool.ts';
import { ForecastButton } from '../forecast/index.tsx';
import { Figure, IconButton } from '../ui/index.ts';
import { figureOf, useMatchup } from './matchup.ts';
import { useBuilding } from './store.ts';
import './encounters.css';

const MOST_HEROES = 12;

interface Measuring {
  situation: Situation;
  matchup: Matchup;
}

function Gauge({ situation, matchup, yardstick }: Measuring & { yardstick: Yardstick }): ReactElement {
  const { value, bands, difficulty, notes } = yardstick.measure(situation.world, matchup);
  const reached = matchup.foes.length > 0 ? bands.findIndex(({ name }) => name === difficulty) : -1;
  return (
    <section className="gauge" aria-label={yardstick.name}>
      <p className="row" role="status">
        <span className="caps soft grow">{yardstick.name}</span>
        <span>
          Worth {figureOf(value)} {yardstick.unit}
        </span>
        <b className="heading-s act">{reached < 0 ? 'No foes' : difficulty}</b>
      </p>
      <ol>
        {bands.map(({ name, upTo }, place) => (
          <li
            key={name}
            title={upTo === undefined ? undefined : `${name} ends at ${figureOf(upTo)}`}
            className={clsx(place <= reached && 'lit', place === reached && 'reached')}
          >
            {name} {upTo !== undefined && <span>{upTo.toLocaleString('en', { maximumFractionDigits: 1 })}</span>}
          </li>
        ))}
      </ol>
      {notes.length > 0 && <p className="small soft">{notes.join(' ')}</p>}
    </section>
  );
}

/** How hard the scene is as it stands, and for whom. */
export function Budget({ situation }: { situation: Situation }): ReactElement {
  const matchup = useMatchup(situation);
  const { pinned, team } = useBuilding();
  const isPinned = pinned === situation.scene.id;
  const shown = { heroes: matchup.levels.length, level: teamLevel(matchup.levels) };
  const plan = (change: Partial<typeof shown>): void => useBuilding.setState({ team: { ...shown, ...change } });
  return (
    <div className="stack compact budget">
      {yardsticksIn(situation.world).map((yardstick) => (
        <Gauge key={yardstick.name} {...{ situation, matchup, yardstick }} />
      ))}
      <div className="row budget-team">
        <Figure
          label="Heroes to plan for"
          short="Heroes"
          value={shown.heroes}
          min={1}
          max={MOST_HEROES}
          onChange={(heroes) => plan({ heroes })}
        />
        <Figure
          label="Level to plan for"
          short="Level"
          value={shown.level}
          min={1}
          max={10}
          onChange={(level) => plan({ level })}
        />
        {team && (
          <IconButton
            label="Plan for the party as it is"
            size="small"
            onClick={() => useBuilding.setState({ team: undefined })}
          >
            <RotateCcw size={16} />
          </IconButton>
        )}
        <ForecastButton size="small" className="budget-forecast" />
        <IconButton
          label={isPinned ? 'Put the budget away' : 'Keep the budget in view'}
          size="small"
          onClick={() => useBuilding.setState({ pinned: isPinned ? undefined : situation.scene.id })}
        >
          {isPinned ? <PinOff size={16} /> : <Pin size={16} />}
        </IconButton>
      </div>
    </div>
  );
}

export function BudgetPanel({ situation }: { situation: Situation }): ReactElement {
  return (
    <section className="panel side-panel budget-panel" aria-label="Encounter">
      <Budget situation={situation} />
    </section>
  );
}

/** What these newcomers would add by each yardstick, and the difficulty that they would make. */
export function Addition({ situation: { world }, matchup, after }: Measuring & { after: Matchup }): ReactElement {
  return (
    <span className="small addition">
      {yardsticksIn(world).map(({ name, unit, measure }, place) => {
        const { value, difficulty } = measure(world, after);
        const added = value - measure(world, matchup).value;
        return (
          <span key={name}>
            <span className="soft">
              {added < 0 ? '−' : '+'}
              {figureOf(Math.abs(added))} {place > 0 && unit}
            </span>{' '}
            {difficulty}
          </span>
        );
      })}
    </span>
  );
}
