import type { Box, Light, Pieces, Point } from '@setpiece/shared';
import { boundsOfBox, boundsOfSegment, near } from '../../map/canvas/bounds.ts';
import { boldness, type View } from '../../map/canvas/Drawing.tsx';
import {
  about,
  COLOURS,
  circle,
  faded,
  fill,
  inUnits,
  type Pen,
  polyline,
  SQUARE,
  segmentsPath,
  solid,
  stroke,
} from '../../map/canvas/pen.ts';
import { boxOfText, drawDrawings } from '../../map/scenery/Drawings.tsx';
import { drawDoors } from '../../map/scenery/doors.ts';
import { areaPath, drawPatches } from '../../map/scenery/floors.ts';
import { drawProps } from '../../map/scenery/props.ts';
import { drawWalls } from '../../map/scenery/walls.ts';

const RAYS = 'M0-8v2M0 6v2M-8 0h2M6 0h2M-5.7-5.7l1.4 1.4M4.3 4.3l1.4 1.4M5.7-5.7l-1.4 1.4M-4.3 4.3l-1.4 1.4';

export function drawBulb(pen: Pen, view: View, { at, colour = COLOURS.lamp }: Light): void {
  const bulb = (): void => {
    fill(pen, circle([0, 0], 11), faded(COLOURS.ink, 0.85));
    fill(pen, circle([0, 0], 3.6), colour);
    stroke(pen, new Path2D(RAYS), colour, 1.5);
  };
  about(pen, inUnits(at), bulb, { scale: boldness(view) });
}

function drawRange(pen: Pen, view: View, { at, range, colour = COLOURS.lamp }: Light): void {
  const bold = boldness(view);
  stroke(pen, circle(inUnits(at), (range * SQUARE) / 2), faded(colour, 0.7), 1.5 * bold);
  stroke(pen, circle(inUnits(at), range * SQUARE), faded(colour, 0.7), 1.5 * bold, [6 * bold, 6 * bold]);
}

/** Pieces as they will look, apart from any scene. */
export function drawPieces(pen: Pen, view: View, { floors, props, doors, walls, drawings, lights }: Pieces): void {
  drawPatches(pen, view, floors);
  drawProps(pen, view, props);
  drawWalls(pen, view, walls);
  drawDoors(pen, view, doors);
  drawDrawings(pen, drawings);
  for (const light of lights) {
    drawRange(pen, view, light);
    drawBulb(pen, view, light);
  }
}

export function drawBoxes(pen: Pen, view: View, boxes: readonly Box[], colour: string, wash = 0.12): void {
  const path = new Path2D();
  for (const box of boxes) path.addPath(areaPath(boundsOfBox(box)));
  fill(pen, path, faded(colour, wash));
  stroke(pen, path, colour, 1.5 * boldness(view));
}

export function drawHighlight(
  pen: Pen,
  view: View,
  { walls, doors, props, floors, lights, drawings }: Pieces,
  colour: string,
): void {
  const bold = boldness(view);
  const lines = segmentsPath([...walls, ...doors].filter((segment) => near(boundsOfSegment(segment), view.bounds, 1)));
  for (const drawing of drawings) if (drawing.is === 'stroke') lines.addPath(polyline(drawing.points.map(inUnits)));
  for (const { at } of lights) lines.addPath(circle(inUnits(at), 13 * bold));
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
  stroke(pen, lines, faded(colour, 0.28), 12 + 6 * bold);
  stroke(pen, lines, colour, 2 * bold);
  drawBoxes(pen, view, floors, colour, 0.04);
  drawBoxes(pen, view, [...props, ...drawings.filter((drawing) => drawing.is === 'text').map(boxOfText)], colour);
  for (const light of lights) drawRange(pen, view, light);
}

export function drawHandles(pen: Pen, view: View, points: readonly Point[]): void {
  for (const point of points) solid(pen, circle(inUnits(point), 5 / view.zoom), COLOURS.act, 1.5 / view.zoom);
}
