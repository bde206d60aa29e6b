import type { Id, RollCard, Ruling } from '@setpiece/shared';
import { clsx } from 'clsx';
import { Gavel, Undo2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { send } from '../connection/index.ts';
import { Button, Popover } from '../ui/index.ts';
import { RulingFields } from './RulingFields.tsx';

interface ActionProps {
  action: Id;
  rolls: RollCard[];
}

/** The GM's buttons for one action. */
export function Rulings({ action, rolls, latest }: ActionProps & { latest: boolean }): ReactElement {
  const [overruling, setOverruling] = useState(false);
  const size = latest && rolls.length > 0 ? 'medium' : 'small';
  return (
    <div className={clsx('row rulings', !latest && 'rulings-earlier')}>
      <Button size={size} onClick={() => send({ do: 'undo', action })}>
        <Undo2 />
        Undo
      </Button>
      {rolls.length > 0 && (
        <Popover
          title="Same dice, your ruling"
          width={350}
          side="left"
          align="end"
          open={overruling}
          onOpenChange={setOverruling}
          trigger={
            <Button size={size}>
              <Gavel />
              Overrule
            </Button>
          }
        >
          <Overrule action={action} rolls={rolls} onSent={() => setOverruling(false)} />
        </Popover>
      )}
    </div>
  );
}

function Overrule({ action, rolls, onSent }: ActionProps & { onSent: () => void }): ReactElement {
  const [ruling, setRuling] = useState<Ruling>({});
  const apply = (): void => {
    onSent();
    send({ do: 'overrule', action, ruling });
  };
  return (
    <>
      <RulingFields ruling={ruling} onChange={setRuling} withCover={rolls.some(({ cover }) => cover)} />
      <p className="small soft">It runs again with the same dice, and offers any reactions afresh.</p>
      <Button look="go" onClick={apply}>
        <Gavel />
        Apply
      </Button>
    </>
  );
}
