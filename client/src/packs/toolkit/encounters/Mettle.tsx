import { isOn, MORALE_TYPES, TIERS, titleOf } from '@setpiece/shared';
import {
  isInTheFight,
  isLeader,
  loot,
  MORALE_DCS,
  morale,
  moraleOf,
  TIER_TRAITS,
  tierOf,
  tiers,
} from '@setpiece/shared/toolkit/encounters';
import { type ReactElement, useState } from 'react';
import { order } from '../../../battle/store.ts';
import type { EditProps } from '../../../gm/creature/editing.ts';
import { CommandButton } from '../../../hud/CommandButton.tsx';
import { Segmented, Select, Toggle, titled } from '../../../ui/index.ts';
import { Parley } from './Parley.tsx';

const MORALE_OPTIONS = MORALE_TYPES.map((value) => ({
  value,
  label: `${titleOf(value)}: ${MORALE_DCS[value] ? `morale DC ${MORALE_DCS[value]}` : 'never breaks'}`,
}));

const BREAKING = [
  ['flees', 'It flees'],
  ['surrenders', 'It surrenders'],
] as const;
const RALLYING = [['firm', 'Rally it']] as const;

function Morale({ situation, who }: EditProps): ReactElement {
  const [target, named] = [who.id, { scene: who.now.scene, creatures: [who.id] }];
  const rulings = isInTheFight(who) ? BREAKING : RALLYING;
  return (
    <>
      <div className="row">
        <Select
          label="Morale"
          hideLabel
          className="grow"
          value={moraleOf(who)}
          options={MORALE_OPTIONS}
          onChange={(type) => order({ do: 'set-morale', target, morale: type })}
        />
        <Toggle
          on={isLeader(who)}
          tooltip="Its fall tests its side’s morale"
          onChange={(leads) => order({ do: 'set-morale', target, leads })}
        >
          Leader
        </Toggle>
      </div>
      <div className="row">
        <CommandButton situation={situation} size="small" command={{ do: 'roll-morale', ...named }}>
          Check its morale
        </CommandButton>
        {rulings.map(([result, label]) => (
          <CommandButton
            key={result}
            situation={situation}
            size="small"
            command={{ do: 'rule-morale', ...named, result }}
          >
            {label}
          </CommandButton>
        ))}
      </div>
    </>
  );
}

function Loot({ situation, who }: EditProps): ReactElement {
  const [coins, setCoins] = useState(false);
  const search = { do: 'roll-loot', scene: who.now.scene, coins } as const;
  return (
    <div className="row">
      <CommandButton situation={situation} size="small" command={{ ...search, creatures: [who.id] }}>
        Roll its loot
      </CommandButton>
      <CommandButton situation={situation} size="small" command={search}>
        Loot all the fallen
      </CommandButton>
      <Toggle on={coins} onChange={setCoins}>
        With coins
      </Toggle>
    </div>
  );
}

/** What the toolkit adds to one NPC, each part with its own optional rule. */
export function Mettle({ situation, who }: EditProps): ReactElement {
  const { world } = situation;
  return (
    <>
      {isOn(world, tiers.id) && (
        <Segmented
          label="Tier"
          hideLabel
          hint={TIER_TRAITS[tierOf(who)].summary}
          value={tierOf(who)}
          options={titled(TIERS)}
          onChange={(tier) => order({ do: 'set-tier', target: who.id, tier })}
        />
      )}
      {isOn(world, morale.id) && <Morale {...{ situation, who }} />}
      {isOn(world, loot.id) && <Loot {...{ situation, who }} />}
      {who.now.status === 'up' && <Parley {...{ situation, who }} />}
    </>
  );
}
