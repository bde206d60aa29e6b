import { listed, type Seat } from '@setpiece/shared';
import { Users, Wifi, WifiOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { send, useSeat, useTable, useView } from '../connection/index.ts';
import { Portrait } from '../icons/index.ts';
import { Button, CopyField, Dialog, IconButton } from '../ui/index.ts';
import { HeroChoices } from './HeroChoices.tsx';
import { freeHeroes, heroesOf } from './heroes.ts';
import { WithLinks } from './WithLinks.tsx';

export function People(): ReactElement {
  const seats = useTable((table) => table.view.seats);
  const present = useTable((table) => table.present);
  const connected = `Connected: ${listed(present.flatMap((id) => seats[id]?.name ?? []))}`;
  const trigger = (
    <IconButton label="People" tooltip={connected} aria-description={connected} className="people-button">
      <Users />
      <span className="heading-s">{present.length}</span>
    </IconButton>
  );
  return (
    <Dialog title="At the table" width={520} trigger={trigger}>
      <Roster />
    </Dialog>
  );
}

function Roster(): ReactElement {
  const view = useView();
  const me = useSeat();
  const seats = Object.values(view.seats).sort((a, b) => a.role.localeCompare(b.role) || a.name.localeCompare(b.name));
  const free = me.role === 'player' ? freeHeroes(view) : [];
  return (
    <>
      <ul className="stack">
        {seats.map((seat) => (
          <Person key={seat.id} seat={seat} isMe={seat.id === me.id} />
        ))}
      </ul>
      {free.length > 0 && (
        <section className="stack">
          <h3 className="caps soft">Free heroes</h3>
          <HeroChoices heroes={free} />
        </section>
      )}
      <WithLinks>
        {({ personal, players }) => (
          <>
            <CopyField
              label="Your personal link"
              value={personal}
              hint="It opens your seat on another device. Whoever has it plays as you, so keep it to yourself."
            />
            {seats.map(
              ({ id, name }) => players?.[id] && <CopyField key={id} label={`${name}’s link`} value={players[id]} />,
            )}
          </>
        )}
      </WithLinks>
    </>
  );
}

function Person({ seat, isMe }: { seat: Seat; isMe: boolean }): ReactElement {
  const heroes = heroesOf(useView(), seat);
  const connected = useTable((table) => table.present.includes(seat.id));
  const notes = [isMe && 'You', seat.role === 'gm' ? 'Runs the game' : seat.heroes.length === 0 && 'No hero yet'];
  return (
    <li className="card">
      <div className="row">
        <b className="heading truncate">{seat.name}</b>
        <span className="small soft person-notes">{notes.filter(Boolean).join(' · ')}</span>
        <span className={`row caps person-presence ${connected ? 'safe' : 'soft'}`}>
          {connected ? <Wifi size={15} /> : <WifiOff size={15} />}
          {connected ? 'Connected' : 'Away'}
        </span>
      </div>
      {heroes.map(({ creature: { id, name, side, icon } }) => (
        <div key={id} className="row">
          <Portrait name={name} side={side} icon={icon} size={28} />
          <b className="grow side-heroes">{name}</b>
          {isMe && (
            <Button size="small" aria-label={`Give up ${name}`} onClick={() => send({ do: 'give-up-hero', hero: id })}>
              Give up
            </Button>
          )}
        </div>
      ))}
    </li>
  );
}
