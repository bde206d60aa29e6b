import { fogModeOf, partyIn, type Scene, sightIn, type World } from '@setpiece/shared';
import { type ReactElement, type ReactNode, useMemo } from 'react';
import { Drawing } from '../map/canvas/Drawing.tsx';
import { tiled } from '../map/canvas/tiles.ts';
import { fogPainter } from './paint.ts';
import { isBrush, useFogTool } from './tool.ts';
import { veilOf, vistasOf } from './veil.ts';

interface FogProps {
  world: World;
  scene: Scene;
}

/** The GM sees through it, and less so with the brush in hand. */
const WASH = { resting: 0.42, painting: 0.7 };

function Fog({ world, scene, opacity }: FogProps & { opacity: number }): ReactElement {
  const { explored, inSight, lighting } = veilOf(world, scene);
  const bounded = sightIn(world, scene.id);
  // biome-ignore lint/correctness/useExhaustiveDependencies: `bounded` changes whenever the vistas do, and the world far more often.
  const paint = useMemo(
    () => tiled(fogPainter(scene, { explored, inSight, lighting }, vistasOf(world, scene), opacity)),
    [scene, explored, inSight, lighting?.bright, lighting?.dim, bounded, opacity],
  );
  return <Drawing paint={paint} />;
}

/** It lies on the floor. Walls and props stand above it, since a player has only those that the party has found. */
export function FogLayer({ world, scene, isGm }: FogProps & { isGm: boolean }): ReactNode {
  const isPainting = useFogTool(({ tool }) => isBrush(tool));
  const mode = fogModeOf(scene);
  const isClear = mode === 'off' && scene.visibility === 'good';
  const isPreparing = isGm && mode === 'sight' && !isPainting && partyIn(world, scene.id).length === 0;
  if (isClear || isPreparing) return undefined;
  return <Fog world={world} scene={scene} opacity={isGm ? WASH[isPainting ? 'painting' : 'resting'] : 1} />;
}
