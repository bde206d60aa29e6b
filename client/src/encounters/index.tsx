import { encounterIn } from '@setpiece/shared';
import { lazy, type ReactElement, type ReactNode, Suspense } from 'react';
import type { Situation } from '../battle/tools/tool.ts';
import type { PanelProps } from '../gm/rail/RailPopover.tsx';
import { useBuilding } from './store.ts';

const Budget = lazy(async () => ({ default: (await import('./Budget.tsx')).Budget }));
const AddCreatures = lazy(async () => ({ default: (await import('./AddCreatures.tsx')).AddCreatures }));

export function EncounterBuilder(panel: PanelProps): ReactElement {
  return (
    <Suspense>
      <AddCreatures {...panel} />
    </Suspense>
  );
}

/** It makes way once the fight starts. */
export function PinnedBudget({ situation }: { situation: Situation }): ReactNode {
  const { world, scene, seat } = situation;
  const isPinned = useBuilding(({ pinned }) => pinned === scene.id);
  if (!isPinned || seat.role !== 'gm' || encounterIn(world, scene.id)) return undefined;
  return (
    <Suspense>
      <section className="panel side-panel budget-panel" aria-label="Encounter">
        <Budget situation={situation} />
      </section>
    </Suspense>
  );
}
