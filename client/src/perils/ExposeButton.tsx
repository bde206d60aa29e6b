import { ailmentsOf, type Id, maybeCombatant, worldOf } from '@setpiece/shared';
import { type ReactNode, useState } from 'react';
import { send, useView } from '../connection/index.ts';
import { Button } from '../ui/index.ts';

/** On the log line of a bite. It is gone once the victim has the disease, or is past catching it. */
export function ExposeButton({ target, peril }: { target: Id; peril: Id }): ReactNode {
  const who = maybeCombatant(worldOf(useView()), target);
  const [isRolled, setRolled] = useState(false);
  if (!who || who.now.status === 'dead' || ailmentsOf(who).some(({ id }) => id === peril)) return undefined;
  const roll = async (): Promise<void> => {
    if (await send({ do: 'expose', scene: who.now.scene, targets: [target], peril })) setRolled(true);
  };
  return (
    <Button size="small" onClick={roll}>
      Roll {who.name}’s save{isRolled && ' again'}
    </Button>
  );
}
