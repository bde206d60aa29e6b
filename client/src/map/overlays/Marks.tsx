import type { Point, Square } from '@setpiece/shared';
import type Konva from 'konva';
import { type ReactElement, useEffect, useMemo, useRef, useState } from 'react';
import type { IconName } from '../../icons/index.ts';
import { Drawing, type Paint } from '../canvas/Drawing.tsx';
import { animate, prefersStillness } from '../canvas/motion.ts';
import {
  about,
  COLOURS,
  circle,
  drawIcon,
  faded,
  fill,
  inUnits,
  middleOf,
  rounded,
  solid,
  stroke,
} from '../canvas/pen.ts';
import { Sprite } from '../canvas/sprite.ts';
import { Label } from './Label.tsx';

export function LootMark({ at, icon }: { at: Square; icon: IconName }): ReactElement {
  const sprite = useMemo(
    () =>
      new Sprite([28, 28], (pen) => {
        const tag = rounded(-12, -12, 24, 24, 6);
        fill(pen, tag, COLOURS.ink);
        stroke(pen, tag, COLOURS.soft, 1.2);
        drawIcon(pen, icon, [0, 0], 18, COLOURS.text);
      }),
    [icon],
  );
  const [x, y] = middleOf(at);
  // In a corner, so that it shows from under whoever dropped it.
  return <Drawing paint={(pen) => sprite.stamp(pen, [x - 12, y + 12])} />;
}

/** A mine, charge or trap. Like a hidden token, one that players do not know of is dashed. */
export function DeviceMark({ at, icon, secret }: { at: Square; icon: IconName; secret: boolean }): ReactElement {
  const sprite = useMemo(
    () =>
      new Sprite([36, 36], (pen) => {
        fill(pen, circle([0, 0], 15), COLOURS.ink);
        stroke(pen, circle([0, 0], 15), COLOURS.danger, 2.2, secret ? [4, 4] : []);
        drawIcon(pen, icon, [0, 0], 20, secret ? COLOURS.soft : COLOURS.text);
      }),
    [icon, secret],
  );
  return <Drawing paint={(pen) => sprite.stamp(pen, middleOf(at))} />;
}

const RIPPLE_MILLISECONDS = 1900;
const RIPPLES = 3;
const RIPPLE_GAP = 0.2;

/** Runs once from when it is mounted, and then shows nothing. Give each ping its own key. */
export function PingMark({ at, name }: { at: Point; name: string }): ReactElement | null {
  const node = useRef<Konva.Shape>(null);
  const elapsed = useRef(0);
  const [over, setOver] = useState(false);

  useEffect(
    () =>
      animate(RIPPLE_MILLISECONDS, (share) => {
        elapsed.current = prefersStillness() ? 0.3 : share;
        node.current?.getLayer()?.batchDraw();
        if (share === 1) setOver(true);
      }),
    [],
  );
  if (over) return null;

  const paint: Paint = (pen, { zoom }) => {
    const ripples = (): void => {
      for (let ripple = 0; ripple < RIPPLES; ripple++) {
        const age = (elapsed.current - ripple * RIPPLE_GAP) / (1 - (RIPPLES - 1) * RIPPLE_GAP);
        if (age > 0 && age < 1) stroke(pen, circle([0, 0], 6 + 54 * Math.sqrt(age)), faded(COLOURS.act, 1 - age), 3.5);
      }
      solid(pen, circle([0, 0], 6), COLOURS.act);
    };
    about(pen, inUnits(at), ripples, { scale: 1 / zoom });
  };
  return (
    <>
      <Drawing ref={node} paint={paint} />
      <Label at={at} lift={26} text={name} tone="aim" />
    </>
  );
}
