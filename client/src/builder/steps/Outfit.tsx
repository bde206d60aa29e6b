import {
  BUILD_LIMITS,
  belongingsOf,
  goodsOf,
  type Item,
  nameOfGood,
  outfitOf,
  packRefusal,
  suggestOutfit,
  tallied,
} from '@setpiece/shared';
import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { useIsGm } from '../../connection/index.ts';
import { Button, Select } from '../../ui/index.ts';
import { Facts, Group, Option } from '../parts.tsx';
import { Shop } from '../Shop.tsx';
import type { Work } from '../work.ts';

const namesOf = (items: readonly (Item | undefined)[]): string =>
  tallied(items.flatMap((item) => item?.name ?? [])).join(', ');

function Packs({ world: { content }, build, review: { heroClass, sheet }, change }: Work): ReactElement {
  const pack = content.equipmentPacks.get(build.pack?.id ?? '');
  const suits = (id: string): boolean => !!heroClass?.advice.packs.includes(id);
  const packs = [...content.equipmentPacks.values()]
    .filter((one) => one === pack || !packRefusal(one, heroClass, sheet.wealth ?? 0))
    .sort((a, b) => Number(suits(b.id)) - Number(suits(a.id)))
    .map(({ id, name }) => ({ value: id, label: suits(id) ? `${name} (your class’s)` : name }));
  return (
    <>
      <Select
        label="Equipment pack"
        value={pack?.id ?? ''}
        options={[{ value: '', label: 'No pack' }, ...packs]}
        onChange={(id) => change({ pack: id ? { id } : undefined })}
      />
      {pack?.oneOf.map((options) => {
        const others = build.pack?.with?.filter((id) => !options.includes(id)) ?? [];
        return (
          <Group key={options.join()} title="With">
            {options.map((id) => (
              <Option
                key={id}
                label={nameOfGood(content, id)}
                picked={goodsOf(pack, build.pack?.with).includes(id)}
                onClick={() => change({ pack: { id: pack.id, with: [...others, id] } })}
              />
            ))}
          </Group>
        );
      })}
    </>
  );
}

/** What a new hero starts with. */
export function Outfit(work: Work): ReactElement {
  const { world, build, review, change } = work;
  const [{ content }, { heroClass, sheet }, { bought = [] }] = [world, review, build];
  const { armor, holding, carrying, requested } = outfitOf(content, review, useIsGm());
  return (
    <>
      <div className="card">
        <div className="row spread">
          <h4 className="heading">Equipment</h4>
          <Button
            size="small"
            look={build.pack || build.bought ? 'plain' : 'outline'}
            refusal={heroClass ? undefined : 'Choose a class first.'}
            onClick={() => heroClass && change(suggestOutfit(content, build, heroClass))}
          >
            Take my class’s kit
          </Button>
        </div>
        <Facts
          facts={{
            'In hand': namesOf(holding) || 'Nothing',
            Wearing: namesOf([armor]),
            Carrying: namesOf(carrying),
            'Ask the GM': namesOf(requested),
            Owns: belongingsOf(content, build).join(', '),
          }}
        />
      </div>
      <Packs {...work} />
      <details className="builder-fold">
        <summary>
          <span className="heading">Shopping</span> <span className="soft">Weapons, armor and gear</span>
        </summary>
        <div>
          <div className="builder-pills">
            {[...bought.entries()].map(([place, id]) => (
              <Button
                key={place}
                size="small"
                aria-label={`Put back ${nameOfGood(content, id)}`}
                onClick={() => change({ bought: bought.toSpliced(place, 1) })}
              >
                {nameOfGood(content, id)} <X />
              </Button>
            ))}
          </div>
          <Shop
            {...{ content, sheet }}
            advised={heroClass?.advice.weapons}
            refusal={
              bought.length < BUILD_LIMITS.bought ? undefined : `A hero starts with at most ${BUILD_LIMITS.bought}.`
            }
            onTake={({ id }) => change({ bought: [...bought, id] })}
          />
        </div>
      </details>
    </>
  );
}
