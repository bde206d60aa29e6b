import { feetBetween, type Measure, type Square, sameSquare, spaceAt, squareAt } from '@setpiece/shared';
import type { MapInput } from './pointer.ts';

/** While it is `open`, its far end follows the pointer. */
export interface Ruler {
  from: Square;
  to: Square;
  open: boolean;
}

/** Measures by a drag or by two clicks, and stays on the map until the next. */
export function stepRuler(ruler: Ruler | undefined, input: MapInput): Ruler | undefined {
  if (input.is === 'cancel' || (input.is === 'tap' && input.button === 'secondary')) return undefined;
  if (input.is === 'leave' || input.is === 'long-press') return ruler;
  const to = squareAt(input.at);
  if (input.is === 'drag-start' || (input.is === 'tap' && !ruler?.open)) return { from: to, to, open: true };
  if (!ruler?.open) return ruler;
  if (input.is === 'tap' || input.is === 'drag-end') return { ...ruler, to, open: false };
  return sameSquare(to, ruler.to) ? ruler : { ...ruler, to };
}

export const feetOf = ({ from, to }: Ruler, measure: Measure): number =>
  feetBetween(spaceAt(from), spaceAt(to), measure);
