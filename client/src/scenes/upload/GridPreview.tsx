import type { Picture, Point, TrialGrid } from '@setpiece/shared';
import { useGesture } from '@use-gesture/react';
import { Maximize, ZoomIn, ZoomOut } from 'lucide-react';
import { type ReactElement, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { type Bounds, boundsOfBox, clamp, common } from '../../map/canvas/bounds.ts';
import {
  COLOURS,
  cased,
  circle,
  faded,
  inUnits,
  type Pen,
  type Segment,
  SQUARE,
  segmentsPath,
  stroke,
} from '../../map/canvas/pen.ts';
import { useMosaic } from '../../map/picture/use-mosaic.ts';
import { boundsOnScreen, type Placement, toMap } from '../../map/stage/framing.ts';
import { IconButton } from '../../ui/index.ts';

interface GridPreviewProps {
  picture: Picture;
  grid: TrialGrid;
  marks: readonly Point[];
  onMark: (at: Point) => void;
}

/** How large one of the picture's pixels may be shown. */
const LARGEST_PIXEL = 8;
const ZOOM = { button: 1.8, wheel: 0.002 };
/** In pixels. Closer lines would hide the picture. */
const CLOSEST_LINES = 4;

const everyTile = (): boolean => true;

function fittedIn([width, height]: Point, { at, size }: Picture): Placement {
  const square = Math.min(width / size[0], height / size[1]);
  return { square, x: width / 2 - (at[0] + size[0] / 2) * square, y: height / 2 - (at[1] + size[1] / 2) * square };
}

function linesOf({ cell, crossing }: TrialGrid, { left, top, right, bottom }: Bounds): Segment[] {
  const between = (start: number, end: number, through: number): number[] => {
    const first = Math.ceil((start - through) / cell - 1e-6);
    const length = Math.floor((end - through) / cell + 1e-6) - first + 1;
    return Array.from({ length }, (_, index) => through + (first + index) * cell);
  };
  return [
    ...between(left, right, crossing[0]).map((x): Segment => ({ from: [x, top], to: [x, bottom] })),
    ...between(top, bottom, crossing[1]).map((y): Segment => ({ from: [left, y], to: [right, y] })),
  ];
}

/** `pixel` is one of the screen's, in units. */
function drawOver(pen: Pen, lines: Segment[], marks: readonly Point[], pixel: number): void {
  stroke(pen, segmentsPath(lines), faded(COLOURS.ink, 0.3), 2.5 * pixel);
  stroke(pen, segmentsPath(lines), faded(COLOURS.act, 0.85), pixel);
  for (const mark of marks) {
    pen.save();
    pen.translate(...inUnits(mark));
    pen.scale(pixel, pixel);
    cased(pen, circle([0, 0], 11), COLOURS.heroes, 2);
    cased(pen, new Path2D('M-17 0h13M4 0h13M0-17v13M0 4v13'), COLOURS.heroes, 1.5);
    pen.restore();
  }
}

/** The picture under a trial grid. Dragging pans, the wheel or a pinch zooms, and a click marks a crossing. */
export function GridPreview({ picture, grid, marks, onMark }: GridPreviewProps): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [viewport, setViewport] = useState<Point>([1, 1]);
  const [moved, setMoved] = useState<Placement>();
  const held = useMosaic(picture);
  const fitted = fittedIn(viewport, picture);
  const { x, y, square } = moved ?? fitted;

  useLayoutEffect(() => {
    const observer = new ResizeObserver(
      ([entry]) => entry && setViewport([entry.contentRect.width, entry.contentRect.height]),
    );
    if (canvas.current) observer.observe(canvas.current);
    return () => observer.disconnect();
  }, []);

  useEffect(() => {
    const pen = canvas.current?.getContext('2d');
    if (!pen) return;
    const ratio = devicePixelRatio;
    const bounds = boundsOnScreen({ x, y, square }, viewport);
    Object.assign(pen.canvas, { width: viewport[0] * ratio, height: viewport[1] * ratio });
    const scale = (square * ratio) / SQUARE;
    pen.setTransform(scale, 0, 0, scale, Math.round(x * ratio), Math.round(y * ratio));
    held.mosaic?.lookAt(picture, bounds, square * ratio, everyTile);
    held.mosaic?.paint(pen, picture, bounds);
    const lines = grid.cell * square < CLOSEST_LINES ? [] : linesOf(grid, common(bounds, boundsOfBox(picture)));
    drawOver(pen, lines, marks, SQUARE / square);
  }, [held, picture, grid, marks, viewport, x, y, square]);

  const within = ([left, top]: Point): Point => {
    const frame = canvas.current?.getBoundingClientRect();
    return [left - (frame?.left ?? 0), top - (frame?.top ?? 0)];
  };
  const zoomBy = (factor: number, pivot: Point = [viewport[0] / 2, viewport[1] / 2]): void =>
    setMoved((from = fitted) => {
      const largest = Math.max(fitted.square, (picture.pixels[0] / picture.size[0]) * LARGEST_PIXEL);
      const next = clamp(from.square * factor, fitted.square, largest);
      const [across, down] = toMap(from, pivot);
      return next === fitted.square
        ? undefined
        : { x: pivot[0] - across * next, y: pivot[1] - down * next, square: next };
    });

  useGesture(
    {
      onDrag: ({ tap, xy, delta, pinching }) => {
        if (tap) onMark(toMap({ x, y, square }, within(xy)));
        else if (!pinching) setMoved((from = fitted) => ({ ...from, x: from.x + delta[0], y: from.y + delta[1] }));
      },
      onPinch: ({ origin, movement: [scale], memo = 1 }) => {
        zoomBy(scale / memo, within(origin));
        return scale;
      },
      onWheel: ({ event, last, delta }) => {
        if (last) return;
        event.preventDefault();
        zoomBy(Math.exp(-delta[1] * ZOOM.wheel), within([event.clientX, event.clientY]));
      },
    },
    {
      target: canvas,
      eventOptions: { passive: false },
      drag: { filterTaps: true, pointer: { keys: false } },
      pinch: { pinchOnWheel: false },
    },
  );

  return (
    <div className="grid-view">
      <canvas ref={canvas} role="img" aria-label="The grid over the picture" />
      <div className="panel row">
        <IconButton label="Zoom in" size="small" onClick={() => zoomBy(ZOOM.button)}>
          <ZoomIn />
        </IconButton>
        <IconButton label="Zoom out" size="small" onClick={() => zoomBy(1 / ZOOM.button)}>
          <ZoomOut />
        </IconButton>
        <IconButton label="Show the whole picture" size="small" onClick={() => setMoved(undefined)}>
          <Maximize />
        </IconButton>
      </div>
    </div>
  );
}
