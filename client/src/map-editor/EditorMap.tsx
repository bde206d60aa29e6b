import { campaignOf, everyoneIn, helmOf, isVehicle, spaceOf, worldOf } from '@setpiece/shared';
import { type ReactElement, useMemo } from 'react';
import { Group } from 'react-konva/lib/ReactKonvaCore.js';
import { useView } from '../connection/index.ts';
import { type Insets, MapStage, Scenery, Token } from '../map/index.ts';
import { RulerMark } from '../map/overlays/RulerMark.tsx';
import { Drawings } from '../map/scenery/Drawings.tsx';
import { VehicleToken } from '../vehicles/VehicleToken.tsx';
import { Fixtures, Gloom } from './marks/Fixtures.tsx';
import { Preview } from './marks/Preview.tsx';
import { feed, useEditor } from './store.ts';
import type { Bench } from './tools/tool.ts';

/** Walls run along a map's very edges, so a fit here keeps all of it clear of the rail and the palette. */
const INSETS: Insets = { top: 84, right: 130, bottom: 150, left: 84 };

export function EditorMap({ bench: { scene, blueprint, picked } }: { bench: Bench }): ReactElement {
  const view = useView();
  const { tool, ruler } = useEditor();
  const { walls, props } = blueprint;
  const doors = useMemo(
    () => blueprint.doors.map((door) => ({ ...door, id: door.id ?? '', scene: scene.id })),
    [blueprint, scene.id],
  );
  return (
    <MapStage
      scene={scene}
      insets={INSETS}
      onInput={(input) => feed(scene, input)}
      grabs={() => tool !== 'text'}
      cursor={tool === 'select' ? 'default' : tool === 'text' ? 'text' : 'crosshair'}
    >
      <Scenery {...{ scene, walls, props, doors }} layout={blueprint}>
        <Gloom scene={scene} blueprint={blueprint} />
      </Scenery>
      <Drawings drawings={blueprint.drawings} />
      <Group opacity={0.6}>
        {everyoneIn(worldOf(view), scene.id, ({ aboard }) => !aboard).map((who) => {
          const { id, name, side, icon, at } = who.now;
          if (isVehicle(who)) return <VehicleToken key={id} vehicle={who} ghost={{ at, facing: helmOf(who).facing }} />;
          return <Token key={id} {...{ name, side, icon, at }} span={spaceOf(who).span} ghost />;
        })}
      </Group>
      <Fixtures blueprint={blueprint} picked={picked} />
      <Preview scene={scene} />
      {ruler && <RulerMark ruler={ruler} measure={campaignOf(view).options.measure} />}
    </MapStage>
  );
}
