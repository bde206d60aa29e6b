import type { ReactElement } from 'react';
import { INK } from './parts.tsx';

export const CAR_SHAPES = ['car', 'pickup', 'van'] as const;
export type CarShape = (typeof CAR_SHAPES)[number];

/** Where each one's roof starts and ends, along its 280. */
export const ROOFS: Record<CarShape, [number, number]> = { car: [62, 180], pickup: [92, 192], van: [30, 190] };

const GLASS = '#12222e';

/** From above, 280 by 130, with its nose to the right. */
export function Car({ shape, paint, striped }: { shape: CarShape; paint: string; striped?: boolean }): ReactElement {
  const [back, front] = ROOFS[shape];
  const body = 'M22 5H222C262 7 277 26 277 65S262 123 222 125H22Q4 125 4 104V26Q4 5 22 5Z';
  return (
    <g stroke={INK} strokeWidth={2} strokeLinejoin="round">
      <path d={body} transform="translate(4 8)" fill="#00000055" stroke="none" />
      <path d="M42 3h42M200 3h40M42 127h42M200 127h40" strokeWidth={7} strokeLinecap="round" />
      <path d={`M${front + 4} -2h9v9h-9zM${front + 4} 123h9v9h-9z`} fill={paint} />
      <path d={body} fill={paint} strokeWidth={3} />
      {striped ? (
        <path d="M6 55H274M6 75H274" stroke="#f3efe6b0" strokeWidth={12} />
      ) : (
        <path d="M228 36l36 8M228 94l36 -8" stroke="#00000038" />
      )}
      {shape === 'pickup' && (
        <path d="M14 17h58v96h-58zM20 37h46M20 56h46M20 75h46M20 94h46" fill="#00000055" stroke="#00000055" />
      )}
      <path d={`M${back - 3} 19l-14 4q-7 42 0 84l14 4z`} fill={GLASS} />
      <path d={`M${front + 3} 18l22 4q16 43 0 86l-22 4z`} fill={GLASS} />
      <rect x={back} y={14} width={front - back} height={102} rx={10} fill="#ffffff1a" />
      <path d="M259 25l9 15M259 105l9 -15" stroke="#fff1cf" strokeWidth={7} strokeLinecap="round" />
      <path d="M4 22v19M4 89v19" stroke="#ff4a38" strokeWidth={5} strokeLinecap="round" />
    </g>
  );
}
