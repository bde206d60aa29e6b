import {
  buildTerrain,
  exploredIn,
  fogModeOf,
  inScene,
  type Layout,
  regionOf,
  type Scene,
  type Sheet,
  type Size,
  type State,
  spanOfSize,
  withDoors,
} from '@setpiece/shared';
import { type ReactElement, type ReactNode, useMemo } from 'react';
import { useScene, useView } from '../connection/index.ts';
import { fogPainter } from '../fog/paint.ts';
import { Drawing } from '../map/canvas/Drawing.tsx';
import { tiled } from '../map/canvas/tiles.ts';
import { Scenery } from '../map/scenery/Scenery.tsx';
import { MapStage } from '../map/stage/MapStage.tsx';
import { Token } from '../map/tokens/Token.tsx';
import { battleInsets } from './insets.ts';

function statedSize(sheet: Sheet | undefined): Size {
  if (sheet?.is === 'vehicle') return sheet.block.size;
  return sheet?.is === 'glimpse' ? sheet.size : 'medium';
}

function ToldFog({ view, scene }: { view: State; scene: Scene }): ReactNode {
  const told = view.fogs[scene.id]?.inSight;
  const inSight = told && regionOf(scene, told);
  const explored = fogModeOf(scene) === 'off' ? inSight : exploredIn(view, scene);
  const paint = useMemo(
    () => inSight && explored && tiled(fogPainter(scene, { explored, inSight }, undefined)),
    [scene, explored, inSight],
  );
  return paint && <Drawing paint={paint} />;
}

function PlainMap({ view, scene, layout }: { view: State; scene: Scene; layout: Layout }): ReactElement {
  const { walls, props, doors } = useMemo(() => {
    const gaps = inScene(view.breaches, scene.id);
    return withDoors(buildTerrain(layout, gaps), inScene(view.doors, scene.id), gaps);
  }, [layout, view.breaches, view.doors, scene.id]);
  return (
    <MapStage scene={scene} insets={battleInsets()} cursor="progress" busy onInput={() => {}} grabs={() => false}>
      <Scenery {...{ scene, layout, walls, props, doors }}>
        <ToldFog view={view} scene={scene} />
      </Scenery>
      {inScene(view.creatures, scene.id).map(
        ({ id, at, name, side, icon, status, aboard }) =>
          !aboard && (
            <Token key={id} {...{ at, name, side, icon, status }} span={spanOfSize(statedSize(view.sheets[id]))} />
          ),
      )}
    </MapStage>
  );
}

/** The map as a player's view states it, to pan and zoom while the rules arrive. It must import none of them. */
export function FirstSight(): ReactElement {
  const [view, scene] = [useView(), useScene()];
  const layout = view.layouts[scene.id];
  return (
    <>
      {layout && !scene.mapless && <PlainMap {...{ view, scene, layout }} />}
      <p className="panel caps soft first-sight-note" role="status">
        Loading the rules…
      </p>
    </>
  );
}
