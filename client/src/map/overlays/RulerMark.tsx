import { centreOf, type Measure, spaceAt } from '@setpiece/shared';
import type { ReactElement } from 'react';
import { boldness, Drawing, type Paint } from '../canvas/Drawing.tsx';
import { COLOURS, cased, circle, middleOf, polyline, solid } from '../canvas/pen.ts';
import { Label } from '../index.ts';
import { feetOf, type Ruler } from '../stage/ruler.ts';

export function RulerMark({ ruler, measure }: { ruler: Ruler; measure: Measure }): ReactElement {
  const ends = [middleOf(ruler.from), middleOf(ruler.to)];
  const paint: Paint = (pen, view) => {
    const bold = boldness(view);
    pen.lineCap = 'butt';
    cased(pen, polyline(ends), COLOURS.text, 2.5 * bold, [9 * bold, 6 * bold]);
    for (const end of ends) solid(pen, circle(end, 5 * bold), COLOURS.text);
  };
  return (
    <>
      <Drawing paint={paint} />
      <Label at={centreOf(spaceAt(ruler.to))} text={`${feetOf(ruler, measure)} ft`} lift={24} />
    </>
  );
}
