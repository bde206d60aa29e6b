import { livingIn } from '@setpiece/shared';
import { CarFront } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Situation } from '../battle/tools/tool.ts';
import { Button, Dialog, IconButton, onDemand } from '../ui/index.ts';

// None of it is fetched until there is a chase, or the GM sets one up.
export const ChaseScreen = onDemand(async () => (await import('./Screen.tsx')).Screen);
export const FlightPanel = onDemand(async () => (await import('./Flight.tsx')).Flight);
const Setup = onDemand(async () => (await import('./setup/Setup.tsx')).Setup);

/** It is `compact` beside a fight's turn order, where room is short. */
export function StartChase({ situation, compact }: { situation: Situation; compact?: boolean }): ReactElement {
  const [open, setOpen] = useState(false);
  const isEmpty = livingIn(situation.world, situation.scene.id).length === 0;
  const refusal = isEmpty ? 'Nobody is here to chase. Add heroes and NPCs first.' : undefined;
  return (
    <Dialog
      title="Set up a chase"
      width={960}
      open={open}
      onOpenChange={setOpen}
      trigger={
        compact ? (
          <IconButton label="Start a chase" refusal={refusal}>
            <CarFront />
          </IconButton>
        ) : (
          <Button refusal={refusal}>
            <CarFront /> Start a chase
          </Button>
        )
      }
    >
      <Setup situation={situation} onDone={() => setOpen(false)} />
    </Dialog>
  );
}
