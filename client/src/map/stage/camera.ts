import type { Point } from '@setpiece/shared';
import { create } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import { glide } from '../canvas/motion.ts';
import { SQUARE } from '../canvas/pen.ts';
import {
  centred,
  type Frame,
  fitted,
  type Insets,
  keptInSight,
  middleOfOpening,
  type Placement,
  revealing,
  toScreen,
  zoomed,
} from './framing.ts';

export interface Camera extends Placement, Frame {
  /** The id of the scene that it frames. */
  scene?: string;
  /** While it is, cached drawings are stretched and not painted again. */
  zooming: boolean;
  /** Until someone moves it, the camera keeps the scene fitted as the window changes. */
  moved: boolean;
  fit: () => void;
  panBy: (pixels: Point) => void;
  /** About a place on the screen, or else the middle of what the panels leave free. */
  zoomBy: (factor: number, pivot?: Point) => void;
  centreOn: (point: Point) => void;
  /** Pans only if the point is off the screen or under a panel. `covered` is for a panel that is there just now. */
  reveal: (point: Point, covered?: Partial<Insets>) => void;
}

const ZOOM_SETTLES_MILLISECONDS = 140;

export const useCamera = create<Camera>((set, get) => {
  let stopGliding: (() => void) | undefined;
  let settling: ReturnType<typeof setTimeout> | undefined;

  function moveTo(placement: Placement, zooming = get().zooming): void {
    stopGliding?.();
    set({ ...keptInSight(get(), placement), moved: true, zooming });
  }

  function glideTo(to: Placement): void {
    const { x, y } = get();
    if (to.x === x && to.y === y) return;
    stopGliding?.();
    stopGliding = glide((share) => set({ x: x + (to.x - x) * share, y: y + (to.y - y) * share, moved: true }));
  }

  return {
    x: 0,
    y: 0,
    square: SQUARE,
    viewport: [1, 1],
    insets: { top: 0, right: 0, bottom: 0, left: 0 },
    extent: [1, 1],
    zooming: false,
    moved: false,
    fit: () => {
      stopGliding?.();
      set({ ...fitted(get()), moved: false });
    },
    panBy: ([right, down]) => moveTo({ x: get().x + right, y: get().y + down, square: get().square }),
    zoomBy: (factor, pivot = middleOfOpening(get())) => {
      moveTo(zoomed(get(), get(), factor, pivot), true);
      clearTimeout(settling);
      settling = setTimeout(() => set({ zooming: false }), ZOOM_SETTLES_MILLISECONDS);
    },
    centreOn: (point) => glideTo(centred(get(), get().square, point)),
    reveal: (point, covered) => glideTo(revealing({ ...get(), insets: { ...get().insets, ...covered } }, get(), point)),
  };
});

/** Where a point of the map is in the window. The component renders again as the camera moves, so keep it small. */
export function useScreenPoint(point: Point): Placement {
  return useCamera(
    useShallow((camera) => {
      const [x, y] = toScreen(camera, point);
      return { x, y, square: camera.square };
    }),
  );
}
