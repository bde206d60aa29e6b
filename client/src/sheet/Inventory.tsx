import {
  armorOf,
  bulkLimitTerms,
  bulkTerms,
  countsBulk,
  describeFully,
  type Gear,
  type Item,
  plainItemOf,
  totalOf,
} from '@setpiece/shared';
import { Ellipsis, Plus } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { type Action, by, direct } from '../hud/actions/action.ts';
import { Entries } from '../hud/actions/Entries.tsx';
import { handling } from '../hud/actions/gear.ts';
import { Unconfirmed } from '../hud/talents/tags.tsx';
import { GameIcon, iconOfItem } from '../icons/index.ts';
import { Button, Dialog, IconButton, Menu } from '../ui/index.ts';
import { Catalogue } from './Catalogue.tsx';
import { BLANKS, type Draft, ItemForm } from './ItemForm.tsx';
import { describeTerms, Line, Section, type SheetProps } from './parts.tsx';

interface RowProps {
  item: Item;
  state: ReactNode;
  actions: Action[];
}

function ItemRow({ item, state, actions }: RowProps): ReactElement {
  return (
    <li className="row sheet-entry">
      <GameIcon name={iconOfItem(item)} size={22} />
      <p className="grow">
        <b className="sheet-name">{item.name}</b> {state && <span className="tag tag-safe">{state}</span>}{' '}
        {item.unconfirmed && <Unconfirmed />}
        <span className="small soft">{describeFully(item)}</span>
      </p>
      <Menu
        align="end"
        trigger={
          <IconButton label={`Handle ${item.name}`} size="small" className="sheet-tools">
            <Ellipsis />
          </IconButton>
        }
      >
        <Entries entries={actions} />
      </Menu>
    </li>
  );
}

const stateOf = ({ hands, rounds, jammed, damaged }: Gear): string =>
  [
    hands === 2 ? 'Both hands' : hands && 'In hand',
    hands && rounds !== undefined && `${rounds} loaded`,
    jammed && 'Jammed',
    damaged && 'Damaged',
  ]
    .filter(Boolean)
    .join(' · ');

export function Inventory({ acting }: SheetProps): ReactElement {
  const { actor: who, world, seat } = acting;
  const [draft, setDraft] = useState<Draft>();
  const armor = armorOf(who);
  const [bulk, limit] = [bulkTerms(who), bulkLimitTerms(who)];
  const refusal = seat.role === 'gm' ? undefined : acting.refusal(by(acting, { do: 'write-item', item: BLANKS.kit }));
  const tools = (
    <>
      <Dialog
        title="Add from the catalogue"
        trigger={
          <Button size="small" refusal={refusal}>
            <Plus /> Catalogue
          </Button>
        }
      >
        <Catalogue acting={acting} />
      </Dialog>
      <Button size="small" refusal={refusal} onClick={() => setDraft({ item: BLANKS.kit })}>
        <Plus /> Own item
      </Button>
    </>
  );
  return (
    <Section title="Inventory" tools={tools}>
      {countsBulk(world) && (
        <Line name="Bulk" figure={`${totalOf(bulk)}/${totalOf(limit)}`} sum={`Limit: ${describeTerms(limit)}`} />
      )}
      <ul>
        {armor && (
          <ItemRow
            item={armor}
            state={who.now.armorDamaged ? 'Worn · damaged' : 'Worn'}
            actions={[direct(acting, 'Take off', { do: 'wear' }, 'Its figures can then be edited')]}
          />
        )}
        {who.now.gear
          .toSorted((a, b) => b.hands - a.hands)
          .map((gear) => {
            const item = plainItemOf(who, gear);
            if (!item) return undefined;
            const actions = [
              ...handling(acting, { gear, item }),
              { label: 'Edit its figures', refusal, perform: () => setDraft({ item, gear: gear.id }) },
              direct(acting, 'Get rid of it', { do: 'discard', gear: gear.id }),
            ];
            return <ItemRow key={gear.id} {...{ item, actions }} state={stateOf(gear)} />;
          })}
      </ul>
      <Dialog
        title={draft?.gear ? 'Edit the item' : 'An item of your own'}
        width={620}
        open={!!draft}
        onOpenChange={() => setDraft(undefined)}
      >
        {draft && <ItemForm acting={acting} start={draft} onDone={() => setDraft(undefined)} />}
      </Dialog>
    </Section>
  );
}
