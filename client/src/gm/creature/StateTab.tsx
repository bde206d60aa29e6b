import { type DamageType, LIMITS, maxHpOf, RATING_RANGE, weaponsOf } from '@setpiece/shared';
import { Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { order } from '../../battle/store.ts';
import { CommandButton, CommandIcon } from '../../hud/CommandButton.tsx';
import { useDamageTypes } from '../../packs/damage-types.ts';
import { Figure, NumberField, OptionalFigure, Select, Toggle, titled } from '../../ui/index.ts';
import { Conditions } from './Conditions.tsx';
import type { EditProps } from './editing.ts';
import { TokenOptions } from './TokenOptions.tsx';

/** Damage and healing by the rules: through protections and temporary hit points, and down to 0. */
function Harm({ situation, who: { id: target } }: EditProps): ReactElement {
  const damageTypes = useDamageTypes();
  const [amount, setAmount] = useState(5);
  const [type, setType] = useState<DamageType>('bludgeoning');
  const [pv, setPv] = useState<number>();
  const [ranged, setRanged] = useState(false);
  const [critical, setCritical] = useState(false);
  return (
    <>
      <div className="row">
        <Figure label="Amount" value={amount} min={0} max={LIMITS.hitPoints} onChange={setAmount} />
        <CommandButton
          situation={situation}
          className="grow"
          command={{ do: 'damage', target, amount, type, pv, ranged, critical }}
        >
          Hurt
        </CommandButton>
        <CommandButton situation={situation} className="grow" command={{ do: 'heal', target, amount }}>
          Heal
        </CommandButton>
        <CommandButton
          situation={situation}
          className="grow"
          tooltip="Temporary hit points"
          command={{ do: 'temp-hp', target, amount }}
        >
          Temp
        </CommandButton>
      </div>
      <div className="row">
        <Select
          label="Damage type"
          hideLabel
          className="grow"
          value={type}
          options={titled(damageTypes)}
          onChange={setType}
        />
        <OptionalFigure label="PV" value={pv} {...RATING_RANGE} onChange={setPv} />
        <Toggle on={ranged} onChange={setRanged}>
          Ranged
        </Toggle>
        <Toggle on={critical} onChange={setCritical}>
          Critical
        </Toggle>
      </div>
    </>
  );
}

export function StateTab({ situation, who }: EditProps): ReactElement {
  const { id: target, hp, hidden } = who.now;
  return (
    <>
      <div className="row">
        <NumberField
          label="Hit points"
          className="figure"
          value={hp}
          min={0}
          max={maxHpOf(who)}
          onCommit={(to) => order({ do: 'set-hp', target, hp: to })}
        />
        <span className="grow soft">/ {maxHpOf(who)}</span>
        <Toggle on={hidden} onChange={(to) => order({ do: 'edit-creature', target, hidden: to })}>
          Hidden
        </Toggle>
        <CommandIcon situation={situation} label="Remove" command={{ do: 'remove', target }}>
          <Trash2 />
        </CommandIcon>
      </div>
      {weaponsOf(who).map(
        ({ gear, item }) =>
          item.rounds && (
            <NumberField
              key={gear.id}
              className="figure spread"
              label={`Rounds in ${item.name}`}
              value={gear.rounds}
              min={0}
              max={item.rounds}
              onCommit={(rounds) => order({ do: 'set-rounds', target, gear: gear.id, rounds })}
            />
          ),
      )}
      <TokenOptions situation={situation} who={who} />
      <hr className="divider" />
      <Harm situation={situation} who={who} />
      <hr className="divider" />
      <Conditions who={who} />
    </>
  );
}
