import { isOn } from '@setpiece/shared';
import type { ReactNode } from 'react';
import type { Situation } from '../../../battle/tools/tool.ts';
import { onDemand } from '../../../ui/index.ts';

const Corner = onDemand(async () => (await import('./Tension.tsx')).Tension);
const Dread = onDemand(async () => (await import('./Dread.tsx')).Dread);
export const Stakes = onDemand(async () => (await import('./Stakes.tsx')).Stakes);

export function Tension({ situation }: { situation: Situation }): ReactNode {
  const { world } = situation;
  return (isOn(world, 'clocks') || isOn(world, 'doom')) && <Corner situation={situation} />;
}

export function TokenDread({ situation }: { situation: Situation }): ReactNode {
  const { world, actor } = situation;
  return actor && isOn(world, 'dread') && <Dread situation={situation} who={actor} />;
}
