import type { Creature } from '@setpiece/shared';
import type { ReactElement } from 'react';
import { Portrait } from '../icons/index.ts';

export function Likeness({ creature, size = 28 }: { creature: Creature; size?: number }): ReactElement {
  const { name, side, icon, hidden } = creature;
  return <Portrait {...{ name, side, icon, hidden, size }} />;
}
