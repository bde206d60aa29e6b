import type { ReactNode } from 'react';
import type { Situation } from '../battle/tools/tool.ts';
import type { PackScreens } from './screens.ts';

/** Where several parts of a pack fill one slot, each shows in turn. */
export function joinScreens(parts: Readonly<Record<string, Omit<PackScreens, 'PerilAid' | 'Stakes'>>>): PackScreens {
  const fillers = Object.entries(parts).flatMap(([id, { makers: _, ...screens }]) =>
    Object.entries(screens).map(([slot, Part]) => ({ id, slot, Part })),
  );
  const filling =
    (name: string) =>
    ({ situation }: { situation: Situation }): ReactNode =>
      fillers.map(({ id, slot, Part }) => slot === name && <Part key={id} situation={situation} />);
  const makers = Object.values(parts).flatMap((part) => part.makers ?? []);
  return { ...Object.fromEntries(fillers.map(({ slot }) => [slot, filling(slot)])), makers };
}
