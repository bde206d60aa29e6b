import { type Combatant, counted, describeTime, MOST_UNITS, RAW_MATERIALS, timeNow, titleOf } from '@setpiece/shared';
import { craftables, craftingOf, TRADES, thingsOn, thingsStashed, unitsOf } from '@setpiece/shared/wasteland/living';
import { type ReactElement, useState } from 'react';
import { order } from '../../../battle/store.ts';
import type { Situation } from '../../../battle/tools/tool.ts';
import { CommandButton } from '../../../hud/CommandButton.tsx';
import { NumberField, named, Segmented, Select, titled } from '../../../ui/index.ts';
import { Things } from './Things.tsx';
import type { Working } from './Trip.tsx';

interface CampProps {
  situation: Situation;
  /** The GM may have no hero in hand. */
  who?: Combatant;
}

function Ledger({ situation, who }: CampProps): ReactElement {
  const { world, seat } = situation;
  return (
    <>
      <ul className="wastes-ledger" aria-label="Materials">
        {RAW_MATERIALS.map((material) => (
          <li key={material}>
            {seat.role === 'gm' ? (
              <NumberField
                label={titleOf(material)}
                value={unitsOf(world, material)}
                min={0}
                max={MOST_UNITS}
                onCommit={(units) => order({ do: 'set-material', material, units })}
              />
            ) : (
              <span className={unitsOf(world, material) > 0 ? undefined : 'soft'}>
                {titleOf(material)} <b>{unitsOf(world, material)}</b>
              </span>
            )}
          </li>
        ))}
      </ul>
      {who && (
        <div className="wastes-row">
          {(['food', 'water'] as const).map((what) => (
            <CommandButton key={what} situation={situation} size="small" command={{ do: 'consume', by: who.id, what }}>
              Have a day’s {what}
            </CommandButton>
          ))}
          {(['meat', 'plants'] as const).map((raw) => (
            <CommandButton key={raw} situation={situation} size="small" command={{ do: 'cook', by: who.id, raw }}>
              Cook the {raw}
            </CommandButton>
          ))}
        </div>
      )}
    </>
  );
}

function Craft({ situation, who }: Working): ReactElement {
  const items = craftables(situation.world);
  const [id, pick] = useState('waste-wood-club');
  const item = items.find((one) => one.id === id);
  const job = item && craftingOf(situation.world, item);
  const command = { do: 'craft', by: who.id, item: id } as const;
  return (
    <>
      <Select
        label="Make"
        hint={
          job &&
          `Takes ${job.units} ${job.material} and ${counted(job.units, 'hour')}, then ${titleOf(TRADES[job.material].skill)} at DC ${job.dc}.${job.isRetry ? ' The last try failed.' : ''}`
        }
        value={id}
        options={named(items)}
        onChange={pick}
      />
      <p className="small soft">{situation.refusal(command)}</p>
      <CommandButton {...{ situation, command }} look="go">
        Craft it
      </CommandButton>
      <p className="small soft" role="status">
        In the stash: {thingsStashed(situation.world).filter((thing) => thing.item.id === id).length}
      </p>
    </>
  );
}

function Stock({ situation }: CampProps): ReactElement {
  const [item, pick] = useState('mechanics-kit');
  const items = [...situation.world.content.items.values()]
    .filter((one) => one.priceLevel !== undefined)
    .sort((a, b) => a.name.localeCompare(b.name, 'en'));
  return (
    <div className="wastes-row">
      <Select label="Item to add" className="grow" value={item} options={named(items)} onChange={pick} />
      <CommandButton situation={situation} command={{ do: 'stock-stash', item }}>
        Add to the stash
      </CommandButton>
    </div>
  );
}

const PAGES = ['stash', 'materials', 'carried', 'craft'] as const;

export function Camp({ situation, who }: CampProps): ReactElement {
  const { world, seat } = situation;
  const [page, turnTo] = useState<(typeof PAGES)[number]>('stash');
  return (
    <div className="stack compact">
      <Segmented
        label="Page"
        hideLabel
        value={page}
        options={titled(who ? PAGES : PAGES.slice(0, 2))}
        onChange={turnTo}
      />
      <p className="small soft" role="status">
        {describeTime(timeNow(world))} · {who ? `${who.name} does the work.` : 'Select a hero to do the work.'}
      </p>
      {page === 'stash' && seat.role === 'gm' && <Stock situation={situation} />}
      {page === 'stash' && <Things {...{ situation, who }} things={thingsStashed(world)} />}
      {page === 'materials' && <Ledger {...{ situation, who }} />}
      {page === 'carried' && who && <Things {...{ situation, who }} things={thingsOn(who)} />}
      {page === 'craft' && who && <Craft {...{ situation, who }} />}
    </div>
  );
}
