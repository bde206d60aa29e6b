import {
  type Box,
  boxAround,
  boxOfPatch,
  extentOf,
  FEET_PER_SQUARE,
  type LayoutEdit,
  type Pieces,
  type Point,
  pickedFrom,
  piecesOf,
  shifted,
  withCornerMoved,
} from '@setpiece/shared';
import type { ReactElement } from 'react';
import { lengthOf } from '../../map/canvas/bounds.ts';
import { Drawing, type Paint } from '../../map/canvas/Drawing.tsx';
import { COLOURS } from '../../map/canvas/pen.ts';
import { Label } from '../../map/index.ts';
import { benchOf, useEditor, usePointer } from '../store.ts';
import { gapAt } from '../tools/gaps.ts';
import { welded } from '../tools/snap.ts';
import { foreseen } from '../tools/step.ts';
import type { Bench } from '../tools/tool.ts';
import { drawBoxes, drawHandles, drawHighlight, drawPieces } from './paint.ts';

const GROUND_COLOURS = { difficult: COLOURS.act, water: COLOURS.heroes, clear: COLOURS.text };

function ghostOf(edit: LayoutEdit | undefined, { blueprint }: Bench): Pieces {
  if (edit?.do === 'move-pieces') return shifted(pickedFrom(blueprint, edit.picked), edit.shift);
  if (edit?.do === 'move-corner') return withCornerMoved(pickedFrom(blueprint, edit.picked), edit.from, edit.to);
  return piecesOf(edit?.do === 'add-pieces' ? edit.pieces : {});
}

const feet = (squares: number): number => Math.round(squares * FEET_PER_SQUARE);

function sizeOf(ghost: Pieces): string | undefined {
  const [line, another] = [...ghost.walls, ...ghost.doors];
  if (ghost.lights[0]) return `${feet(ghost.lights[0].range)} ft`;
  if (line && !another) return `${feet(lengthOf(line))} ft`;
  const [width, height] = extentOf(ghost).size;
  return line || ghost.props[0] || ghost.floors[0] ? `${feet(width)} × ${feet(height)} ft` : undefined;
}

/** What the tool in hand would do where the pointer is. */
export function Preview({ scene }: Pick<Bench, 'scene'>): ReactElement | undefined {
  const { at } = usePointer();
  const { tool, gesture } = useEditor();
  if (!at) return undefined;
  const bench = benchOf(scene);
  const { edit, pick } = foreseen(tool, gesture, at, bench);
  const ghost = ghostOf(edit, bench);
  const marquee: Box[] = tool === 'select' && gesture.is === 'spanning' ? [boxAround([gesture.from, at])] : [];
  const corners: Point[] = tool === 'wall' || tool === 'room' ? [welded(at, bench)] : [];

  const paint: Paint = (pen, view) => {
    // The pointer is nearly always over some floor, so floors do not light up.
    if (pick) drawHighlight(pen, view, { ...pickedFrom(bench.blueprint, pick), floors: [] }, COLOURS.text);
    drawBoxes(pen, view, marquee, COLOURS.act, 0.06);
    if (edit?.do === 'paint-ground')
      drawBoxes(pen, view, edit.patches.map(boxOfPatch), GROUND_COLOURS[edit.ground], 0.25);
    pen.save();
    pen.globalAlpha = 0.8;
    drawPieces(pen, view, ghost);
    pen.restore();
    drawHandles(pen, view, corners);
  };
  const isOnGap = tool === 'select' && gesture.is === 'idle' && gapAt(at, bench);
  const caption = isOnGap
    ? 'Close the gap'
    : gesture.is === 'spanning' || gesture.is === 'chain'
      ? sizeOf(ghost)
      : undefined;
  return (
    <>
      <Drawing paint={paint} />
      {caption && <Label at={at} text={caption} tone="aim" lift={30} />}
    </>
  );
}
