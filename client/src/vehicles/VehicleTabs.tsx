import {
  blockOf,
  driverOf,
  hasTires,
  helmOf,
  levelOf,
  livingIn,
  RATING_RANGE,
  rollingUnder,
  titleOf,
  topSpeedOf,
  VEHICLE_CONDITION_LEVELS,
  VEHICLE_CONDITIONS,
  VEHICLE_SPEEDS,
  vehicleLevel,
} from '@setpiece/shared';
import { LogOut, Pencil, RotateCcw, RotateCw } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { order } from '../battle/store.ts';
import type { EditProps } from '../gm/creature/editing.ts';
import { CommandButton, CommandIcon } from '../hud/CommandButton.tsx';
import { Face } from '../icons/Face.tsx';
import { openWorkshop } from '../library/workshop/Workshop.tsx';
import { PackSlot } from '../packs/PackSlot.tsx';
import { Adder, Button, Figure, named, Segmented, Toggle, titled } from '../ui/index.ts';
import { crewOf } from './seating.ts';
import './vehicles.css';

function Conditions({ who }: Pick<EditProps, 'who'>): ReactElement {
  const target = who.id;
  const [levelled, plain] = [3, 1].map((highest) =>
    VEHICLE_CONDITIONS.filter((condition) => VEHICLE_CONDITION_LEVELS[condition] === highest),
  );
  return (
    <>
      {!blockOf(who).hull &&
        levelled?.map((condition) => (
          <div key={condition} className="vehicle-level">
            <span className="small soft">{titleOf(condition)}</span>
            <Segmented
              label={titleOf(condition)}
              hideLabel
              value={String(levelOf(who, condition))}
              options={titled(['0', '1', '2', '3'])}
              onChange={(level) => order({ do: 'set-vehicle-condition', target, condition, level: Number(level) })}
            />
          </div>
        ))}
      <div className="chips">
        {plain
          ?.filter((condition) => condition !== 'blown-tires' || hasTires(who))
          .map((condition) => (
            <Toggle
              key={condition}
              on={vehicleLevel(who, condition) > 0}
              onChange={(on) => order({ do: 'set-vehicle-condition', target, condition, level: Number(on) })}
            >
              {titleOf(condition)}
            </Toggle>
          ))}
        <Toggle on={who.now.hidden} onChange={(hidden) => order({ do: 'edit-creature', target, hidden })}>
          Hidden from the players
        </Toggle>
      </div>
    </>
  );
}

export function VehicleStateTab({ situation, who }: EditProps): ReactElement {
  const [{ id: target }, { speed, facing }] = [who, helmOf(who)];
  const isRolling = !!rollingUnder(who);
  const [amount, setAmount] = useState(10);
  const [pv, setPv] = useState(blockOf(who).av + 1);
  return (
    <>
      {!isRolling && (
        <Segmented
          label="Speed"
          hideLabel
          value={speed}
          options={titled(VEHICLE_SPEEDS.slice(0, VEHICLE_SPEEDS.indexOf(topSpeedOf(who)) + 1))}
          onChange={(chosen) => order({ do: 'set-vehicle', target, speed: chosen })}
        />
      )}
      <Conditions who={who} />
      <div className="row">
        <Figure label="Damage" value={amount} min={1} max={999} onChange={setAmount} />
        <Figure label="PV" value={pv} {...RATING_RANGE} onChange={setPv} />
        <CommandButton
          situation={situation}
          className="grow"
          command={{ do: 'damage', target, amount, pv, type: 'bludgeoning' }}
        >
          Deal it
        </CommandButton>
      </div>
      <PackSlot name="Token" situation={{ ...situation, actor: who }} />
      {!isRolling && (
        <div className="row">
          <CommandButton situation={situation} className="grow" command={{ do: 'risk-crash', target }}>
            Risk a crash
          </CommandButton>
          <CommandButton situation={situation} className="grow" command={{ do: 'crash', target }}>
            Crash
          </CommandButton>
          {!situation.scene.mapless && (
            <>
              <CommandIcon
                situation={situation}
                label="Turn left"
                command={{ do: 'set-vehicle', target, facing: (facing + 7) % 8 }}
              >
                <RotateCcw />
              </CommandIcon>
              <CommandIcon
                situation={situation}
                label="Turn right"
                command={{ do: 'set-vehicle', target, facing: (facing + 1) % 8 }}
              >
                <RotateCw />
              </CommandIcon>
            </>
          )}
        </div>
      )}
      <div className="row spread">
        <Button onClick={() => openWorkshop({ is: 'vehicle', block: blockOf(who), target })}>
          <Pencil /> Edit its figures
        </Button>
        <CommandButton situation={situation} command={{ do: 'remove', target }}>
          Remove
        </CommandButton>
      </div>
    </>
  );
}

export function CrewTab({ situation, who: vehicle }: EditProps): ReactElement {
  const [crew, driver] = [crewOf(vehicle), driverOf(vehicle)];
  const outside = livingIn(situation.world, situation.scene.id).filter((who) => !crew.includes(who));
  return (
    <>
      <ul className="catalogue">
        {crew.map((who) => (
          <li key={who.id} className="row gear-row">
            <Face who={who} size={24} />
            <b className="heading-s grow truncate">{who.name}</b>
            <Toggle
              on={who === driver}
              onChange={(drive) => order({ do: 'seat', target: who.id, vehicle: vehicle.id, drive })}
            >
              Drives
            </Toggle>
            <CommandIcon situation={situation} label={`Put ${who.name} out`} command={{ do: 'seat', target: who.id }}>
              <LogOut />
            </CommandIcon>
          </li>
        ))}
        {crew.length === 0 && <li className="soft">Nobody is aboard. The first to be seated drives.</li>}
      </ul>
      <div className="row spread">
        <Adder
          label="Seat someone"
          options={named(outside)}
          onAdd={(target) => order({ do: 'seat', target, vehicle: vehicle.id, drive: crew.length === 0 })}
        />
        <span className="soft">
          {crew.length} of {blockOf(vehicle).seats} seats
        </span>
      </div>
    </>
  );
}
