import { type Blueprint, pickedFrom, type Scene } from '@setpiece/shared';
import { type ReactElement, useMemo } from 'react';
import { along, boundsAround, near } from '../../map/canvas/bounds.ts';
import { Drawing, type Paint } from '../../map/canvas/Drawing.tsx';
import { COLOURS, cased, circle, faded, fill, inUnits, segmentsPath } from '../../map/canvas/pen.ts';
import { tiled } from '../../map/canvas/tiles.ts';
import { areaPath } from '../../map/scenery/floors.ts';
import { lampPainter, lightBlockers } from '../../map/scenery/lamps.ts';
import { gapsIn } from '../tools/gaps.ts';
import { handlesOf } from '../tools/hits.ts';
import type { Bench } from '../tools/tool.ts';
import { drawBulb, drawHandles, drawHighlight } from './paint.ts';

const GLOOM: Record<Scene['visibility'], number> = { good: 0, poor: 0.3, none: 0.55 };

/** The scene's darkness, and how far its lamps push it back. */
export function Gloom({ scene, blueprint }: { scene: Scene; blueprint: Blueprint }): ReactElement | undefined {
  const paint = useMemo(() => {
    const gloom = GLOOM[scene.visibility];
    if (gloom === 0) return undefined;
    const drawLamps = lampPainter(blueprint.lights, lightBlockers(blueprint.walls, blueprint.props, blueprint.doors));
    return tiled((pen, view) => {
      fill(pen, areaPath(view.bounds), faded(COLOURS.ink, gloom));
      drawLamps(pen, view);
    });
  }, [scene.visibility, blueprint]);
  return paint && <Drawing paint={paint} />;
}

/** What only the editor shows: lamps, gaps in the walls, and the selection. */
export function Fixtures({ blueprint, picked }: Pick<Bench, 'blueprint' | 'picked'>): ReactElement {
  const paint = useMemo((): Paint => {
    const [selected, handles] = [pickedFrom(blueprint, picked), handlesOf({ blueprint, picked })];
    return tiled((pen, view) => {
      for (const light of blueprint.lights) drawBulb(pen, view, light);
      drawHighlight(pen, view, selected, COLOURS.act);
      drawHandles(pen, view, handles);
      const gaps = gapsIn(blueprint).filter(({ from }) => near(boundsAround(from, 1 / view.zoom + 1), view.bounds));
      const rings = segmentsPath(gaps);
      for (const gap of gaps) rings.addPath(circle(inUnits(along(gap, 0.5)), 15 / view.zoom));
      cased(pen, rings, COLOURS.danger, 2 / view.zoom);
    });
  }, [blueprint, picked]);
  return <Drawing paint={paint} />;
}
