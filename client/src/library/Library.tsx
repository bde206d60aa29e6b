import { type Complication, campaignOf, type Id, idOf, type PackFile } from '@setpiece/shared';
import { badPack, byName, nameOfCopy, packOf, packSchema, tooFull } from '@setpiece/shared/library';
import { Download, Pencil, Plus, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useSituation } from '../battle/store.ts';
import { ComplicationForm } from '../chase/gm/ComplicationForm.tsx';
import { send } from '../connection/index.ts';
import { CommandIcon } from '../hud/CommandButton.tsx';
import { Button, Checkbox, Dialog, DialogActions, IconButton, toggled } from '../ui/index.ts';
import { OpenJson, saveJson } from '../ui/json-files.tsx';
import { Arrivals, kindOf } from './Arrivals.tsx';
import { readPackFile } from './read-pack-file.ts';
import '../chase/gm/forms.css';
import './library.css';

export function Library(): ReactElement {
  const situation = useSituation();
  const { world } = situation;
  const [leftOut, setLeftOut] = useState<Id[]>([]);
  const [opened, setOpened] = useState<{ name: string; file: PackFile }>();
  const [fault, setFault] = useState<string>();
  const [writing, setWriting] = useState<{ copy?: Id; from?: Complication }>();
  const copies = byName(Object.values(world.state.copies));
  const chosen = copies.filter(({ id }) => !leftOut.includes(id));
  const pack = packOf(chosen);

  async function open(picked: File): Promise<void> {
    const file = await readPackFile(picked);
    const reason = typeof file === 'string' ? file : badPack(world, file);
    setFault(reason && `${picked.name} was not imported. ${reason}`);
    if (!reason && typeof file !== 'string') setOpened({ name: picked.name, file });
  }
  async function keep(complication: Complication): Promise<boolean> {
    const isKept = await send({ do: 'keep-complication', complication, copy: writing?.copy });
    if (isKept) setWriting(undefined);
    return isKept;
  }

  if (opened) return <Arrivals situation={situation} {...opened} onDone={() => setOpened(undefined)} />;
  return (
    <>
      {copies.length === 0 ? (
        <p className="soft">
          The NPCs, items, vehicles, perils and complications that you make or import are kept here.
        </p>
      ) : (
        <>
          <Checkbox
            label={`${chosen.length} of ${copies.length} to export`}
            checked={chosen.length === copies.length}
            onChange={(isAll) => setLeftOut(isAll ? [] : copies.map(({ id }) => id))}
          />
          <ul className="library-list" aria-label="Kept with the campaign">
            {copies.map((copy) => {
              const [{ id }, name] = [copy, nameOfCopy(copy)];
              return (
                <li key={id} className="row">
                  <div className="grow">
                    <Checkbox
                      label={name}
                      checked={!leftOut.includes(id)}
                      onChange={() => setLeftOut(toggled(leftOut, id))}
                    />
                  </div>
                  {copy.is === 'complication' && (
                    <IconButton
                      label={`Edit ${name}`}
                      size="small"
                      onClick={() => setWriting({ copy: id, from: copy.complication })}
                    >
                      <Pencil />
                    </IconButton>
                  )}
                  <span className="small soft">{kindOf(copy)}</span>
                  <CommandIcon
                    situation={situation}
                    label={`Discard ${name}`}
                    command={{ do: 'discard-copy', copy: id }}
                  >
                    <Trash2 />
                  </CommandIcon>
                </li>
              );
            })}
          </ul>
        </>
      )}
      <div className="row">
        <Button size="small" onClick={() => setWriting({})}>
          <Plus /> Write a complication
        </Button>
        <Button
          size="small"
          tooltip="For writing pack files in an editor"
          onClick={() => saveJson('pack.schema', packSchema())}
        >
          <Download /> JSON Schema
        </Button>
      </div>
      {fault && (
        <p role="alert" className="library-fault">
          {fault}
        </p>
      )}
      <DialogActions>
        <OpenJson label="Pack file" tooltip="You see what it holds first" onChoose={open}>
          Import a pack
        </OpenJson>
        <Button
          look="go"
          refusal={chosen.length === 0 ? 'There is nothing chosen to export.' : tooFull(pack)}
          onClick={() => saveJson(`${idOf(campaignOf(world.state).name) || 'setpiece'}.pack`, pack)}
        >
          <Download /> Export
        </Button>
      </DialogActions>
      <Dialog title="Write a complication" width={800} open={!!writing} onOpenChange={() => setWriting(undefined)}>
        <ComplicationForm verb="Keep it" from={writing?.from} onWrite={keep} />
      </Dialog>
    </>
  );
}
