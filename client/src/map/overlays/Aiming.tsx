import type { CoverGrade, Point } from '@setpiece/shared';
import type { ReactElement } from 'react';
import { along, angleOf, lengthOf } from '../canvas/bounds.ts';
import { boldness, Drawing, type Paint } from '../canvas/Drawing.tsx';
import {
  about,
  COLOURS,
  cased,
  faded,
  fill,
  inUnits,
  type Pen,
  rounded,
  type Segment,
  SQUARE,
  segmentsPath,
  stroke,
} from '../canvas/pen.ts';
import { Label, TONES } from './Label.tsx';

export interface LineOfFireProps extends Segment {
  label?: string;
  blocked?: boolean;
}

/** In squares. On a shorter line the label would hide the tokens at its ends, so it floats above them. */
const SHORTEST_LABELLED_LINE = 2.5;

export function LineOfFire({ from, to, label, blocked = false }: LineOfFireProps): ReactElement {
  const line = { from, to };
  const tone = blocked ? 'refused' : 'aim';
  const paint: Paint = (pen, view) => {
    const bold = boldness(view);
    pen.lineCap = 'round';
    cased(pen, segmentsPath([line]), TONES[tone], 2.8 * bold, blocked ? [5 * bold, 9 * bold] : []);
  };
  const middle = along(line, 0.5);
  const short = lengthOf(line) < SHORTEST_LABELLED_LINE;
  const at: Point = short ? [middle[0], Math.min(from[1], to[1]) - 0.6] : middle;
  return (
    <>
      <Drawing paint={paint} />
      {label && <Label at={at} lift={short ? 11 : 0} text={label} tone={tone} />}
    </>
  );
}

const SHIELD = 'M0-15l13 4v10q0 11-13 17q-13-6-13-17v-10z';
/** How far down the shield its filling starts. */
const FILLED_FROM: Record<CoverGrade, number> = { none: 16, half: -1, 'three-quarters': -7, total: -16 };

function drawShield(pen: Pen, grade: CoverGrade): void {
  const shield = new Path2D(SHIELD);
  pen.lineJoin = 'round';
  fill(pen, shield, COLOURS.ink);
  cased(pen, shield, COLOURS.act, 2.2);
  pen.clip(shield);
  fill(pen, rounded(-16, FILLED_FROM[grade], 32, 32), COLOURS.act);
}

export interface CoverMarkProps {
  segments: readonly Segment[];
  grade: CoverGrade;
  /** Where the shield stands. */
  at: Point;
}

export function CoverMark({ segments, grade, at }: CoverMarkProps): ReactElement {
  const paint: Paint = (pen, view) => {
    for (const segment of segments) {
      const frame = rounded(-3, -9, lengthOf(segment) * SQUARE + 6, 18, 4);
      const outline = (): void => {
        fill(pen, frame, faded(COLOURS.act, 0.14));
        stroke(pen, frame, COLOURS.act, 2 * boldness(view));
      };
      about(pen, inUnits(segment.from), outline, { angle: angleOf(segment) });
    }
    about(pen, inUnits(at), () => drawShield(pen, grade), { scale: boldness(view) });
  };
  return <Drawing paint={paint} />;
}
