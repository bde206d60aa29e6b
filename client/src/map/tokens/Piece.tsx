import type { Id, Point, Square } from '@setpiece/shared';
import type Konva from 'konva';
import { type ReactElement, useCallback, useLayoutEffect, useMemo, useRef } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { along } from '../canvas/bounds.ts';
import { Drawing, type Paint } from '../canvas/Drawing.tsx';
import { animate, glide, prefersStillness } from '../canvas/motion.ts';
import { middleOf, SQUARE } from '../canvas/pen.ts';
import { type Sprite, useFontArrivals } from '../canvas/sprite.ts';
import { type Caption, useCaption } from '../stage/Captions.tsx';
import type { Appearance } from './body.ts';
import { nameOnPlate, plateSprite } from './plate.ts';
import { placeOn, takeWay, useShifts, walkMilliseconds } from './ways.ts';

/** The same object for as long as its entries are the same, so that a new render paints no new bitmap. */
export function useSteady<Value>(value: Value): Value {
  return useShallow((latest: Value) => latest)(value);
}

export interface Placing {
  /** Whose moves it follows step by step. */
  id?: Id;
  /** Its top left square. */
  at: Square;
  /** From 0 to 1. Without it, the plate has no bar. */
  health?: number;
  /** Follows the name on the plate. */
  note?: string;
}

interface PieceProps extends Pick<Appearance, 'name' | 'side' | 'icon' | 'span' | 'ghost'>, Placing {
  body: Sprite;
  plated: boolean;
  important: boolean;
}

/** A picture that glides from square to square, with a name plate. */
export function Piece(piece: PieceProps): ReactElement {
  const { id = '', at, name, side, icon, span = 1, health, note, ghost, body, plated, important } = piece;
  const [right, down] = useShifts((shifts) => shifts[id]) ?? [0, 0];
  const [x, y] = middleOf([at[0] + right, at[1] + down], span);
  const node = useRef<Konva.Shape>(null);
  const centre = useRef<Point>([x, y]);
  const bound = useRef<Point>(undefined);

  useLayoutEffect(() => {
    const [from, to, start]: [Point, Point, Point?] = [centre.current, [x, y], bound.current];
    const steps = takeWay(id, to, start);
    bound.current = to;
    const showAt = (place: Point): void => {
      centre.current = place;
      node.current?.getLayer()?.batchDraw();
    };
    if (steps.length === 0 && from[0] === x && from[1] === y) return;
    // A ghost follows the pointer, and must not trail behind it.
    if (ghost || prefersStillness()) return showAt(to);
    if (steps.length === 0) return glide((share) => showAt(along({ from, to }, share)));
    const way = start ? [from, ...steps] : steps;
    showAt(placeOn(way, 0));
    return animate(walkMilliseconds(way.length), (share) => showAt(share < 1 ? placeOn(way, share) : to));
  }, [id, x, y, ghost]);

  const fonts = useFontArrivals();
  // biome-ignore lint/correctness/useExhaustiveDependencies: the plate's width is measured in the fonts at hand.
  const plate = useMemo((): Caption | undefined => {
    if (!plated) return undefined;
    const sprite = plateSprite(nameOnPlate(name, side, icon), note, health, side);
    const radius = (span * SQUARE) / 2 + (important ? 3 : -2);
    return { is: 'plate', sprite, centre: () => centre.current, radius, important };
  }, [plated, name, side, icon, note, health, span, important, fonts]);
  useCaption(plate);

  const paint = useCallback<Paint>((pen) => body.stamp(pen, centre.current), [body]);
  return <Drawing ref={node} paint={paint} />;
}
