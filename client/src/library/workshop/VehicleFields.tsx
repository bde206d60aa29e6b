import {
  FIXED_FORWARD,
  MOST_HULL_POINTS,
  MOST_VEHICLE_SEATS,
  RATING_RANGE,
  SIZES,
  titleOf,
  VEHICLE_ABILITIES,
  VEHICLE_DOMAINS,
  VEHICLE_PROPERTIES,
  VEHICLE_PROPERTY_SUMMARIES,
  VEHICLE_SHAPES,
  type VehicleBlock,
  type Weapon,
  type World,
} from '@setpiece/shared';
import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { USUAL_PAINT } from '../../map/tokens/vehicle-body.ts';
import { Adder, Figure, IconButton, named, Picks, Select, Toggle, titled, toggled } from '../../ui/index.ts';
import { VehicleArt } from '../../vehicles/VehicleArt.tsx';
import { itemsIn } from '../catalogue.ts';
import { ItemFields } from './ItemFields.tsx';
import { TitleField } from './TitleField.tsx';

interface FieldsProps {
  world: World;
  block: VehicleBlock;
  onChange(block: VehicleBlock): void;
}

function Weapons({ world, block, onChange }: FieldsProps): ReactElement {
  const { weapons } = block;
  const arm = (changed: Weapon[]): void => onChange({ ...block, weapons: changed });
  const guns = itemsIn(world).flatMap(({ id, item }) =>
    item.is === 'weapon' && item.kind === 'ranged' && item.rounds && !weapons.some((one) => one.id === id)
      ? [{ ...item, id }]
      : [],
  );
  return (
    <>
      {weapons.map((weapon, place) => (
        <div key={weapon.id} className="card stack attack-card">
          <ItemFields item={weapon} onChange={(changed) => arm(weapons.with(place, changed))} />
          <div className="chips">
            <Toggle
              on={!weapon.riders?.includes(FIXED_FORWARD)}
              tooltip="Without one, it fires only ahead"
              onChange={() =>
                arm(weapons.with(place, { ...weapon, riders: toggled(weapon.riders ?? [], FIXED_FORWARD) }))
              }
            >
              In a turret
            </Toggle>
          </div>
          <IconButton label={`Remove ${weapon.name}`} size="small" onClick={() => arm(weapons.toSpliced(place, 1))}>
            <X />
          </IconButton>
        </div>
      ))}
      <Adder
        label="Mount a weapon"
        options={named(guns)}
        onAdd={(id) => arm([...weapons, ...guns.filter((gun) => gun.id === id)])}
      />
    </>
  );
}

export function VehicleFields({ world, block, onChange }: FieldsProps): ReactElement {
  const change = (changes: Partial<VehicleBlock>): void => onChange({ ...block, ...changes });
  const { hull } = block;
  return (
    <div className="stack workshop-page">
      <div className="row">
        <VehicleArt block={block} size={64} />
        <TitleField label="Vehicle name" className="grow" value={block.name} onChange={(name) => change({ name })} />
        <Select
          label="Picture"
          hideLabel
          value={block.shape}
          options={titled(VEHICLE_SHAPES)}
          onChange={(shape) => change({ shape })}
        />
        <input
          type="color"
          aria-label="Paint"
          className="vehicle-paint"
          value={block.paint ?? USUAL_PAINT}
          onChange={(event) => change({ paint: event.target.value })}
        />
      </div>
      <div className="row wrapping">
        <Select
          label="Size"
          hideLabel
          value={block.size}
          options={titled(SIZES)}
          onChange={(size) => change({ size })}
        />
        <Select
          label="Goes by"
          hideLabel
          value={block.domain}
          options={titled(VEHICLE_DOMAINS)}
          onChange={(domain) => change({ domain })}
        />
        <Figure
          label="Seats"
          value={block.seats}
          min={1}
          max={MOST_VEHICLE_SEATS}
          onChange={(seats) => change({ seats })}
        />
        {block.mostSeats && <span className="small soft">Some models seat {block.mostSeats}.</span>}
      </div>
      <div className="row wrapping">
        {VEHICLE_ABILITIES.map((ability) => (
          <Figure
            key={ability}
            label={titleOf(ability)}
            value={block[ability]}
            min={-20}
            max={20}
            onChange={(value) => change({ [ability]: value })}
          />
        ))}
        <Figure label="Armor Value" value={block.av} {...RATING_RANGE} onChange={(av) => change({ av })} />
      </div>
      {hull && (
        <div className="row wrapping">
          <Figure
            label="Hit points"
            value={hull.hp}
            min={1}
            max={MOST_HULL_POINTS}
            onChange={(hp) => change({ hull: { ...hull, hp } })}
          />
          <Figure
            label="Defense"
            value={hull.defense}
            min={1}
            max={40}
            onChange={(defense) => change({ hull: { ...hull, defense } })}
          />
          <Figure
            label="Mobility"
            value={hull.mobility}
            min={0}
            max={300}
            step={5}
            onChange={(mobility) => change({ hull: { ...hull, mobility } })}
          />
        </div>
      )}
      <Picks
        label="Add a property"
        picked={block.properties}
        options={titled(VEHICLE_PROPERTIES).map((option) => ({
          ...option,
          summary: VEHICLE_PROPERTY_SUMMARIES[option.value],
        }))}
        onChange={(properties) => change({ properties })}
      />
      <Weapons {...{ world, block, onChange }} />
    </div>
  );
}
