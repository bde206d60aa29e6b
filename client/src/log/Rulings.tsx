import { campaignOf, type Id, inScene, plainText, type RollCard, type Ruling, type State } from '@setpiece/shared';
import { clsx } from 'clsx';
import { Gavel, Undo2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { send, useView } from '../connection/index.ts';
import { Button, orNone, Popover, Select, Toggle } from '../ui/index.ts';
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

/** The rolls that a ruling can single out: each creature's first attack, and its first roll of any kind. */
function singleOut(
  view: State,
  rolls: RollCard[],
): (Pick<Ruling, 'roller' | 'roll'> & { value: string; label: string })[] {
  const creatures = inScene(view.creatures, campaignOf(view).scene);
  const all = rolls.flatMap(({ kind, title }) => {
    const subject = title.find((part) => typeof part !== 'string');
    const roller = creatures.find(({ name }) => name === subject?.name)?.id;
    const roll = kind === 'attack' ? ('attack' as const) : ('any' as const);
    const label = plainText(title);
    return roller ? [{ roller, roll, label, value: `${roller} ${roll}` }] : [];
  });
  return all.filter(
    ({ roller, roll }, index) =>
      !all.slice(0, index).some((earlier) => earlier.roller === roller && (roll === 'any' || earlier.roll === roll)),
  );
}

function Overrule({ action, rolls, onSent }: ActionProps & { onSent: () => void }): ReactElement {
  const [ruling, setRuling] = useState<Ruling>({});
  const [which, setWhich] = useState('');
  const choices = singleOut(useView(), rolls);
  const apply = (): void => {
    const { roller, roll } = choices.find(({ value }) => value === which) ?? {};
    onSent();
    send({ do: 'overrule', action, ruling: { ...ruling, ...(roller && { roller, roll }) } });
  };
  return (
    <>
      {choices.length > 1 && (
        <Select
          label="Which roll"
          hideLabel
          value={which}
          options={orNone('The main roll', choices)}
          onChange={setWhich}
        />
      )}
      <RulingFields ruling={ruling} onChange={setRuling} withCover={rolls.some(({ cover }) => cover)} />
      <div className="chips">
        <Toggle on={ruling.reroll} onChange={(reroll) => setRuling({ ...ruling, reroll })}>
          Reroll the d20
        </Toggle>
        <Toggle
          on={ruling.askAgain}
          tooltip="Even those who always or never react are asked"
          onChange={(askAgain) => setRuling({ ...ruling, askAgain })}
        >
          Ask everyone
        </Toggle>
      </div>
      <p className="small soft">It runs again with the same dice, and offers any reactions afresh.</p>
      <Button look="go" onClick={apply}>
        <Gavel />
        Apply
      </Button>
    </>
  );
}
