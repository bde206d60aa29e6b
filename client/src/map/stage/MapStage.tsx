import type { Scene } from '@setpiece/shared';
import type Konva from 'konva';
import { type ReactElement, type ReactNode, useEffect, useLayoutEffect, useRef } from 'react';
import { Group, Layer, Stage } from 'react-konva/lib/ReactKonvaCore.js';
import { useIconPaths } from '../../icons/paths.ts';
import { SQUARE } from '../canvas/pen.ts';
import { useFontArrivals, watchFonts } from '../canvas/sprite.ts';
import { Captions } from './Captions.tsx';
import { type Camera, useCamera } from './camera.ts';
import type { Insets } from './framing.ts';
import { type GestureHandlers, useGestures } from './use-gestures.ts';
import './map-stage.css';

export interface MapStageProps extends GestureHandlers {
  scene: Pick<Scene, 'id' | 'name' | 'columns' | 'rows'>;
  insets: Insets;
  /** A CSS cursor, for the tool in hand. */
  cursor?: string;
  /** Shows wherever the canvas is left bare. */
  backdrop?: ReactNode;
  /** It can be looked at, and not yet played on. */
  busy?: boolean;
  /** Drawn in order, the last on top. Name plates and labels are drawn over them all. */
  children: ReactNode;
}

/** Fills the window. All is on one canvas: without a GPU, each further one costs a copy of the screen every frame. */
export function MapStage({
  scene,
  insets,
  cursor = 'default',
  backdrop,
  busy,
  children,
  ...handlers
}: MapStageProps): ReactElement {
  const container = useRef<HTMLDivElement>(null);
  const stage = useRef<Konva.Stage>(null);
  const { id, columns, rows } = scene;
  const { top, right, bottom, left } = insets;

  useGestures(container, handlers);
  useEffect(watchFonts, []);
  useEffect(() => useFontArrivals.subscribe(() => stage.current?.batchDraw()), []);
  useEffect(() => useIconPaths.subscribe(() => stage.current?.batchDraw()), []);

  useLayoutEffect(() => {
    const follow = ({ x, y, square, viewport: [width, height] }: Camera): void => {
      // Whole device pixels keep the cached tiles and what is drawn over them in step.
      const snapped = (value: number): number => Math.round(value * devicePixelRatio) / devicePixelRatio;
      const zoom = square / SQUARE;
      stage.current?.setAttrs({ x: snapped(x), y: snapped(y), scaleX: zoom, scaleY: zoom, width, height }).batchDraw();
      if (container.current) Object.assign(container.current.dataset, { x, y, square });
    };
    const measure = (): void => {
      const { viewport: was, moved, fit } = useCamera.getState();
      const viewport = [Math.max(window.innerWidth, 1), Math.max(window.innerHeight, 1)] as const;
      useCamera.setState({ viewport });
      if (!moved && String(was) !== String(viewport)) fit();
    };
    const unfollow = useCamera.subscribe(follow);
    measure();
    window.addEventListener('resize', measure);
    return () => {
      unfollow();
      window.removeEventListener('resize', measure);
    };
  }, []);

  useLayoutEffect(() => useCamera.setState({ insets: { top, right, bottom, left } }), [top, right, bottom, left]);

  // Play and the editor each have a stage, and the camera stays put from one to the other.
  useLayoutEffect(() => {
    const { scene: framed, extent, fit } = useCamera.getState();
    if (framed === id && extent[0] === columns && extent[1] === rows) return;
    useCamera.setState({ scene: id, extent: [columns, rows] });
    fit();
  }, [id, columns, rows]);

  return (
    <div
      ref={container}
      className="map-stage"
      style={{ cursor: `var(--grip, ${cursor})` }}
      data-testid={busy ? 'first-sight' : 'map'}
      aria-busy={busy}
      role="img"
      aria-label={`Map of ${scene.name}`}
    >
      {backdrop}
      <Stage ref={stage} listening={false}>
        <Layer listening={false}>
          <Captions>{children}</Captions>
        </Layer>
      </Stage>
    </div>
  );
}

/** Keeps its children at one depth: under the tokens when it stands before them, over them when after. */
export function MapLayer({ children }: { children?: ReactNode }): ReactElement {
  return <Group listening={false}>{children}</Group>;
}
