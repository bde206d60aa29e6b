import type { Point } from '@setpiece/shared';
import { clsx } from 'clsx';
import { type CSSProperties, type ReactElement, type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { useScreenPoint } from '../../map/index.ts';

interface BesideProps {
  at: Point;
  awayFrom: Point;
  /** How many squares to keep clear around the point. */
  clearance: number;
  /** Until then it follows the pointer, and must not catch it. */
  fixed: boolean;
  children: ReactNode;
}

const WIDTH = 292;
const MARGIN = { top: 104, bottom: 176, left: 76, right: 12 };

/** A card beside a point of the map, on the far side from the attacker if there is room, so that it hides no line of fire. */
export function Beside({ at, awayFrom, clearance, fixed, children }: BesideProps): ReactElement {
  const { x, y, square } = useScreenPoint(at);
  const card = useRef<HTMLElement>(null);
  const [height, setHeight] = useState(320);
  useLayoutEffect(() => setHeight(card.current?.offsetHeight ?? 0));

  const [right, left] = [x + clearance * square, x - clearance * square - WIDTH];
  const farthest = window.innerWidth - MARGIN.right - WIDTH;
  const goesRight = at[0] >= awayFrom[0] ? right <= farthest || left < MARGIN.left : left < MARGIN.left;
  const top = Math.max(MARGIN.top, Math.min(y - height * 0.7, window.innerHeight - MARGIN.bottom - height));
  const place = {
    '--left': `${Math.max(MARGIN.left, Math.min(farthest, goesRight ? right : left))}px`,
    '--top': `${top}px`,
    '--width': `${WIDTH}px`,
  };
  return (
    <section
      ref={card}
      aria-label="Preview"
      className={clsx('panel panel-urgent aim-card', !fixed && 'aim-card-loose')}
      style={place as CSSProperties}
    >
      {children}
    </section>
  );
}
