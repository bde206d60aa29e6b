import type { Point, Side, Square } from '@setpiece/shared';
import { type ReactElement, useMemo } from 'react';
import { boldness, Drawing, type Paint } from '../canvas/Drawing.tsx';
import {
  about,
  COLOURS,
  cased,
  circle,
  faded,
  fill,
  inUnits,
  middleOf,
  polyline,
  rounded,
  SQUARE,
  solid,
  stroke,
} from '../canvas/pen.ts';
import { Label, TONES, type Tone } from './Label.tsx';
import { regionOf } from './region.ts';

export function Reach({ squares }: { squares: readonly Square[] }): ReactElement {
  const { area, border } = useMemo(() => regionOf(squares), [squares]);
  const paint: Paint = (pen, view) => {
    fill(pen, area, faded(TONES.move, 0.11));
    pen.lineCap = 'square';
    stroke(pen, border, TONES.move, 1.8 * boldness(view));
  };
  return <Drawing paint={paint} />;
}

export interface RouteProps {
  /** Points of the map, so the middle of square [3, 2] is [3.5, 2.5]. */
  points: readonly Point[];
  label?: string;
  tone: 'move' | 'dive' | 'refused' | 'risky';
}

export function Route({ points, label, tone }: RouteProps): ReactElement | null {
  const end = points.at(-1);
  if (!end) return null;
  const paint: Paint = (pen, view) => {
    const bold = boldness(view);
    pen.lineCap = 'round';
    pen.lineJoin = 'round';
    cased(pen, polyline(points.map(inUnits)), TONES[tone], 3 * bold, [6 * bold, 8 * bold]);
    const mark = (): void => {
      if (tone === 'refused') cased(pen, new Path2D('M-6-6l12 12M6-6l-12 12'), TONES[tone], 3);
      else solid(pen, circle([0, 0], 5.5), TONES[tone]);
    };
    about(pen, inUnits(end), mark, { scale: bold });
  };
  return (
    <>
      <Drawing paint={paint} />
      {label && <Label at={[end[0], end[1] - 0.5]} lift={10} text={label} tone={tone} />}
    </>
  );
}

/** Each side's mark has its token's shape and its own half of the square, so a square can be safe for both. */
const SAFE_MARKS: Record<Side, string> = {
  heroes: 'M-10.5 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0z',
  foes: 'M6-6l6 6-6 6-6-6z',
};

export function SafeSquares({ squares, side }: { squares: readonly Square[]; side: Side }): ReactElement {
  const { tiles, marks } = useMemo(() => {
    const paths = { tiles: new Path2D(), marks: new Path2D() };
    for (const square of squares) {
      const place = new DOMMatrix().translate(...middleOf(square));
      paths.tiles.addPath(rounded(-20, -20, 40, 40, 5), place);
      paths.marks.addPath(new Path2D(SAFE_MARKS[side]), place);
    }
    return paths;
  }, [squares, side]);
  const paint: Paint = (pen, view) => {
    fill(pen, tiles, faded(COLOURS.safe, 0.2));
    stroke(pen, tiles, COLOURS.safe, 1.5 * boldness(view));
    fill(pen, marks, COLOURS.safe);
  };
  return <Drawing paint={paint} />;
}

export function SquareMark({ at, span = 1, tone }: { at: Square; span?: number; tone: Tone }): ReactElement {
  const paint: Paint = (pen, view) => {
    const [x, y] = inUnits(at);
    const mark = rounded(x + 2, y + 2, span * SQUARE - 4, span * SQUARE - 4, 5);
    fill(pen, mark, faded(TONES[tone], 0.13));
    stroke(pen, mark, faded(TONES[tone], 0.85), 1.6 * boldness(view));
  };
  return <Drawing paint={paint} />;
}
