import type { ReactNode } from 'react';
import { onDemand } from '../ui/index.ts';
import { useBuilder } from './store.ts';

export { HeroesButton } from './HeroesButton.tsx';

const Errands = onDemand(async () => (await import('./Errands.tsx')).Errands);

export function Builder(): ReactNode {
  const errand = useBuilder((builder) => builder.errand);
  return errand && <Errands key={JSON.stringify(errand)} errand={errand} />;
}
