import { lazy, type ReactElement, Suspense } from 'react';
import type { Situation } from '../battle/tools/tool.ts';

const LazyEffects = lazy(async () => ({ default: (await import('./Effects.tsx')).Effects }));
const LazyPassing = lazy(async () => ({ default: (await import('./Passing.tsx')).Passing }));

export function Effects(): ReactElement {
  return (
    <Suspense>
      <LazyEffects />
    </Suspense>
  );
}

export function Passing({ situation }: { situation: Situation }): ReactElement {
  return (
    <Suspense>
      <LazyPassing situation={situation} />
    </Suspense>
  );
}
