import { describeFully, type GameCommand, heroSheetOf, isForSale, isNatural, needsConsent } from '@setpiece/shared';
import { type ReactElement, useState } from 'react';
import { order } from '../battle/store.ts';
import { itemsIn, readSearch } from '../library/catalogue.ts';
import { Pressable, TextField } from '../ui/index.ts';
import type { SheetProps } from './parts.tsx';

export function Catalogue({ acting }: SheetProps): ReactElement {
  const { world, seat, actor } = acting;
  const isGm = seat.role === 'gm';
  const { wealth = 0, requested = [] } = heroSheetOf(actor);
  const [typed, setTyped] = useState('');
  const { finds } = readSearch(typed);
  const found = itemsIn(world).filter(
    ({ item }) => (isGm ? !isNatural(item) : isForSale(item)) && finds(`${item.name} ${item.is}`),
  );
  return (
    <>
      <TextField
        label="Find an item"
        placeholder="A name, “weapon”, “armor” or “kit”"
        value={typed}
        onChange={setTyped}
      />
      <div className="stack talent-list">
        {found.map(({ id, item }) => {
          const command: GameCommand = isGm
            ? { do: 'give', target: actor.id, item: id }
            : { do: 'buy-item', target: actor.id, item: id };
          const owned = actor.now.gear.filter((gear) => gear.item === item.id).length;
          const refusal = acting.refusal(command);
          return (
            <Pressable
              key={id}
              className="talent"
              aria-label={item.name}
              refusal={refusal}
              onClick={() => order(command)}
            >
              <span className="row">
                <b className="heading-s">{item.name}</b>
                {owned > 0 && <span className="tag tag-safe">Has {owned}</span>}
                {requested.includes(id) && <span className="tag tag-act">Asked for</span>}
                <span className="grow small soft talent-cost">
                  Price level {item.priceLevel ?? 0}
                  {!isGm && needsConsent(item, wealth) && ' · asks the GM'}
                </span>
              </span>
              <span className="small soft">{refusal ?? describeFully(item)}</span>
            </Pressable>
          );
        })}
        {found.length === 0 && <p className="soft">No item matches.</p>}
      </div>
    </>
  );
}
