import type { GameCommand, Id, Item } from '@setpiece/shared';
import { type ReactElement, useState } from 'react';
import { by } from '../hud/actions/action.ts';
import { CommandButton } from '../hud/CommandButton.tsx';
import { ItemFields } from '../library/workshop/ItemFields.tsx';
import { DialogActions, OptionalFigure, Segmented, titled } from '../ui/index.ts';
import type { SheetProps } from './parts.tsx';

export interface Draft {
  item: Item;
  gear?: Id;
}

const OWN = { id: 'own-item', name: '', properties: [] };

const ARMS = { ...OWN, is: 'weapon', category: 'basic', damage: '1d6', pv: 1 } as const;

export const BLANKS = {
  kit: { ...OWN, is: 'kit' },
  melee: { ...ARMS, kind: 'melee', damageType: 'bludgeoning', reach: 5 },
  ranged: {
    ...ARMS,
    kind: 'ranged',
    damageType: 'ballistic',
    range: { normal: 50, long: 100 },
    reload: 'action',
    rounds: 6,
  },
  armor: { ...OWN, is: 'armor', kind: 'armor', category: 'basic', av: 1 },
} satisfies Record<string, Item>;

const KINDS = ['kit', 'melee', 'ranged', 'armor'] as const;

export function ItemForm({ acting, start, onDone }: SheetProps & { start: Draft; onDone(): void }): ReactElement {
  const [item, setItem] = useState(start.item);
  const { gear } = start;
  const command: GameCommand =
    gear && acting.seat.role === 'gm'
      ? { do: 'edit-gear', target: acting.actor.id, gear, item }
      : by(acting, { do: 'write-item', item, gear });
  return (
    <>
      <div className="stack compact workshop">
        {!gear && (
          <Segmented
            label="Kind of item"
            value={item.is === 'weapon' ? item.kind : item.is === 'armor' ? item.is : 'kit'}
            options={titled(KINDS)}
            onChange={(kind) => setItem({ ...BLANKS[kind], name: item.name })}
          />
        )}
        <ItemFields item={item} onChange={setItem} />
        <OptionalFigure
          label="Bulk"
          min={0}
          max={100}
          value={item.bulk}
          onChange={(bulk) => setItem({ ...item, bulk })}
        />
      </div>
      <DialogActions>
        <CommandButton situation={acting} look="go" command={command} onDone={onDone}>
          Save
        </CommandButton>
      </DialogActions>
    </>
  );
}
