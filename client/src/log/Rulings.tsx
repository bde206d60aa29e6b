import {
  COVER_GRADES,
  type CoverGrade,
  capitalized,
  type Id,
  ROLL_MODES,
  type RollCard,
  type Ruling,
} from '@setpiece/shared';
import { clsx } from 'clsx';
import { Gavel, Undo2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { send } from '../connection/index.ts';
import { Button, NumberField, Popover, Segmented } from '../ui/index.ts';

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
          width={320}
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

const COVER_LABELS: Record<CoverGrade, string> = {
  none: 'None',
  half: 'Half',
  'three-quarters': 'Three-quarters',
  total: 'Total',
};
const MOST_BONUS = 30;

function Overrule({ action, rolls, onSent }: ActionProps & { onSent: () => void }): ReactElement {
  const [ruling, setRuling] = useState<Ruling>({});
  const covered = rolls.find(({ kind, cover }) => kind === 'attack' || cover);
  const rule = (change: Ruling): void => setRuling({ ...ruling, ...change });
  const apply = (): void => {
    onSent();
    send({ do: 'overrule', action, ruling });
  };
  return (
    <>
      {covered && (
        <Segmented
          label="Cover"
          value={ruling.cover ?? covered.cover ?? 'none'}
          options={COVER_GRADES.map((value) => ({ value, label: COVER_LABELS[value] }))}
          onChange={(cover) => rule({ cover })}
        />
      )}
      <Segmented
        label="Roll"
        value={ruling.mode ?? (covered ?? rolls[0])?.mode ?? 'normal'}
        options={ROLL_MODES.map((value) => ({ value, label: capitalized(value) }))}
        onChange={(mode) => rule({ mode })}
      />
      <div className="row spread overrule-last">
        <NumberField
          label="Bonus"
          min={-MOST_BONUS}
          max={MOST_BONUS}
          value={ruling.bonus ?? 0}
          onCommit={(bonus) => rule({ bonus })}
        />
        <Button look="go" onClick={apply}>
          <Gavel />
          Apply
        </Button>
      </div>
    </>
  );
}
