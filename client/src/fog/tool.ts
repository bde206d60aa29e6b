import { numbersIn, type Point, type Scene } from '@setpiece/shared';
import { create } from 'zustand';

/** Two brushes, and two things to do to the door that is clicked. */
export type FogTool = 'uncover' | 'cover' | 'lock' | 'secret';

/** In squares. */
export const BRUSH_WIDTHS = [1, 3, 7] as const;

interface InHand {
  tool?: FogTool;
  width: number;
  /** Where the pointer is, and the squares of the stroke under way. */
  at?: Point;
  stroke: ReadonlySet<number>;
}

const NO_STROKE: ReadonlySet<number> = new Set();

export const useFogTool = create<InHand>(() => ({ width: 3, stroke: NO_STROKE }));

export const takeUpFogTool = (tool?: FogTool): void => useFogTool.setState({ tool, at: undefined, stroke: NO_STROKE });

/** The squares that the brush passes over, however far the pointer has jumped. */
export function swept(scene: Pick<Scene, 'columns' | 'rows'>, from: Point, to: Point, width: number): number[] {
  const steps = Math.max(1, Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1]) * 2));
  const reach = (width - 1) / 2;
  return Array.from({ length: steps + 1 }, (_, step) => {
    const along = (axis: 0 | 1): number => Math.floor(from[axis] + ((to[axis] - from[axis]) * step) / steps);
    return numbersIn([along(0) - reach, along(1) - reach, along(0) + reach + 1, along(1) + reach + 1], scene);
  }).flat();
}

export const isBrush = (tool: FogTool | undefined): boolean => tool === 'uncover' || tool === 'cover';
