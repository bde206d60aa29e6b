import type { Point } from '@setpiece/shared';
import type Konva from 'konva';
import { createContext, type ReactElement, type ReactNode, use, useLayoutEffect, useMemo, useRef } from 'react';
import { boundsAround, near } from '../canvas/bounds.ts';
import { Drawing, type Paint } from '../canvas/Drawing.tsx';
import { SQUARE } from '../canvas/pen.ts';
import type { Sprite } from '../canvas/sprite.ts';
import { layOutCaptions } from './caption-layout.ts';

/** Words on the map. They keep their size on the screen at any zoom. Places are in units. */
export type Caption =
  | { is: 'plate'; sprite: Sprite; centre: () => Point; radius: number; important: boolean }
  | { is: 'label'; sprite: Sprite; at: Point /** In pixels. */; lift: number };

/** Further out than this, plates would bury the map, so only the important ones show. */
const LEAST_ZOOM_FOR_PLATES = 0.42;

/** In pixels. Every plate gives way to every other, so those this far off the screen are left out. */
const MARGIN = 600;

const Board = createContext<((caption: Caption) => () => void) | undefined>(undefined);

/** Shows a caption over everything else, wherever its owner stands in the drawing order. */
export function useCaption(caption: Caption | undefined): void {
  const post = use(Board);
  useLayoutEffect(() => caption && post?.(caption), [post, caption]);
}

const paintCaptions =
  (captions: ReadonlySet<Caption>): Paint =>
  (pen, { zoom, bounds }) => {
    const isNear = ([x, y]: Point): boolean =>
      near(bounds, boundsAround([x / SQUARE, y / SQUARE], MARGIN / zoom / SQUARE));
    const sizeOf = ({ size: [width, height] }: Sprite): Point => [width / zoom, height / zoom];
    const plates = [...captions]
      .filter((caption) => caption.is === 'plate')
      .filter(({ important, centre }) => (important || zoom >= LEAST_ZOOM_FOR_PLATES) && isNear(centre()))
      .map(({ sprite, centre, radius }) => ({ sprite, centre: centre(), radius, size: sizeOf(sprite) }))
      // By place and not by the order of posting, or plates would swap about whenever one changed.
      .sort((a, b) => a.centre[1] - b.centre[1] || a.centre[0] - b.centre[0]);
    const labels = [...captions]
      .filter((caption) => caption.is === 'label')
      .map(({ sprite, at: [x, y], lift }) => ({ sprite, centre: [x, y - lift / zoom] as const, size: sizeOf(sprite) }));
    const shown = [...plates, ...labels];
    for (const [index, place] of layOutCaptions(plates, labels).entries()) {
      shown[index]?.sprite.stamp(pen, place, 1 / zoom);
    }
  };

export function Captions({ children }: { children: ReactNode }): ReactElement {
  const node = useRef<Konva.Shape>(null);
  const { paint, post } = useMemo(() => {
    const captions = new Set<Caption>();
    const redraw = (): void => void node.current?.getLayer()?.batchDraw();
    return {
      paint: paintCaptions(captions),
      post: (caption: Caption) => {
        captions.add(caption);
        redraw();
        return () => {
          captions.delete(caption);
          redraw();
        };
      },
    };
  }, []);
  return (
    <Board value={post}>
      {children}
      <Drawing ref={node} paint={paint} />
    </Board>
  );
}
