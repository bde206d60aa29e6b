import { type Explosive, type Item, LONGEST_REACH, PROPERTIES, RATING_RANGE, type Weapon } from '@setpiece/shared';
import type { ReactElement } from 'react';
import { useDamageTypes } from '../../packs/damage-types.ts';
import { Figure, OptionalFigure, orNone, Picks, Select, TextField, titled } from '../../ui/index.ts';
import { TitleField } from './TitleField.tsx';

interface Fields<One extends Item> {
  item: One;
  onChange(item: One): void;
}

const FEET = { min: 0, max: 100_000 };

function Harm<One extends Weapon | Explosive>({ item, onChange }: Fields<One>): ReactElement {
  const damageTypes = useDamageTypes();
  const { printed, range } = item;
  const change = (changes: Partial<Weapon> | Partial<Explosive>): void => onChange({ ...item, ...changes });
  return (
    <div className="row wrapping">
      {printed && (
        <Figure
          label="To hit"
          value={printed.toHit}
          min={-20}
          max={40}
          onChange={(toHit) => change({ printed: { ...printed, toHit } })}
        />
      )}
      <TextField
        label="Damage dice"
        hideLabel
        className="dice-field"
        placeholder="2d6"
        value={item.damage ?? ''}
        onChange={(dice) => change({ damage: dice.trim() || undefined })}
      />
      <Select
        label="Damage type"
        hideLabel
        value={item.damageType ?? ''}
        options={orNone('No type', titled(damageTypes))}
        onChange={(type) => change({ damageType: type || undefined })}
      />
      <OptionalFigure label="PV" value={item.pv} {...RATING_RANGE} onChange={(pv) => change({ pv })} />
      <OptionalFigure
        label="Range"
        {...FEET}
        value={range?.normal}
        onChange={(normal) => change({ range: normal ? { ...range, normal } : undefined })}
      />
      {range && (
        <OptionalFigure
          label="Long"
          {...FEET}
          value={range.long}
          onChange={(long) => change({ range: { ...range, long } })}
        />
      )}
      {item.is === 'weapon' && item.kind === 'melee' && (
        <Figure
          label="Reach"
          min={0}
          max={LONGEST_REACH}
          value={item.reach ?? 5}
          onChange={(reach) => change({ reach })}
        />
      )}
      {item.is === 'weapon' && item.kind === 'ranged' && (
        <OptionalFigure
          label="Rounds"
          value={item.rounds}
          min={1}
          max={1000}
          onChange={(rounds) => change({ rounds })}
        />
      )}
      {item.is === 'explosive' && (
        <OptionalFigure label="Radius" {...FEET} value={item.radius} onChange={(radius) => change({ radius })} />
      )}
      {printed?.saveDc && (
        <Figure
          label="Save DC"
          value={printed.saveDc}
          min={1}
          max={40}
          onChange={(saveDc) => change({ printed: { ...printed, saveDc } })}
        />
      )}
    </div>
  );
}

export function ItemFields<One extends Item>({ item, onChange }: Fields<One>): ReactElement {
  const shown: Item = item;
  const change = (changes: Partial<Item>): void => onChange({ ...item, ...changes });
  return (
    <>
      <TitleField label="Item name" value={item.name} onChange={(name) => change({ name })} />
      {(shown.is === 'weapon' || shown.is === 'explosive') && <Harm item={shown} onChange={change} />}
      {shown.is === 'armor' && (
        <Figure label="Armor Value" value={shown.av} {...RATING_RANGE} onChange={(av) => change({ av })} />
      )}
      {shown.is === 'kit' && (
        <TextField
          label="What it does"
          maxLength={400}
          value={shown.summary ?? ''}
          onChange={(summary) => change({ summary: summary || undefined })}
        />
      )}
      <Picks
        label="Add a property"
        picked={item.properties}
        options={titled(PROPERTIES)}
        onChange={(properties) => change({ properties })}
      />
    </>
  );
}
