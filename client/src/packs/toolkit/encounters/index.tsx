import type { ReactNode } from 'react';
import type { Situation } from '../../../battle/tools/tool.ts';
import { onDemand } from '../../../ui/index.ts';

const Mettle = onDemand(async () => (await import('./Mettle.tsx')).Mettle);
const MoraleChecks = onDemand(async () => (await import('./MoraleChecks.tsx')).MoraleChecks);

export function NpcMettle({ situation }: { situation: Situation }): ReactNode {
  return situation.actor && <Mettle situation={situation} who={situation.actor} />;
}

export function MoraleDue({ situation }: { situation: Situation }): ReactNode {
  return situation.seat.role === 'gm' && <MoraleChecks situation={situation} />;
}
