import type Konva from 'konva';
import type { ReactElement, Ref } from 'react';
import { Shape } from 'react-konva/lib/ReactKonvaCore.js';
import { useCamera } from '../stage/camera.ts';
import { boundsOnScreen } from '../stage/framing.ts';
import type { Bounds } from './bounds.ts';
import { type Pen, SQUARE } from './pen.ts';

export interface View {
  /** What can be seen, in squares. */
  bounds: Bounds;
  /** Screen pixels to a unit. */
  zoom: number;
}

export type Paint = (pen: Pen, view: View) => void;

/** How much to enlarge a line or a mark, so that it does not vanish on a map seen from afar. */
export const boldness = ({ zoom }: View): number => Math.max(1, 0.75 / zoom);

function currentView(): View {
  const camera = useCamera.getState();
  return { zoom: camera.square / SQUARE, bounds: boundsOnScreen(camera, camera.viewport) };
}

/** A Konva node that paints itself, in units. */
export function Drawing({ paint, ref }: { paint: Paint; ref?: Ref<Konva.Shape> }): ReactElement {
  return <Shape ref={ref} listening={false} sceneFunc={(context) => paint(context._context, currentView())} />;
}
