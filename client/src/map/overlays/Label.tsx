import type { Point } from '@setpiece/shared';
import { useMemo } from 'react';
import { drawRuns, type Run, widthOfRuns } from '../canvas/lettering.ts';
import { COLOURS, fill, inUnits, rounded } from '../canvas/pen.ts';
import { Sprite, useFontArrivals } from '../canvas/sprite.ts';
import { type Caption, useCaption } from '../stage/Captions.tsx';

/** Blue is the colour of movement as well as of the heroes. Red text takes the lighter red, to stay readable. */
export const TONES = {
  plain: COLOURS.text,
  move: COLOURS.heroes,
  dive: COLOURS.safe,
  aim: COLOURS.act,
  risky: COLOURS.act,
  refused: COLOURS.foes,
  danger: COLOURS.foes,
} as const;
export type Tone = keyof typeof TONES;

export interface LabelProps {
  at: Point;
  text: string;
  /** Follows the text, in white. */
  detail?: string;
  tone?: Tone;
  /** How many pixels above `at` it floats. */
  lift?: number;
}

const TEXT_SIZE = 14;
const HEIGHT = 22;

function labelSprite(runs: readonly Run[]): Sprite {
  const width = Math.ceil(widthOfRuns(runs, TEXT_SIZE) / 2) * 2 + 14;
  return new Sprite([width, HEIGHT], (pen) => {
    fill(pen, rounded(-width / 2, -HEIGHT / 2, width, HEIGHT, 4), COLOURS.ink);
    drawRuns(pen, runs, TEXT_SIZE, 5);
  });
}

export function Label({ at: [x, y], text, detail, tone = 'plain', lift = 0 }: LabelProps): null {
  const fonts = useFontArrivals();
  // biome-ignore lint/correctness/useExhaustiveDependencies: the label's width is measured in the fonts at hand.
  const sprite = useMemo(
    () =>
      labelSprite([{ text, colour: TONES[tone] }, ...(detail ? [{ text: `  ${detail}`, colour: TONES.plain }] : [])]),
    [text, detail, tone, fonts],
  );
  useCaption(useMemo((): Caption => ({ is: 'label', sprite, at: inUnits([x, y]), lift }), [sprite, x, y, lift]));
  return null;
}
