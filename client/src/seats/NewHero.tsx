import { Sparkles } from 'lucide-react';
import type { ReactElement } from 'react';
import { openBuilder } from '../builder/store.ts';
import { useSeat, useView } from '../connection/index.ts';
import { ImportHero } from '../sheet/files.tsx';
import { Button } from '../ui/index.ts';

/** The ways to a hero who is not at the table yet. `onOpen` comes before the builder opens. */
export function NewHero({ onOpen }: { onOpen?: () => void }): ReactElement {
  const draft = useView().drafts[useSeat().id];
  const open = (): void => {
    onOpen?.();
    openBuilder({ is: 'new' });
  };
  return (
    <div className="row new-hero">
      <Button look="outline" onClick={open}>
        <Sparkles /> {draft && !draft.idle ? 'Go on with your draft' : 'Build a hero'}
      </Button>
      <ImportHero />
    </div>
  );
}
