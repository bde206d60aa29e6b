import {
  type Figures,
  type Id,
  type Item,
  isForSale,
  isTrainedIn,
  needsConsent,
  titleOf,
  type World,
} from '@setpiece/shared';
import { type ReactElement, useState } from 'react';
import { GameIcon, iconOfItem } from '../icons/index.ts';
import { Button, Segmented, TextField } from '../ui/index.ts';
import { matches } from './parts.tsx';

const SHELVES: { value: Item['is']; label: string }[] = [
  { value: 'weapon', label: 'Weapons' },
  { value: 'explosive', label: 'Explosives' },
  { value: 'armor', label: 'Armor' },
  { value: 'kit', label: 'Gear' },
];

function figuresOf(item: Item): string | undefined {
  if (item.is === 'kit') return item.summary;
  const figures = item.is === 'armor' ? [`AV ${item.av}`] : [item.damage, item.pv && `PV ${item.pv}`];
  return [...figures, titleOf(item.category), item.unconfirmed && 'Unconfirmed'].filter(Boolean).join(' · ');
}

interface ShopProps {
  content: World['content'];
  sheet: Pick<Figures, 'wealth' | 'equipment'>;
  /** These need no wealth. */
  advised?: readonly Id[];
  refusal?: string;
  onTake(item: Item, isAsked: boolean): unknown;
}

export function Shop({ content, sheet, advised = [], refusal, onTake }: ShopProps): ReactElement {
  const [shelf, setShelf] = useState<Item['is']>('weapon');
  const [wanted, setWanted] = useState('');
  const { wealth = 0 } = sheet;
  const goods = [...content.items.values()]
    .filter((item) => isForSale(item) && (wanted ? matches(item.name, wanted) : item.is === shelf))
    .map((item) => ({ item, barrier: needsConsent(item, advised.includes(item.id) ? Infinity : wealth) }));
  const place = ({ item, barrier }: (typeof goods)[number]): number =>
    advised.includes(item.id) ? -1 : Number(!!barrier) + 2 * Number(!isTrainedIn(sheet, item));
  return (
    <div className="stack">
      <p className="soft">
        At Wealth Level {wealth}, anything of that price level or less is yours. The GM decides on the rest.
      </p>
      <div className="builder-columns">
        <Segmented label="Shelf" hideLabel value={shelf} options={SHELVES} onChange={setShelf} />
        <TextField label="Find an item" hideLabel placeholder="Find an item" value={wanted} onChange={setWanted} />
      </div>
      <ul className="builder-shop">
        {goods
          .sort((a, b) => place(a) - place(b))
          .map(({ item, barrier }) => (
            <li key={item.id} className="row">
              <GameIcon name={iconOfItem(item)} size={28} />
              <p className="grow">
                <b>{item.name}</b> {advised.includes(item.id) && <span className="caps builder-tag">Suits you</span>}
                <br />
                <span className="small soft">
                  {figuresOf(item)} <span className="act">{barrier}</span>{' '}
                  {!isTrainedIn(sheet, item) && <span className="problem">Not proficient</span>}
                </span>
              </p>
              <Button
                size="small"
                aria-label={`${barrier ? 'Ask for' : 'Take'} ${item.name}`}
                refusal={refusal}
                onClick={() => onTake(item, !!barrier)}
              >
                {barrier ? 'Ask' : 'Take'}
              </Button>
            </li>
          ))}
        {goods.length === 0 && <li className="soft">No item matches.</li>}
      </ul>
    </div>
  );
}
