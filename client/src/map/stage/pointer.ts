import type { Point } from '@setpiece/shared';

/** Mouse, pen and touch as one stream. Every `at` is a point of the map, in squares. */
export type MapInput =
  | { is: 'hover'; at: Point }
  | { is: 'leave' }
  | { is: 'tap'; at: Point; button: 'primary' | 'secondary'; alt: boolean; shift: boolean; touch: boolean }
  | { is: 'long-press'; at: Point }
  /** `at` is where the press was. A `drag` to where the pointer now is follows at once. */
  | { is: 'drag-start'; at: Point }
  | { is: 'drag'; at: Point }
  | { is: 'drag-end'; at: Point }
  | { is: 'cancel' };

export interface Press {
  screen: Point;
  at: Point;
  button: 'primary' | 'secondary' | 'middle';
  touch: boolean;
  /** It landed on something that can be dragged. */
  grabs: boolean;
}

export type Pointer =
  { is: 'idle' } | { is: 'pressed'; press: Press; held: boolean } | { is: 'panning'; last: Point } | { is: 'dragging' };

export type PointerSignal =
  | { is: 'press'; press: Press }
  | { is: 'move'; screen: Point; at: Point }
  | { is: 'release'; at: Point; alt: boolean; shift: boolean }
  | { is: 'hold' }
  | { is: 'interrupt' };

export interface PointerStep {
  pointer: Pointer;
  inputs?: MapInput[];
  /** In pixels. */
  pan?: Point;
}

export const IDLE: Pointer = { is: 'idle' };

/** How many pixels a press may wander and still be a tap. */
const SLOP = { mouse: 5, touch: 10 };

const panning = (from: Point, to: Point): PointerStep => ({
  pointer: { is: 'panning', last: to },
  pan: [to[0] - from[0], to[1] - from[1]],
});

function moved(pointer: Pointer, screen: Point, at: Point): PointerStep {
  if (pointer.is === 'idle') return { pointer };
  if (pointer.is === 'panning') return panning(pointer.last, screen);
  if (pointer.is === 'dragging') return { pointer, inputs: [{ is: 'drag', at }] };
  const { press } = pointer;
  const wandered = Math.hypot(screen[0] - press.screen[0], screen[1] - press.screen[1]);
  if (wandered <= (press.touch ? SLOP.touch : SLOP.mouse)) return { pointer };
  if (!press.grabs || press.button !== 'primary') return panning(press.screen, screen);
  return {
    pointer: { is: 'dragging' },
    inputs: [
      { is: 'drag-start', at: press.at },
      { is: 'drag', at },
    ],
  };
}

function released(pointer: Pointer, { at, alt, shift }: Extract<PointerSignal, { is: 'release' }>): MapInput[] {
  if (pointer.is === 'dragging') return [{ is: 'drag-end', at }];
  if (pointer.is !== 'pressed' || pointer.held) return [];
  const { button, touch } = pointer.press;
  return button === 'middle' ? [] : [{ is: 'tap', at: pointer.press.at, button, alt, shift, touch }];
}

export function stepPointer(pointer: Pointer, signal: PointerSignal): PointerStep {
  switch (signal.is) {
    case 'press':
      return { pointer: { is: 'pressed', press: signal.press, held: false } };
    case 'move':
      return moved(pointer, signal.screen, signal.at);
    case 'release':
      return { pointer: IDLE, inputs: released(pointer, signal) };
    case 'hold':
      if (pointer.is !== 'pressed' || pointer.press.button !== 'primary') return { pointer };
      // It stays a press, so that someone who hesitates over a token can still drag it.
      return { pointer: { ...pointer, held: true }, inputs: [{ is: 'long-press', at: pointer.press.at }] };
    case 'interrupt':
      return { pointer: IDLE, inputs: pointer.is === 'dragging' ? [{ is: 'cancel' }] : [] };
  }
}

export const clickAt = (at: Point): MapInput => ({
  is: 'tap',
  at,
  button: 'primary',
  alt: false,
  shift: false,
  touch: false,
});
