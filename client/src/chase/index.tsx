import { type Chase, livingIn } from '@setpiece/shared';
import { CarFront } from 'lucide-react';
import { lazy, type ReactElement, Suspense, useState } from 'react';
import type { Situation } from '../battle/tools/tool.ts';
import { Button, Dialog, IconButton } from '../ui/index.ts';

// None of it is fetched until there is a chase, or the GM sets one up.
const Screen = lazy(async () => ({ default: (await import('./Screen.tsx')).Screen }));
const Flight = lazy(async () => ({ default: (await import('./Flight.tsx')).Flight }));
const Setup = lazy(async () => ({ default: (await import('./setup/Setup.tsx')).Setup }));

export function ChaseScreen(props: { situation: Situation; chase: Chase }): ReactElement {
  return (
    <Suspense>
      <Screen {...props} />
    </Suspense>
  );
}

export function FlightPanel(props: { situation: Situation; chase: Chase }): ReactElement {
  return (
    <Suspense>
      <Flight {...props} />
    </Suspense>
  );
}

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
      <Suspense>
        <Setup situation={situation} onDone={() => setOpen(false)} />
      </Suspense>
    </Dialog>
  );
}
