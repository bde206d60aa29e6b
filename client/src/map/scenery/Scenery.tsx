import type { Door, Floor, Layout, Prop, Scene, Square, Wall } from '@setpiece/shared';
import { type ReactElement, type ReactNode, useCallback, useMemo } from 'react';
import { Group } from 'react-konva/lib/ReactKonvaCore.js';
import { type Bounds, boundsAround, boundsOfBox, near } from '../canvas/bounds.ts';
import { Drawing, type Paint } from '../canvas/Drawing.tsx';
import { tiled } from '../canvas/tiles.ts';
import { Label } from '../overlays/Label.tsx';
import { usePicture } from '../picture/use-picture.ts';
import { drawDoors } from './doors.ts';
import { drawFloors, drawPatches } from './floors.ts';
import { drawDifficult, drawGrid, drawSurround } from './grid.ts';
import { lampPainter, lightBlockers } from './lamps.ts';
import { drawProps } from './props.ts';
import { drawWalls, traceWalls } from './walls.ts';

/** The drawing is cached on the identity of these lists, so keep each the same while it has not changed. */
export interface SceneryProps {
  scene: Pick<Scene, 'id' | 'columns' | 'rows' | 'picture'>;
  layout: Omit<Layout, 'id'>;
  /** What is left of the layout's walls and props after blasts. */
  walls: readonly Wall[];
  props: readonly Prop[];
  doors: readonly Door[];
  /** The id of the door under the pointer. */
  highlighted?: string;
  /** The ground is left to the stage's backdrop. */
  floorless?: boolean;
  /** Painted on the floor, beneath the props, walls and doors. */
  children?: ReactNode;
}

const isDry = (floors: readonly Floor[], [x, y]: Square): boolean =>
  floors.findLast((floor) => near(boundsOfBox(floor), boundsAround([x + 0.5, y + 0.5], 0)))?.kind !== 'water';

const picturedGround =
  ({ floors, difficult }: Pick<Layout, 'floors' | 'difficult'>, scene: Bounds, drawPicture: Paint): Paint =>
  (pen, view) => {
    drawPicture(pen, view);
    drawPatches(pen, view, floors);
    // A dark line and a light one, so that one of them shows on any picture.
    drawGrid(pen, view, scene, '#0000003d');
    drawGrid(pen, view, scene, '#ffffff21', 1);
    drawDifficult(pen, view, difficult, false);
  };

const drawnGround =
  ({ floors, difficult }: Pick<Layout, 'floors' | 'difficult'>, scene: Bounds, drawLamps: Paint): Paint =>
  (pen, view) => {
    drawFloors(pen, view, floors, { columns: scene.right, rows: scene.bottom });
    // Water speaks for itself.
    drawDifficult(
      pen,
      view,
      difficult.filter((square) => isDry(floors, square)),
      true,
    );
    drawLamps(pen, view);
    drawGrid(pen, view, scene, '#ffffff14');
    drawSurround(pen, view, scene);
  };

export function Scenery({
  scene,
  layout,
  walls,
  props,
  doors,
  highlighted,
  floorless,
  children,
}: SceneryProps): ReactElement {
  const { columns, rows } = scene;
  const pictured = scene.picture !== undefined;
  const picture = usePicture(scene);
  const bounds = useMemo(() => boundsOfBox({ at: [0, 0], size: [columns, rows] }), [columns, rows]);

  // A picture has its light painted in, so a door that opens leaves its tiles alone.
  const lamps = useMemo(
    () => (pictured ? undefined : lampPainter(layout.lights, lightBlockers(walls, props, doors))),
    [pictured, layout.lights, walls, props, doors],
  );
  const ground = useMemo(
    () => tiled(lamps ? drawnGround(layout, bounds, lamps) : picturedGround(layout, bounds, picture.paint)),
    [layout, bounds, lamps, picture],
  );
  const standing = useMemo(
    () =>
      tiled((pen, view) => {
        pen.save();
        drawDoors(pen, view, doors);
        pen.restore();
        drawProps(pen, view, props);
        (pictured ? traceWalls : drawWalls)(pen, view, walls);
      }),
    [pictured, doors, props, walls],
  );
  const lit = useCallback<Paint>(
    (pen, view) =>
      drawDoors(
        pen,
        view,
        doors.filter(({ id }) => id === highlighted),
        highlighted,
      ),
    [doors, highlighted],
  );

  return (
    <Group>
      {!floorless && <Drawing paint={ground} />}
      <Group>{children}</Group>
      <Drawing paint={standing} />
      {highlighted !== undefined && <Drawing paint={lit} />}
      {picture.isFailing && (
        <Label at={[columns / 2, rows / 2]} text="Some of the map’s picture has not come. Trying again…" />
      )}
    </Group>
  );
}
