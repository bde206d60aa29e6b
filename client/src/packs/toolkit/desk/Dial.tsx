import { clsx } from 'clsx';
import type { ReactElement } from 'react';

const pointAt = (turn: number): string =>
  `${(15 * Math.sin(turn * 2 * Math.PI)).toFixed(2)} ${(-15 * Math.cos(turn * 2 * Math.PI)).toFixed(2)}`;

export function Dial({
  segments,
  filled,
  isThreat,
}: {
  segments: number;
  filled: number;
  isThreat: boolean;
}): ReactElement {
  return (
    <svg className={clsx('dial', isThreat && 'dial-threat')} viewBox="-16 -16 32 32" aria-hidden>
      {[...Array(segments).keys()].map((place) => (
        <path
          key={place}
          className={clsx(place < filled && 'lit')}
          d={`M0 0L${pointAt(place / segments)}A15 15 0 0 1 ${pointAt((place + 1) / segments)}Z`}
        />
      ))}
    </svg>
  );
}
