import { lazy, type ReactNode, Suspense } from 'react';
import type { Situation } from '../../../battle/tools/tool.ts';

const Mettle = lazy(async () => ({ default: (await import('./Mettle.tsx')).Mettle }));
const MoraleChecks = lazy(async () => ({ default: (await import('./MoraleChecks.tsx')).MoraleChecks }));

export function NpcMettle({ situation }: { situation: Situation }): ReactNode {
  return <Suspense>{situation.actor && <Mettle situation={situation} who={situation.actor} />}</Suspense>;
}

export function MoraleDue({ situation }: { situation: Situation }): ReactNode {
  return <Suspense>{situation.seat.role === 'gm' && <MoraleChecks situation={situation} />}</Suspense>;
}
