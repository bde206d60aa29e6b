import { type Creature, campaignOf, inScene, partyOf, playerOf, type Seat } from '@setpiece/shared';
import { ChevronDown, UserX, Wifi, WifiOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { send, useIsGm, useSeat, useTable, useView } from '../connection/index.ts';
import { Likeness } from '../icons/Face.tsx';
import { Button, confirm, Menu, MenuItem, MenuLabel } from '../ui/index.ts';
import { creaturesOf } from './heroes.ts';

export function Person({ seat }: { seat: Seat }): ReactElement {
  const [creatures, isMe, isGm] = [creaturesOf(useView(), seat), useSeat().id === seat.id, useIsGm()];
  const connected = useTable((table) => table.present.includes(seat.id));
  const notes = [isMe && 'You', seat.role === 'gm' ? 'Runs the game' : creatures.length === 0 && 'No hero yet'];
  return (
    <li className="card" aria-label={seat.name}>
      <div className="row">
        <b className="heading truncate">{seat.name}</b>
        <span className="small soft person-notes">{notes.filter(Boolean).join(' · ')}</span>
        <span className={`row caps person-presence ${connected ? 'safe' : 'soft'}`}>
          {connected ? <Wifi size={15} /> : <WifiOff size={15} />}
          {connected ? 'Connected' : 'Away'}
        </span>
      </div>
      {creatures.map((creature) => (
        <Played key={creature.id} creature={creature} release={isMe ? 'Give up' : isGm ? 'Take back' : undefined} />
      ))}
      {isGm && !isMe && (
        <div className="row spread person-actions">
          <HandOver seat={seat} />
          <Button size="small" aria-label={`Remove ${seat.name}’s seat`} onClick={() => removeSeat(seat)}>
            <UserX />
            Remove seat
          </Button>
        </div>
      )}
    </li>
  );
}

async function removeSeat({ id, name }: Seat): Promise<void> {
  const agreed = await confirm({
    title: `Remove ${name}’s seat?`,
    text: `${name} is disconnected, their personal link stops working, and their heroes become free. This cannot be undone. To keep them from joining again, replace the invitation link too.`,
    yes: 'Remove the seat',
  });
  if (agreed) await send({ do: 'remove-seat', seat: id });
}

function Played({ creature, release }: { creature: Creature; release?: string }): ReactElement {
  const view = useView();
  const { id, name, side, scene } = creature;
  return (
    <div className="row">
      <Likeness creature={creature} />
      <b className={`grow side-${side}`}>{name}</b>
      {scene !== campaignOf(view).scene && (
        <span className="small soft truncate person-scene">In {view.scenes[scene]?.name ?? 'another scene'}</span>
      )}
      {release && (
        <Button size="small" aria-label={`${release} ${name}`} onClick={() => send({ do: 'give-up-hero', hero: id })}>
          {release}
        </Button>
      )}
    </div>
  );
}

function HandOver({ seat }: { seat: Seat }): ReactElement {
  const view = useView();
  const party = partyOf(view);
  const npcs = inScene(view.creatures, campaignOf(view).scene)
    .filter((creature) => !party.includes(creature) && !creature.helm)
    .sort((a, b) => a.rank - b.rank);
  const others = party.filter(({ id }) => !seat.heroes.includes(id));
  const item = (creature: Creature): ReactElement => (
    <MenuItem
      key={creature.id}
      icon={<Likeness creature={creature} size={22} />}
      hint={playerOf(view, creature.id)?.name}
      onSelect={() => send({ do: 'hand-over', creature: creature.id, seat: seat.id })}
    >
      {creature.name}
    </MenuItem>
  );
  const trigger = (
    <Button
      size="small"
      aria-label={`Hand ${seat.name} a hero or an NPC`}
      refusal={others.length + npcs.length === 0 ? 'There is nobody to hand over.' : undefined}
    >
      Hand over
      <ChevronDown />
    </Button>
  );
  return (
    <Menu trigger={trigger}>
      {others.length > 0 && <MenuLabel>The party</MenuLabel>}
      {others.map(item)}
      {npcs.length > 0 && <MenuLabel>NPCs: every player then sees its figures</MenuLabel>}
      {npcs.map(item)}
    </Menu>
  );
}
