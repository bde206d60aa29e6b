import { type Id, isHero, maybeCombatant } from '@setpiece/shared';
import type { ReactNode } from 'react';
import { useBattle } from '../battle/store.ts';
import type { Situation } from '../battle/tools/tool.ts';
import { onDemand, useKey } from '../ui/index.ts';

const Sheet = onDemand(async () => (await import('./Sheet.tsx')).Sheet);

export const openSheet = (reading: Id | undefined): void => useBattle.setState({ reading });

/** The sheet that is open, if one is. */
export function Sheets({ situation }: { situation: Situation }): ReactNode {
  const { world, actor } = situation;
  const who = maybeCombatant(
    world,
    useBattle(({ reading }) => reading),
  );
  useKey(actor && isHero(actor) ? 'c' : undefined, () => openSheet(actor?.id));
  return who && isHero(who) && <Sheet key={who.id} {...{ situation, who }} />;
}
