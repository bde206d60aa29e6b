import type { Point } from '@setpiece/shared';
import { useGesture } from '@use-gesture/react';
import { type RefObject, useEffect, useRef } from 'react';
import { useWindowEvent } from '../../ui/index.ts';
import { clamp } from '../canvas/bounds.ts';
import { useCamera } from './camera.ts';
import { toMap } from './framing.ts';
import { IDLE, type MapInput, type PointerSignal, type Press, stepPointer } from './pointer.ts';

export interface GestureHandlers {
  onInput: (input: MapInput) => void;
  /** Whether a press here drags something, in place of panning. */
  grabs: (point: Point) => boolean;
}

const LONG_PRESS_MILLISECONDS = 550;
const BUTTONS: Record<number, Press['button']> = { 1: 'primary', 2: 'secondary', 4: 'middle' };
/** A trackpad's pinch arrives as a wheel with Control held, in far smaller steps than a scroll. */
const ZOOM_RATES = { wheel: 0.0016, pinch: 0.01 };
/** A mouse's notch with Control held looks like a huge pinch. Notches that pile up in a slow frame all count. */
const LARGEST_ZOOM_STEPS = { wheel: 1.5, pinch: 0.3 };

const onMap = (screen: Point): Point => toMap(useCamera.getState(), screen);

export function useGestures(target: RefObject<HTMLElement | null>, { onInput, grabs }: GestureHandlers): void {
  const pointer = useRef(IDLE);
  const holding = useRef<ReturnType<typeof setTimeout>>(undefined);
  const report = useRef(onInput);
  useEffect(() => {
    report.current = onInput;
  });

  function signal(next: PointerSignal): void {
    const step = stepPointer(pointer.current, next);
    pointer.current = step.pointer;
    if (step.pointer.is !== 'pressed') clearTimeout(holding.current);
    if (step.pan) useCamera.getState().panBy(step.pan);
    target.current?.toggleAttribute('data-gripping', step.pointer.is === 'panning' || step.pointer.is === 'dragging');
    for (const input of step.inputs ?? []) report.current(input);
  }

  useWindowEvent('keydown', ({ key }) => key === 'Escape' && signal({ is: 'interrupt' }));
  useEffect(() => () => clearTimeout(holding.current), []);

  useGesture(
    {
      onDrag: ({ first, last, xy: screen, buttons, altKey, shiftKey, event }) => {
        const at = onMap(screen);
        if (first) {
          const touch = 'pointerType' in event && event.pointerType === 'touch';
          signal({
            is: 'press',
            press: { screen, at, touch, button: BUTTONS[buttons] ?? 'primary', grabs: grabs(at) },
          });
          holding.current = setTimeout(() => signal({ is: 'hold' }), LONG_PRESS_MILLISECONDS);
        } else if (!last) signal({ is: 'move', screen, at });
        else if (event.type === 'pointerup') signal({ is: 'release', at, alt: altKey, shift: shiftKey });
        else signal({ is: 'interrupt' });
      },
      onPinch: ({ origin, movement: [scale], memo }) => {
        const before: { origin: Point; scale: number } = memo ?? { origin, scale };
        const { panBy, zoomBy } = useCamera.getState();
        signal({ is: 'interrupt' });
        panBy([origin[0] - before.origin[0], origin[1] - before.origin[1]]);
        zoomBy(scale / before.scale, origin);
        return { origin, scale };
      },
      onWheel: ({ event, last, delta: [, down] }) => {
        if (last) return;
        event.preventDefault();
        const kind = event.ctrlKey ? 'pinch' : 'wheel';
        const factor = Math.exp(clamp(-down * ZOOM_RATES[kind], -LARGEST_ZOOM_STEPS[kind], LARGEST_ZOOM_STEPS[kind]));
        useCamera.getState().zoomBy(factor, [event.clientX, event.clientY]);
      },
      onPointerMove: ({ event }) => {
        if (event.pointerType === 'touch' || pointer.current.is !== 'idle') return;
        onInput({ is: 'hover', at: onMap([event.clientX, event.clientY]) });
      },
      // A finger leaves after every tap, which must not clear what the tap brought up.
      onPointerLeave: ({ event }) => event.pointerType !== 'touch' && onInput({ is: 'leave' }),
      onContextMenu: ({ event }) => event.preventDefault(),
    },
    {
      target,
      eventOptions: { passive: false },
      drag: { pointer: { buttons: Object.keys(BUTTONS).map(Number), keys: false } },
      pinch: { pinchOnWheel: false },
    },
  );
}
