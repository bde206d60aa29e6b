import type { ReactElement } from 'react';
import { BattleMap } from '../battle/BattleMap.tsx';
import { useSituation } from '../battle/store.ts';

export function Workbench(): ReactElement {
  return <BattleMap situation={useSituation()} />;
}
