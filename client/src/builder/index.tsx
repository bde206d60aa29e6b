import { lazy, type ReactNode, Suspense } from 'react';
import { useBuilder } from './store.ts';

export { HeroesButton } from './HeroesButton.tsx';

const Errands = lazy(async () => ({ default: (await import('./Errands.tsx')).Errands }));

export function Builder(): ReactNode {
  const errand = useBuilder((builder) => builder.errand);
  return (
    errand && (
      <Suspense>
        <Errands key={JSON.stringify(errand)} errand={errand} />
      </Suspense>
    )
  );
}
