import {
  type GameCommand,
  RATING_RANGE,
  ROAD_DCS,
  type Road,
  SIZES,
  type Square,
  USUAL_ROAD,
  type VehicleBlock,
} from '@setpiece/shared';
import { type ReactElement, useState } from 'react';
import { order } from '../battle/store.ts';
import type { Situation } from '../battle/tools/tool.ts';
import { placeWith } from '../gm/rail/placing.ts';
import type { PanelProps } from '../gm/rail/RailPopover.tsx';
import { PackSlot } from '../packs/PackSlot.tsx';
import { Figure, orNone, Select, Toggle, titled } from '../ui/index.ts';
import { VehiclePicker } from './VehiclePicker.tsx';

function RoadFields({ situation: { scene } }: { situation: Situation }): ReactElement {
  const road = scene.road ?? USUAL_ROAD;
  const { dc, into, offRoad } = road;
  const change = (changes: Partial<Road>): Promise<boolean> =>
    order({ do: 'set-road', scene: scene.id, road: { ...road, ...changes } });
  const conditions = Object.entries({
    [dc]: 'Other',
    ...Object.fromEntries(Object.entries(ROAD_DCS).map(([name, usual]) => [usual, name])),
  });
  return (
    <>
      <div className="row">
        <Select
          label="Driving conditions"
          className="grow"
          value={String(dc)}
          options={conditions.map(([value, name]) => ({ value, label: `DC ${value}: ${name}` }))}
          onChange={(chosen) => change({ dc: Number(chosen) })}
        />
        <Select
          label="A crash is into"
          className="grow"
          value={into?.size ?? ''}
          options={orNone('Its own size, AV 3', titled(SIZES))}
          onChange={(size) => change({ into: size ? { av: into?.av ?? 3, size } : undefined })}
        />
      </div>
      <div className="row spread">
        <Toggle
          on={offRoad}
          tooltip="Disadvantage, but for All-Terrain vehicles"
          onChange={(on) => change({ offRoad: on })}
        >
          Off-road
        </Toggle>
        {into && (
          <Figure
            label="Its AV"
            value={into.av}
            {...RATING_RANGE}
            onChange={(av) => change({ into: { ...into, av } })}
          />
        )}
      </div>
    </>
  );
}

export function AddVehicles({ situation, close }: PanelProps): ReactElement {
  const { scene } = situation;
  const [hidden, setHidden] = useState(false);
  const [allied, setAllied] = useState(false);
  const side = allied ? 'heroes' : 'foes';
  function add({ id, name }: VehicleBlock): void {
    const command = (near: Square): GameCommand => ({
      do: 'add-vehicle',
      scene: scene.id,
      vehicle: id,
      near,
      hidden,
      side,
    });
    placeWith({ situation, close }, name, command);
  }
  return (
    <>
      <VehiclePicker {...{ situation, close }} onPick={add} />
      <div className="chips">
        <Toggle on={hidden} onChange={setHidden}>
          Hidden from the players
        </Toggle>
        <Toggle on={allied} onChange={setAllied}>
          The heroes’
        </Toggle>
      </div>
      <hr className="divider" />
      {!scene.road?.rolling && <RoadFields situation={situation} />}
      <PackSlot name="Road" situation={situation} />
    </>
  );
}
