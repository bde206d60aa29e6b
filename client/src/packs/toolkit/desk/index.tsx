import { isOn } from '@setpiece/shared';
import { lazy, type ReactElement, type ReactNode, Suspense } from 'react';
import type { Situation } from '../../../battle/tools/tool.ts';
import type { StakesProps } from '../../screens.ts';

const Corner = lazy(async () => ({ default: (await import('./Tension.tsx')).Tension }));
const Dread = lazy(async () => ({ default: (await import('./Dread.tsx')).Dread }));
const Choices = lazy(async () => ({ default: (await import('./Stakes.tsx')).Stakes }));

export function Tension({ situation }: { situation: Situation }): ReactNode {
  const { world } = situation;
  return <Suspense>{(isOn(world, 'clocks') || isOn(world, 'doom')) && <Corner situation={situation} />}</Suspense>;
}

export function TokenDread({ situation }: { situation: Situation }): ReactElement {
  const { world, actor } = situation;
  return <Suspense>{actor && isOn(world, 'dread') && <Dread situation={situation} who={actor} />}</Suspense>;
}

export const Stakes = (props: StakesProps): ReactElement => (
  <Suspense>
    <Choices {...props} />
  </Suspense>
);
