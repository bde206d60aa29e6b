import { breathLeft, type GameCommand, has, heightOf, isVehicle, LIMITS, lacksAir, SIDES } from '@setpiece/shared';
import { type ReactElement, useState } from 'react';
import { order, useBattle } from '../../battle/store.ts';
import type { Choice, Target } from '../../battle/tools/tool.ts';
import { CommandButton } from '../../hud/CommandButton.tsx';
import { PortraitButton } from '../../pictures/PortraitButton.tsx';
import { Button, DraftField, Figure, NumberField, Select, Toggle, titled } from '../../ui/index.ts';
import type { EditProps } from './editing.ts';

function Position({ situation, who }: EditProps): ReactElement {
  const { id: target, at } = who.now;
  const { columns, rows } = situation.scene;
  return (
    <div className="row spread">
      <NumberField
        label="Column"
        className="figure"
        value={at[0] + 1}
        min={1}
        max={columns}
        onCommit={(to) => order({ do: 'place', target, at: [to - 1, at[1]] })}
      />
      <NumberField
        label="Row"
        className="figure"
        value={at[1] + 1}
        min={1}
        max={rows}
        onCommit={(to) => order({ do: 'place', target, at: [at[0], to - 1] })}
      />
      <NumberField
        label="Height"
        className="figure"
        step={5}
        value={heightOf(who)}
        min={-LIMITS.heightInFeet}
        max={LIMITS.heightInFeet}
        onCommit={(height) => order({ do: 'set-height', target, height })}
      />
    </div>
  );
}

function Forces({ situation, who }: EditProps): ReactElement {
  const { id: target, name } = who;
  const [feet, setFeet] = useState(heightOf(who) > 0 ? heightOf(who) : 10);
  function force(pull: boolean): void {
    const choice: Choice = {
      label: `${pull ? 'Pull' : 'Push'} ${name} ${feet} ft ${pull ? 'toward' : 'away from'}`,
      wants: situation.scene.mapless ? 'creature' : 'square',
      command: (from: Target): GameCommand => ({ do: 'force-move', target, from, feet, pull }),
    };
    useBattle.setState({ editing: undefined, tool: { is: 'choosing', choice } });
  }
  return (
    <div className="row">
      <Figure label="Feet" value={feet} min={5} max={500} onChange={setFeet} />
      <CommandButton situation={situation} className="grow" command={{ do: 'fall', target, feet }}>
        Fall
      </CommandButton>
      <Button className="grow" onClick={() => force(false)}>
        Push
      </Button>
      <Button className="grow" onClick={() => force(true)}>
        Pull
      </Button>
    </div>
  );
}

export function PlaceTab({ situation, who }: EditProps): ReactElement {
  const { id: target, name, side } = who.now;
  return (
    <>
      <div className="row">
        <DraftField
          label="Name"
          hideLabel
          className="grow"
          value={name}
          onCommit={(typed) => order({ do: 'edit-creature', target, name: typed })}
        />
        <Select
          label="Side"
          hideLabel
          value={side}
          options={titled(SIDES)}
          onChange={(chosen) => order({ do: 'edit-creature', target, side: chosen })}
        />
      </div>
      {!isVehicle(who) && <PortraitButton who={who} />}
      {!situation.scene.mapless && <Position {...{ situation, who }} />}
      <Forces {...{ situation, who }} />
      {!isVehicle(who) && (
        <div className="row spread">
          <Toggle on={has(who, 'without-air')} onChange={(without) => order({ do: 'set-air', target, air: !without })}>
            No air
          </Toggle>
          {lacksAir(who) && (
            <NumberField
              label="Rounds of breath"
              className="figure"
              value={breathLeft(who)}
              min={0}
              max={1000}
              onCommit={(rounds) => order({ do: 'set-air', target, rounds })}
            />
          )}
        </div>
      )}
    </>
  );
}
