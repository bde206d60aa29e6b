import { ailmentsOf, type Id, maybeCombatant, worldOf } from '@setpiece/shared';
import type { ReactNode } from 'react';
import { send, useView } from '../connection/index.ts';
import { Button } from '../ui/index.ts';

/** On the log line of a bite. It is gone once the victim has the disease, or is past catching it. */
export function ExposeButton({ target, peril }: { target: Id; peril: Id }): ReactNode {
  const who = maybeCombatant(worldOf(useView()), target);
  if (!who || who.now.status === 'dead' || ailmentsOf(who).some(({ id }) => id === peril)) return undefined;
  return (
    <Button size="small" onClick={() => send({ do: 'expose', scene: who.now.scene, targets: [target], peril })}>
      Roll {who.name}’s save
    </Button>
  );
}
