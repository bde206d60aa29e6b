import { type Alteration, buildOf } from '@setpiece/shared';
import { RotateCw } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { send } from '../../connection/index.ts';
import { Button, Segmented, Select } from '../../ui/index.ts';
import { turn } from '../actions.ts';
import { setKit } from '../store.ts';
import type { Bench, ToolName } from '../tools/tool.ts';
import { ArmorField, LightControls, WallControls } from './controls.tsx';
import { Swatches } from './Swatches.tsx';
import { FLOOR_SWATCHES, GROUND_SWATCHES, INK_SWATCHES, OPENING_SWATCHES, PROP_SWATCHES } from './samples.ts';

const ROOM_FLOORS = [...FLOOR_SWATCHES, { value: 'none', label: 'None' }] as const;

const SPREADS = [
  { value: 'brush', label: 'Brush' },
  { value: 'rectangle', label: 'Rectangle' },
] as const;

const LIGHT_LEVELS = [
  { value: 'good', label: 'Bright' },
  { value: 'poor', label: 'Dim' },
  { value: 'none', label: 'Dark' },
] as const;

function Walls({ kit: { build } }: Pick<Bench, 'kit'>): ReactElement {
  const change = ({ material, cover = build.cover, av = build.av }: Alteration): void =>
    setKit({ build: material ? buildOf(material) : { ...build, cover, av } });
  return <WallControls build={build} onChange={change} />;
}

/** The choices that go with a tool. */
export function settingsOf(tool: ToolName, bench: Bench): ReactNode {
  const { kit, scene } = bench;
  switch (tool) {
    case 'select':
    case 'ruler':
      return undefined;
    case 'wall':
      return <Walls kit={kit} />;
    case 'room':
      return (
        <>
          <Walls kit={kit} />
          {!scene.picture && (
            <Select
              label="Its floor"
              options={ROOM_FLOORS}
              value={kit.roomFloor}
              onChange={(roomFloor) => setKit({ roomFloor })}
            />
          )}
        </>
      );
    case 'door':
      return (
        <>
          <Swatches
            label="Opening"
            swatches={OPENING_SWATCHES}
            chosen={kit.opening}
            onChoose={(opening) => setKit({ opening })}
          />
          {!kit.opening.endsWith('glass') && <ArmorField av={kit.doorAv} onChange={(doorAv) => setKit({ doorAv })} />}
        </>
      );
    case 'prop':
      return (
        <>
          <Swatches label="Prop" swatches={PROP_SWATCHES} chosen={kit.prop} onChoose={(prop) => setKit({ prop })} />
          <Button tooltip="A quarter turn (R)" onClick={() => turn(bench)}>
            <RotateCw />
            Turn
          </Button>
        </>
      );
    case 'floor':
      return (
        <Swatches label="Floor" swatches={FLOOR_SWATCHES} chosen={kit.floor} onChoose={(floor) => setKit({ floor })} />
      );
    case 'ground':
      return (
        <>
          <Swatches
            label="Ground"
            swatches={GROUND_SWATCHES}
            chosen={kit.ground}
            onChoose={(ground) => setKit({ ground })}
          />
          <Segmented
            label="Paint with"
            options={SPREADS}
            value={kit.spread}
            onChange={(spread) => setKit({ spread })}
          />
        </>
      );
    case 'light':
      return (
        <>
          <LightControls
            colour={kit.glow}
            range={kit.range}
            onChange={({ colour = kit.glow, range = kit.range }) => setKit({ glow: colour, range })}
          />
          <hr className="divider" />
          <Segmented
            label="Away from lights"
            options={LIGHT_LEVELS}
            value={scene.visibility}
            onChange={(visibility) => send({ do: 'edit-scene', scene: scene.id, visibility })}
          />
        </>
      );
    case 'pen':
    case 'text':
      return <Swatches label="Colour" swatches={INK_SWATCHES} chosen={kit.ink} onChoose={(ink) => setKit({ ink })} />;
  }
}
