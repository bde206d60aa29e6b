import type { Point } from '@setpiece/shared';
import { clsx } from 'clsx';
import {
  type CSSProperties,
  type ReactElement,
  type ReactNode,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { useCamera, useScreenPoint } from '../../map/index.ts';
import { isNarrow, isPhone } from '../../ui/screen.ts';
import { useRoom } from '../room.ts';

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
const MARGIN = { top: 104, bottom: 170, left: 76, right: 16 };
/** The right-hand column, with its gutters. */
const COLUMN = 338;
const GAP = 8;
/** A token's name reaches this far from its middle. */
const PLATE = 48;
/** Below the row of targets, and far enough in for a token's name. */
const NARROW_CLEARANCE = { top: 140, left: 36, right: 36 };

/** A card beside a point of the map, on the far side from the attacker if there is room, so that it hides no line of fire. */
export function Beside({ at, awayFrom, clearance, fixed, children }: BesideProps): ReactElement {
  const { x, y, square } = useScreenPoint(at);
  const card = useRef<HTMLElement>(null);
  const [height, setHeight] = useState(320);
  useLayoutEffect(() => setHeight(card.current?.offsetHeight ?? 0));

  // A narrow window has one place for the card, wherever the target is, so it is the map that makes room.
  const [across, down] = at;
  useEffect(() => {
    const box = fixed && height > 0 && isNarrow() && card.current?.getBoundingClientRect();
    if (!box) return;
    const covered = isPhone() ? { bottom: innerHeight - box.top + PLATE } : { right: innerWidth - box.left + PLATE };
    useCamera.getState().reveal([across, down], { ...NARROW_CLEARANCE, ...covered });
  }, [across, down, fixed, height]);

  // On the attacker's side it stands behind the attacker, if there is room for that.
  const attacker = x + (awayFrom[0] - at[0]) * square;
  const [nearRight, nearLeft] = [x + clearance * square, x - clearance * square - WIDTH];
  const [pastRight, pastLeft] = [Math.max(nearRight, attacker + square), Math.min(nearLeft, attacker - square - WIDTH)];
  const { log, side } = useRoom();
  const lowest = window.innerHeight - MARGIN.bottom - height;
  const lowestOverLog = Math.min(lowest, window.innerHeight - MARGIN.right - log - GAP - height);
  const mayEnterColumn = side === 0 && lowestOverLog >= MARGIN.top;
  const farthest = window.innerWidth - (mayEnterColumn ? MARGIN.right : COLUMN) - WIDTH;
  const right = pastRight <= farthest ? pastRight : nearRight;
  const left = pastLeft >= MARGIN.left ? pastLeft : nearLeft;
  const goesRight = at[0] >= awayFrom[0] ? right <= farthest || left < MARGIN.left : left < MARGIN.left;
  const edge = Math.max(MARGIN.left, Math.min(farthest, goesRight ? right : left));
  const isInColumn = edge + WIDTH > window.innerWidth - COLUMN;
  const top = Math.max(MARGIN.top, Math.min(y - height * 0.7, isInColumn ? lowestOverLog : lowest));
  const place = {
    '--left': `${edge}px`,
    '--top': `${top}px`,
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
