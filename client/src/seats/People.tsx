import { listed } from '@setpiece/shared';
import { Users } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useSeat, useTable, useView } from '../connection/index.ts';
import { CopyField, Dialog, IconButton } from '../ui/index.ts';
import { HeroChoices } from './HeroChoices.tsx';
import { freeHeroes } from './heroes.ts';
import { NewHero } from './NewHero.tsx';
import { Person } from './Person.tsx';
import { WithLinks } from './WithLinks.tsx';

export function People(): ReactElement {
  const seats = useTable((table) => table.view.seats);
  const present = useTable((table) => table.present);
  const [open, setOpen] = useState(false);
  const connected = `Connected: ${listed(present.flatMap((id) => seats[id]?.name ?? []))}`;
  const trigger = (
    <IconButton label="People" tooltip={connected} aria-description={connected} className="people-button">
      <Users />
      <span className="heading-s">{present.length}</span>
    </IconButton>
  );
  return (
    <Dialog title="At the table" width={520} trigger={trigger} open={open} onOpenChange={setOpen}>
      <Roster close={() => setOpen(false)} />
    </Dialog>
  );
}

function Roster({ close }: { close: () => void }): ReactElement {
  const view = useView();
  const me = useSeat();
  const seats = Object.values(view.seats).sort((a, b) => a.role.localeCompare(b.role) || a.name.localeCompare(b.name));
  const free = me.role === 'player' ? freeHeroes(view) : [];
  return (
    <>
      <ul className="stack">
        {seats.map((seat) => (
          <Person key={seat.id} seat={seat} />
        ))}
      </ul>
      {free.length > 0 && (
        <section className="stack">
          <h3 className="caps soft">Free heroes</h3>
          <HeroChoices heroes={free} />
        </section>
      )}
      {me.role === 'player' && <NewHero onOpen={close} />}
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
