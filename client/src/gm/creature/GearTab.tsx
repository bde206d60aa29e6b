import { armorOf, describeItem, plainItemOf } from '@setpiece/shared';
import { Pencil, X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { order } from '../../battle/store.ts';
import { CommandIcon } from '../../hud/CommandButton.tsx';
import { GameIcon, iconOfItem } from '../../icons/index.ts';
import { CatalogueRow } from '../../library/CatalogueRow.tsx';
import { itemsIn, readSearch } from '../../library/catalogue.ts';
import { openWorkshop } from '../../library/workshop/Workshop.tsx';
import { IconButton, TextField, Toggle } from '../../ui/index.ts';
import type { EditProps } from './editing.ts';

function Owned({ situation, who }: EditProps): ReactElement {
  const { id: target } = who;
  const armor = armorOf(who);
  return (
    <ul className="catalogue">
      {armor && (
        <li className="row gear-row">
          <GameIcon name={iconOfItem(armor)} size={20} />
          <b className="heading-s grow truncate">{armor.name}</b>
          <Toggle on={who.now.armorDamaged} onChange={(damaged) => order({ do: 'set-armor', target, damaged })}>
            Damaged
          </Toggle>
        </li>
      )}
      {who.now.gear.map((gear) => {
        const item = plainItemOf(who, gear);
        return (
          item && (
            <li key={gear.id} className="row gear-row">
              <GameIcon name={iconOfItem(item)} size={20} />
              <b className="heading-s truncate">{item.name}</b>
              <span className="small soft grow truncate">{describeItem(item)}</span>
              <IconButton
                label={`Edit ${item.name}`}
                size="small"
                onClick={() => openWorkshop({ is: 'item', item, owner: { target, gear: gear.id } })}
              >
                <Pencil />
              </IconButton>
              <CommandIcon
                situation={situation}
                label={`Take ${item.name}`}
                command={{ do: 'take-gear', target, gear: gear.id }}
              >
                <X />
              </CommandIcon>
            </li>
          )
        );
      })}
    </ul>
  );
}

export function GearTab({ situation, who }: EditProps): ReactElement {
  const [typed, setTyped] = useState('');
  const { finds } = readSearch(typed);
  const found = itemsIn(situation.world).filter(({ item, copy }) =>
    finds(`${item.name} ${item.is} ${copy ? 'yours' : ''}`),
  );
  return (
    <>
      <TextField
        label="Give an item"
        hideLabel
        placeholder="Give: a name, “weapon”, “kit” or “yours”"
        value={typed}
        onChange={setTyped}
      />
      {typed.trim() ? (
        <ul className="catalogue">
          {found.map(({ id, item, copy }) => (
            <CatalogueRow
              key={id}
              {...{ situation, copy }}
              name={item.name}
              detail={describeItem(item)}
              picture={<GameIcon name={iconOfItem(item)} size={24} />}
              onPick={async () => (await order({ do: 'give', target: who.id, item: id })) && setTyped('')}
              onEdit={() => openWorkshop({ is: 'item', item, copy })}
            />
          ))}
          {found.length === 0 && <li className="soft">No item matches.</li>}
        </ul>
      ) : (
        <Owned {...{ situation, who }} />
      )}
    </>
  );
}
