import { type Scene, squareNumbered } from '@setpiece/shared';
import type { ReactNode } from 'react';
import { Drawing } from '../map/canvas/Drawing.tsx';
import { COLOURS, faded, fill, inUnits, SQUARE } from '../map/canvas/pen.ts';
import { isBrush, swept, useFogTool } from './tool.ts';

function squaresPath(scene: Scene, squares: Iterable<number>): Path2D {
  const path = new Path2D();
  for (const square of squares) path.rect(...inUnits(squareNumbered(square, scene)), SQUARE, SQUARE);
  return path;
}

/** The brush, and the stroke that it has made so far. */
export function BrushMark({ scene }: { scene: Scene }): ReactNode {
  const { tool, at, width, stroke } = useFogTool();
  if (!at || !isBrush(tool)) return undefined;
  const path = squaresPath(scene, new Set([...stroke, ...swept(scene, at, at, width)]));
  return <Drawing paint={(pen) => fill(pen, path, faded(tool === 'uncover' ? COLOURS.act : COLOURS.foes, 0.3))} />;
}
