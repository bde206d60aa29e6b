import {
  blockOf,
  CONVOY_PACES,
  CONVOY_SURFACES,
  type Combatant,
  isVehicle,
  maxHpOf,
  type Rolling,
  vehicleOf,
} from '@setpiece/shared';
import { ALL_QUIRKS, HEAD_ON_DICE, isBehind, quirksOf } from '@setpiece/shared/wasteland/convoy';
import { READY_CONVOY } from '@setpiece/shared/wasteland/ready-convoy';
import type { ReactElement, ReactNode } from 'react';
import { order } from '../../../battle/store.ts';
import type { Situation } from '../../../battle/tools/tool.ts';
import { CommandButton } from '../../../hud/CommandButton.tsx';
import { Adder, Figure, named, orNone, Select, Toggle, titled } from '../../../ui/index.ts';

interface Props {
  situation: Situation;
}

export function RoadControls({ situation }: Props): ReactElement {
  const { id: scene, road, mapless } = situation.scene;
  const rolling = road?.rolling;
  const roll = (changed?: Rolling): Promise<boolean> => order({ do: 'roll-road', scene, rolling: changed });
  return (
    <>
      {!mapless && (
        <div className="row">
          <Select
            label="Convoy"
            className="grow"
            value={rolling?.pace ?? ''}
            options={orNone(
              'The road stands still',
              CONVOY_PACES.map((value) => ({ value, label: `Rolls at a ${value} pace` })),
            )}
            onChange={(pace) => roll(pace ? { surface: 'highway', ...rolling, pace } : undefined)}
          />
          {rolling && (
            <Select
              label="Along"
              value={rolling.surface}
              options={titled(CONVOY_SURFACES)}
              onChange={(surface) => roll({ ...rolling, surface })}
            />
          )}
        </div>
      )}
      {!rolling && (
        <CommandButton
          situation={situation}
          command={READY_CONVOY}
          tooltip="A new scene: the party in a pickup, with raiders closing in"
        >
          Ready convoy battle
        </CommandButton>
      )}
    </>
  );
}

function HullControls({ situation, vehicle }: Props & { vehicle: Combatant }): ReactElement {
  const [target, own] = [vehicle.id, quirksOf(vehicle)];
  const set = (quirk: string, on: boolean): Promise<boolean> => order({ do: 'set-vehicle-quirk', target, quirk, on });
  return (
    <>
      <div className="row">
        <Figure
          label="Hit points"
          value={vehicle.now.hp}
          min={0}
          max={maxHpOf(vehicle)}
          onChange={(hp) => order({ do: 'set-hull', target, hp })}
        />
        <Adder
          label="Add a quirk"
          options={named(ALL_QUIRKS.filter((quirk) => !own.includes(quirk)))}
          onAdd={(quirk) => set(quirk, true)}
        />
        <CommandButton situation={situation} command={{ do: 'set-vehicle-quirk', target, on: true }}>
          Roll one
        </CommandButton>
      </div>
      <div className="chips">
        {own.map(({ id, name, summary }) => (
          <Toggle key={id} on tooltip={summary} onChange={() => set(id, false)}>
            {name}
          </Toggle>
        ))}
      </div>
    </>
  );
}

export function TokenControls({ situation }: Props): ReactNode {
  const { actor: who, scene } = situation;
  if (!who) return undefined;
  const [target, rolling] = [who.id, scene.road?.rolling];
  return (
    <>
      {isVehicle(who) && blockOf(who).hull && <HullControls situation={situation} vehicle={who} />}
      {rolling && (
        <div className="row spread">
          <Toggle on={isBehind(who)} onChange={(behind) => order({ do: 'set-left-behind', target, behind })}>
            Left behind
          </Toggle>
          {isVehicle(who) && (
            <CommandButton situation={situation} command={{ do: 'hit-head-on', target }}>
              Head-on: {HEAD_ON_DICE[rolling.pace]}
            </CommandButton>
          )}
          {vehicleOf(who) &&
            [false, true].map((dragged) => (
              <CommandButton key={String(dragged)} situation={situation} command={{ do: 'knock-off', target, dragged }}>
                {dragged ? 'Drag' : 'Knock off'}
              </CommandButton>
            ))}
        </div>
      )}
    </>
  );
}
