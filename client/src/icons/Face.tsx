import type { Combatant, Creature } from '@setpiece/shared';
import type { ReactElement } from 'react';
import { Portrait } from './index.ts';

export function Likeness({ creature, size = 28 }: { creature: Creature; size?: number }): ReactElement {
  const { name, side, icon, hidden } = creature;
  return <Portrait {...{ name, side, icon, hidden, size }} />;
}

export function Face({ who, size }: { who: Combatant; size: number }): ReactElement {
  return <Likeness creature={who.now} size={size} />;
}
