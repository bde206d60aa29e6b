import {
  centreOf,
  FEET_PER_SQUARE,
  inScene,
  itemOfLoose,
  measureOf,
  sameSquare,
  spaceAt,
  terrainOf,
  type Zone,
  zoneHazard,
} from '@setpiece/shared';
import { type ReactElement, type ReactNode, useMemo } from 'react';
import { useTable } from '../connection/index.ts';
import { BrushMark } from '../fog/BrushMark.tsx';
import { FogLayer } from '../fog/FogLayer.tsx';
import { iconOfItem } from '../icons/index.ts';
import { Cloud, FieldOfFire, LootMark, type MapInput, MapLayer, MapStage, PingMark, Scenery } from '../map/index.ts';
import { RulerMark } from '../map/overlays/RulerMark.tsx';
import { Drawings } from '../map/scenery/Drawings.tsx';
import { PackSlot } from '../packs/PackSlot.tsx';
import { PerilMark } from '../perils/PerilMark.tsx';
import { Ghost } from '../tactics/Ghost.tsx';
import { onDemand } from '../ui/index.ts';
import { battleInsets } from './insets.ts';
import { HazardMark } from './marks/HazardMark.tsx';
import { GroundMarks, LineMarks } from './marks/Marks.tsx';
import { feed, useBattle, useTool } from './store.ts';
import { Tokens } from './Tokens.tsx';
import { spotAt } from './tools/spots.ts';
import { grabbable } from './tools/step.ts';
import type { Situation } from './tools/tool.ts';

const Passing = onDemand(async () => (await import('../effects/Passing.tsx')).Passing);

function Pings({ situation: { scene, world } }: { situation: Situation }): ReactNode {
  const pings = useTable((table) => table.pings);
  return pings
    .filter((ping) => ping.scene === scene.id && !ping.drag)
    .map(({ key, at, seat }) => <PingMark key={key} at={at} name={world.state.seats[seat]?.name ?? ''} />);
}

function ZoneMark({ situation, zone }: { situation: Situation; zone: Zone }): ReactElement {
  const { world } = situation;
  const hazard = useMemo(
    () => ({ ...zoneHazard(world, zone), name: world.content.features.get(zone.feature)?.name ?? '' }),
    [world, zone],
  );
  return <HazardMark situation={situation} hazard={hazard} />;
}

export function BattleMap({ situation }: { situation: Situation }): ReactElement | undefined {
  const { world, scene } = situation;
  const tool = useTool(situation);
  const door = useBattle(({ spot }) => spot?.door?.id);
  const layout = world.state.layouts[scene.id];
  if (!layout) return undefined;
  const { walls, props, doors } = terrainOf(world, scene.id);
  const areas = inScene(world.state.areas, scene.id);

  function onInput(input: MapInput): void {
    const [was, spot] = [useBattle.getState().spot, 'at' in input ? spotAt(situation, input.at) : undefined];
    const hasMoved = was && spot ? !sameSquare(was.square, spot.square) || was.door !== spot.door : was !== spot;
    if (hasMoved) useBattle.setState({ spot });
    const isPassing = input.is === 'hover' || input.is === 'drag' || input.is === 'leave';
    if (!isPassing || (hasMoved && tool.is === 'measuring')) feed(situation, input);
  }

  return (
    <MapStage
      scene={scene}
      insets={battleInsets()}
      onInput={onInput}
      backdrop={<PackSlot name="Backdrop" situation={situation} />}
      grabs={(at) => tool.is === 'measuring' || (tool.is === 'idle' && !!grabbable(situation, at))}
      cursor={tool.is !== 'idle' ? 'crosshair' : door ? 'pointer' : 'default'}
    >
      <Scenery
        {...{ scene, layout, walls, props, doors }}
        floorless={!!scene.road?.rolling}
        highlighted={tool.is === 'idle' ? door : undefined}
      >
        <FogLayer world={world} scene={scene} isGm={situation.seat.role === 'gm'} />
        {areas.map(
          (area) =>
            area.is === 'field-of-fire' && (
              <FieldOfFire key={area.id} outline={area.outline} label="Suppressive fire" detail={area.damage.dice} />
            ),
        )}
        {areas.map((area) => area.is === 'zone' && <ZoneMark key={area.id} situation={situation} zone={area} />)}
        <PackSlot name="Ground" situation={situation} />
        <GroundMarks situation={situation} tool={tool} />
      </Scenery>
      <Drawings drawings={layout.drawings} />
      <MapLayer>
        {inScene(world.state.loot, scene.id).map(({ id, at, gear }) => {
          const item = itemOfLoose(world, gear);
          return item && <LootMark key={id} at={at} icon={iconOfItem(item)} />;
        })}
        {inScene(world.state.devices, scene.id).map((device) => (
          <PerilMark key={device.id} device={device} />
        ))}
        <Ghost situation={situation} />
        <Passing situation={situation} />
        <LineMarks situation={situation} tool={tool} />
      </MapLayer>
      <Tokens situation={situation} tool={tool} />
      <MapLayer>
        {areas.map(
          (area) =>
            (area.is === 'smoke' || area.is === 'light') && (
              <Cloud
                key={area.id}
                kind={area.is}
                centre={centreOf(spaceAt(area.centre))}
                radius={area.radius / FEET_PER_SQUARE}
              />
            ),
        )}
        {tool.is === 'measuring' && tool.ruler && <RulerMark ruler={tool.ruler} measure={measureOf(world)} />}
        <BrushMark scene={scene} />
        <Pings situation={situation} />
      </MapLayer>
    </MapStage>
  );
}
