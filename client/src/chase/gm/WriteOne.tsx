import type { Complication } from '@setpiece/shared';
import { type ReactElement, useState } from 'react';
import { send, useView } from '../../connection/index.ts';
import { Button, Checkbox, Dialog } from '../../ui/index.ts';
import { ComplicationForm, type ComplicationFormProps } from './ComplicationForm.tsx';

export function WriteOne({ verb, onWrite }: Pick<ComplicationFormProps, 'verb' | 'onWrite'>): ReactElement {
  const { copies } = useView();
  const [keeps, setKeeps] = useState(true);
  const [open, setOpen] = useState(false);
  async function write(complication: Complication): Promise<boolean> {
    // It is kept first, so that Undo takes back its use. A second try replaces what the first one kept.
    const kept = Object.values(copies).find(
      (one) => one.is === 'complication' && one.complication.id === complication.id,
    );
    if (keeps && !(await send({ do: 'keep-complication', complication, copy: kept?.id }))) return false;
    const isTaken = await onWrite(complication);
    setOpen(!isTaken);
    return isTaken;
  }
  return (
    <Dialog
      title="Write a complication"
      width={800}
      open={open}
      onOpenChange={setOpen}
      trigger={<Button>Write one</Button>}
    >
      <ComplicationForm verb={verb} onWrite={write}>
        <Checkbox label="Keep it for other chases" checked={keeps} onChange={setKeeps} />
      </ComplicationForm>
    </Dialog>
  );
}
