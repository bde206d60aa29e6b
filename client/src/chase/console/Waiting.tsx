import {
  CHASE_SETTING_NAMES,
  type ChaseIn,
  type Complication,
  DC_RANGE,
  type GameCommand,
  type Id,
  PREY,
  runnersOn,
  tableOf,
  trialsName,
} from '@setpiece/shared';
import { Dices } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { order } from '../../battle/store.ts';
import { ChaseDcs } from '../../gm/rolls/DcsByLevel.tsx';
import { CommandButton } from '../../hud/CommandButton.tsx';
import { Button, OptionalFigure, Popover, Pressable } from '../../ui/index.ts';
import type { Chasing } from '../chasing.ts';
import { Direct } from '../gm/Direct.tsx';
import { WhoField } from '../gm/fields.tsx';
import { PickOne } from '../gm/PickOne.tsx';
import { WriteOne } from '../gm/WriteOne.tsx';
import { WayKey, wayShortcut } from './WayKey.tsx';

type Waits = Chasing<ChaseIn<'waiting'>>;

function Routes({
  situation,
  routes,
  commandFor,
}: Pick<Waits, 'situation'> & {
  routes: Complication[];
  commandFor(route: Complication): GameCommand | undefined;
}): ReactElement {
  return (
    <div className="chase-ways">
      {routes.map((route, place) => {
        const command = commandFor(route);
        const refusal = command ? situation.refusal(command) : 'The prey chooses.';
        const take = (): unknown => command && order(command);
        return (
          <Pressable
            key={route.id}
            className="chase-way-card"
            aria-label={`Take ${route.name}`}
            aria-keyshortcuts={wayShortcut(place + 1)}
            refusal={refusal}
            onClick={take}
          >
            <WayKey number={place + 1} refusal={refusal} act={take} />
            <b className="chase-way-name">{route.name}</b>
            <b className="small act">{trialsName(route.trials)}</b>
            <span className="small soft">{route.text}</span>
          </Pressable>
        );
      })}
    </div>
  );
}

function Deciding({ situation, chase }: Waits): ReactElement {
  const { scene, setting, routes, sides, plan } = chase;
  const [dc, setDc] = useState<number>();
  const [rollers, setRollers] = useState<Id[]>([]);
  const open = { do: 'complication', scene, dc, rollers: rollers.length > 0 ? rollers : undefined } as const;
  const announce = (pick: Complication): Promise<boolean> => order({ ...open, pick });
  return (
    <>
      {routes ? (
        <Routes {...{ situation, routes }} commandFor={(pick) => ({ ...open, pick })} />
      ) : (
        <div className="chase-table">
          {tableOf(situation.world, setting).map(({ id, faces, complication }) => (
            <Pressable
              key={id}
              className="chase-way-card"
              aria-label={complication.name}
              tooltip={`${complication.name}. ${trialsName(complication.trials)}. ${complication.text}`}
              onClick={() => announce(complication)}
            >
              <b className="heading-s truncate">
                <span className="act">{faces.length > 1 ? `${faces[0]}–${faces.at(-1)}` : faces[0]}</span>{' '}
                {complication.name}
              </b>
              <span className="small soft truncate">{trialsName(complication.trials)}</span>
            </Pressable>
          ))}
        </div>
      )}
      <div className="row chase-deeds">
        <Popover title="For this round" side="top" width={340} trigger={<Button>DC and rollers</Button>}>
          <OptionalFigure label="In place of the chase DC" value={dc} {...DC_RANGE} onChange={setDc} />
          <ChaseDcs dc={dc} onPick={setDc} />
          <WhoField
            label="Who rolls. With nobody chosen, each hero does who is not a passenger."
            among={sides.flatMap(({ id }) => runnersOn(situation.world, chase, id))}
            chosen={rollers}
            onChange={setRollers}
          />
        </Popover>
        <PickOne {...{ situation, chase }} label="Pick" onPick={announce} />
        <WriteOne verb="Announce it" onWrite={announce} />
        {!chase.race && !routes && (
          <CommandButton situation={situation} command={{ do: 'offer-routes', scene }}>
            Let the prey choose
          </CommandButton>
        )}
        <CommandButton situation={situation} look={plan[0] ? 'plain' : 'go'} command={{ ...open, roll: true }}>
          <Dices /> Roll d10
        </CommandButton>
        {plan[0] && (
          <CommandButton situation={situation} look="go" command={open} tooltip={plan[0].name}>
            As planned
          </CommandButton>
        )}
      </div>
    </>
  );
}

/** Between rounds, until the next complication is known. */
export function Waiting({ situation, chase }: Waits): ReactElement {
  const { world, seat } = situation;
  const { routes, plan } = chase;
  const isGm = seat.role === 'gm';
  const chooser = routes && runnersOn(world, chase, PREY).find(({ id }) => seat.heroes.includes(id));
  const forPlayers = routes
    ? chooser
      ? 'Choose your way.'
      : 'The prey is choosing a way.'
    : 'The GM is about to say.';
  const forGm = routes
    ? 'The prey chooses, or you do for them.'
    : plan[0]
      ? `You have planned ${plan[0].name}.`
      : 'Roll on the table, or click an entry.';
  return (
    <>
      <section className="chase-lead" aria-label="Complication">
        <p className="row spread">
          <span className="caps soft">Next complication</span>
          <span className="tag">DC {chase.dc}</span>
        </p>
        <h2 className="chase-title">{routes ? 'Which way?' : 'What lies ahead?'}</h2>
        <p className="soft chase-text" role="status">
          {isGm ? forGm : forPlayers}
        </p>
        {isGm && <Direct {...{ situation, chase }} />}
      </section>
      <section className="chase-main" aria-label="The way ahead">
        <header className="row spread">
          <h2 className="caps soft truncate">{CHASE_SETTING_NAMES[chase.setting]}</h2>
        </header>
        {isGm ? (
          <Deciding {...{ situation, chase }} />
        ) : routes ? (
          <Routes
            {...{ situation, routes }}
            commandFor={({ id }) => chooser && { do: 'choose-route', by: chooser.id, complication: id }}
          />
        ) : (
          <p className="soft">
            Each round brings a complication, which you meet as your turn starts. Then you can try to gain ground, brace
            for the next one, or attack.
          </p>
        )}
      </section>
    </>
  );
}
