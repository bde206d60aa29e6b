import { type Handout, holds } from '@setpiece/shared';
import { Check, Pencil, Plus, ScrollText, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { send, useView } from '../connection/index.ts';
import { smallPictureUrl } from '../pictures/upload.ts';
import { playersIn } from '../seats/heroes.ts';
import { Button, DialogActions, IconButton, toggled } from '../ui/index.ts';
import { HandoutForm, useHandoutDraft, writeHandout } from './HandoutForm.tsx';
import { handoutsIn } from './Received.tsx';

/** The GM's handouts, and who has each. */
export function Handouts(): ReactElement {
  const handouts = handoutsIn(useView());
  const { draft } = useHandoutDraft();
  if (draft) return <HandoutForm draft={draft} />;
  return (
    <>
      {handouts.length === 0 ? (
        <p className="soft">
          A letter, a photograph, a floor plan. Players know nothing of one until you give it to them.
        </p>
      ) : (
        <ul className="stack">
          {handouts.map((handout) => (
            <HandoutCard key={handout.id} handout={handout} />
          ))}
        </ul>
      )}
      <DialogActions>
        <Button look={handouts.length === 0 ? 'go' : 'plain'} onClick={() => writeHandout()}>
          <Plus />
          New handout
        </Button>
      </DialogActions>
    </>
  );
}

function HandoutCard({ handout }: { handout: Handout }): ReactElement {
  const { id, title, text, picture, to } = handout;
  const players = playersIn(useView());
  const holders = players.map((seat) => seat.id).filter((seat) => holds(seat, handout));
  const recipient = (key: string, name: string, has: boolean, next: Handout['to']): ReactElement => (
    <Button
      key={key}
      size="small"
      look={has ? 'outline' : 'plain'}
      className="handout-holder"
      aria-pressed={has}
      tooltip={has ? 'Take it back' : 'Give it now'}
      onClick={() => send({ do: 'share-handout', handout: id, to: next })}
    >
      {has && <Check />}
      <span className="truncate">{name}</span>
    </Button>
  );
  return (
    <li className="card" aria-label={title}>
      <div className="row">
        <span className="handout-thumb soft">
          {picture ? <img src={smallPictureUrl(picture)} alt="" /> : <ScrollText />}
        </span>
        <div className="grow">
          <p className="heading truncate">{title}</p>
          <p className="small soft truncate">{text}</p>
        </div>
        {to !== 'all' && holders.length === 0 && <span className="tag">Unseen</span>}
        <IconButton label={`Edit ${title}`} size="small" onClick={() => writeHandout(handout)}>
          <Pencil />
        </IconButton>
        <IconButton
          label={`Discard ${title}`}
          size="small"
          onClick={() => send({ do: 'discard-handout', handout: id })}
        >
          <Trash2 />
        </IconButton>
      </div>
      <div className="row wrapping">
        <span className="caps soft">Give to</span>
        {recipient('all', 'Everyone', to === 'all', to === 'all' ? [] : 'all')}
        {players.map((seat) => recipient(seat.id, seat.name, holders.includes(seat.id), toggled(holders, seat.id)))}
      </div>
    </li>
  );
}
