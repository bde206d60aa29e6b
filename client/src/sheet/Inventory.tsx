import {
  armorOf,
  bulkLimitTerms,
  bulkTerms,
  countsBulk,
  describeFully,
  type GameCommand,
  type Gear,
  heroSheetOf,
  type Id,
  type Item,
  isForSale,
  isNatural,
  needsConsent,
  plainItemOf,
  totalOf,
} from '@setpiece/shared';
import { Ellipsis, Plus } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { order } from '../battle/store.ts';
import { type Action, by, direct } from '../hud/bar/actions.ts';
import { handling } from '../hud/bar/gear.ts';
import { Entries } from '../hud/bar/MoreMenu.tsx';
import { CommandButton } from '../hud/CommandButton.tsx';
import { OptionalFigure, titled } from '../hud/fields.tsx';
import { itemsIn, readSearch } from '../hud/gm/catalogue.ts';
import { ItemFields } from '../hud/gm/editor/ItemFields.tsx';
import { Unconfirmed } from '../hud/talents/TalentList.tsx';
import { GameIcon, iconOfItem } from '../icons/index.ts';
import { Button, Dialog, DialogActions, IconButton, Menu, Pressable, Segmented, TextField } from '../ui/index.ts';
import { describeTerms, Line, Section, type SheetProps } from './parts.tsx';

interface Draft {
  item: Item;
  gear?: Id;
}

const OWN = { id: 'own-item', name: '', properties: [] };
const ARMS = { ...OWN, is: 'weapon', category: 'basic', damage: '1d6', pv: 1 } as const;

const BLANKS = {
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

function ItemForm({ acting, start, onDone }: SheetProps & { start: Draft; onDone(): void }): ReactElement {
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

function Catalogue({ acting }: SheetProps): ReactElement {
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
