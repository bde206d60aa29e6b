import { encounterIn } from '@setpiece/shared';
import type { ReactNode } from 'react';
import type { Situation } from '../battle/tools/tool.ts';
import { onDemand } from '../ui/index.ts';
import { useBuilding } from './store.ts';

const BudgetPanel = onDemand(async () => (await import('./Budget.tsx')).BudgetPanel);
/** It makes way once the fight starts. */
export function PinnedBudget({ situation }: { situation: Situation }): ReactNode {
  const { world, scene, seat } = situation;
  const isPinned = useBuilding(({ pinned }) => pinned === scene.id);
  if (!isPinned || seat.role !== 'gm' || encounterIn(world, scene.id)) return undefined;
  return <BudgetPanel situation={situation} />;
}
