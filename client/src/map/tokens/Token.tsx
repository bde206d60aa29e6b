import type { Point, Square } from '@setpiece/shared';
import type Konva from 'konva';
import { type ReactElement, useCallback, useLayoutEffect, useMemo, useRef } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { along } from '../canvas/bounds.ts';
import { Drawing, type Paint } from '../canvas/Drawing.tsx';
import { glide } from '../canvas/motion.ts';
import { middleOf, SQUARE } from '../canvas/pen.ts';
import { type Sprite, useFontArrivals } from '../canvas/sprite.ts';
import { type Caption, useCaption } from '../stage/Captions.tsx';
import { type Appearance, bodySprite } from './body.ts';
import { nameOnPlate, plateSprite } from './plate.ts';
import { usePortrait } from './use-portrait.ts';

export interface TokenProps extends Appearance {
  /** Its top left square. */
  at: Square;
  /** From 0 to 1. Without it, the plate has no bar. */
  health?: number;
  /** Follows the name on the plate. */
  note?: string;
  /** It sits in a vehicle, whose plate is enough until it acts or is aimed at. */
  seated?: boolean;
}

/** The same object for as long as its entries are the same, so that a new render paints no new bitmap. */
export function useSteady<Value>(value: Value): Value {
  return useShallow((latest: Value) => latest)(value);
}

interface PieceProps extends Pick<TokenProps, 'at' | 'name' | 'side' | 'icon' | 'span' | 'health' | 'note' | 'ghost'> {
  body: Sprite;
  plated: boolean;
  important: boolean;
}

/** A picture that glides from square to square, with a name plate. */
export function Piece(piece: PieceProps): ReactElement {
  const { at, name, side, icon, span = 1, health, note, ghost, body, plated, important } = piece;
  const [x, y] = middleOf(at, span);
  const node = useRef<Konva.Shape>(null);
  const centre = useRef<Point>([x, y]);

  useLayoutEffect(() => {
    const way = { from: centre.current, to: [x, y] as const };
    const step = (share: number): void => {
      centre.current = along(way, share);
      node.current?.getLayer()?.batchDraw();
    };
    if (way.from[0] === x && way.from[1] === y) return;
    // A ghost follows the pointer, and must not trail behind it.
    return ghost ? step(1) : glide(step);
  }, [x, y, ghost]);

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

export function Token({ at, health, note, badges, seated, ...rest }: TokenProps): ReactElement {
  const appearance = useSteady({ ...rest, badges: useSteady(badges) });
  const { name, side, icon, span, status, ghost } = appearance;
  const important = Boolean(appearance.active || appearance.selected || appearance.targeted);
  const plated = !ghost && ((status !== 'dead' && !seated) || important);
  const portrait = usePortrait(icon);
  const body = useMemo(() => bodySprite(appearance, portrait), [appearance, portrait]);
  return <Piece {...{ at, name, side, icon, span, health, note, ghost, body, plated, important }} />;
}
