import { encounterIn, partyIn, type Scene, type Square, squareAt, type World, worldOf } from '@setpiece/shared';
import { cannotForecast, castOf, FORECAST_BOUTS, type Setup, withParty } from '@setpiece/shared/tactics';
import { Crosshair, RotateCw } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import { useScene, useTable } from '../connection/index.ts';
import { askForSpot } from '../prep/Spot.tsx';
import { Button, Segmented, Toggle, toggled } from '../ui/index.ts';
import { Charts } from './Charts.tsx';
import { showForecast, useForecasting } from './store.ts';
import { useForecast } from './use-forecast.ts';
import './forecast.css';

const SURPRISES = [
  { value: 'nobody', label: 'Nobody' },
  { value: 'heroes', label: 'The heroes' },
  { value: 'foes', label: 'The foes' },
] as const;

const ANYWHERE: Square = [0, 0];

const newSeed = (): number => Math.floor(Math.random() * 2 ** 31);

function pickEntrance({ id }: Scene): void {
  showForecast(false);
  askForSpot({
    scene: id,
    title: 'Click where the party would come in',
    onPick: (at) =>
      useForecasting.setState(({ entrances }) => ({ isOpen: true, entrances: { ...entrances, [id]: squareAt(at) } })),
  });
}

/** What can still be settled before a fight starts. */
function Lineup({
  world,
  setup,
  onChange,
}: {
  world: World;
  setup: Setup;
  onChange(setup: Setup): void;
}): ReactElement {
  const { scene, without = [], surprised } = setup;
  return (
    <div className="compact forecast-lineup">
      <fieldset className="chips">
        <legend className="caps soft">Who fights</legend>
        {castOf(world, { scene }).map(({ id, name }) => (
          <Toggle
            key={id}
            on={!without.includes(id)}
            onChange={() => onChange({ ...setup, without: toggled(without, id) })}
          >
            {name}
          </Toggle>
        ))}
      </fieldset>
      <Segmented
        label="Surprised"
        value={surprised ?? 'nobody'}
        options={SURPRISES}
        onChange={(side) => onChange({ ...setup, surprised: side === 'nobody' ? undefined : side })}
      />
    </div>
  );
}

const STATUS = { playing: 'Playing', done: 'Played', cancelled: 'Cancelled after', failed: 'Stopped after' };

/** It forecasts the table as it was when it opened, so that what players do meanwhile does not start it again. */
export function Panel(): ReactElement {
  const scene = useScene();
  const [{ view, seed }, setStart] = useState(() => ({ view: useTable.getState().view, seed: newSeed() }));
  const [setup, setSetup] = useState<Setup>({ scene: scene.id });
  const entrance = useForecasting(({ entrances }) => (scene.mapless ? ANYWHERE : entrances[scene.id]));
  const table = worldOf(view);
  const isPartyAway =
    partyIn(table, setup.scene).length === 0 && partyIn(table).length > 0 && !encounterIn(table, setup.scene);
  const world = useMemo(
    () => (isPartyAway && entrance ? withParty(table, setup.scene, entrance) : table),
    [table, setup.scene, isPartyAway, entrance],
  );
  const refusal = cannotForecast(world, setup);
  const order = useMemo(
    () => (refusal ? undefined : { state: world.state, setup, seed }),
    [world, setup, seed, refusal],
  );
  const { report, status, fault, cancel } = useForecast(order);
  const played = report?.bouts.length ?? 0;

  return (
    <>
      {isPartyAway && !scene.mapless && (
        <div className="row spread">
          <p className="soft">The party is in another scene. The forecast brings in copies, and nobody moves.</p>
          <Button look={entrance ? 'plain' : 'go'} onClick={() => pickEntrance(scene)}>
            <Crosshair size={16} /> Choose where they come in
          </Button>
        </div>
      )}
      {!encounterIn(world, setup.scene) && castOf(world, { scene: setup.scene }).length > 0 && (
        <Lineup {...{ world, setup }} onChange={setSetup} />
      )}
      {refusal ? (
        <p role="status">{refusal}</p>
      ) : (
        <div className="row forecast-progress">
          <progress aria-label="Progress" max={FORECAST_BOUTS} value={played} />
          <span className="caps soft" role="status" aria-busy={status === 'playing'}>
            {STATUS[status]} {played} of {FORECAST_BOUTS}
          </span>
          {status === 'playing' ? (
            <Button onClick={cancel}>Cancel</Button>
          ) : (
            <Button onClick={() => setStart({ view: useTable.getState().view, seed: newSeed() })}>
              <RotateCw size={15} /> Play again
            </Button>
          )}
        </div>
      )}
      {fault && <p role="alert">The forecast stopped. {fault}</p>}
      {report && !refusal && <Charts world={world} report={report} />}
    </>
  );
}
