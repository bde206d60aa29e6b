import { CLASH_CHOICES, type ClashChoice, capitalized, type PackFile } from '@setpiece/shared';
import { type Arriving, nameOfCopy, planImport, type Thing } from '@setpiece/shared/library';
import { clsx } from 'clsx';
import { type ReactElement, useMemo, useState } from 'react';
import type { Situation } from '../battle/tools/tool.ts';
import { CommandButton } from '../hud/CommandButton.tsx';
import { Button, DialogActions, Segmented } from '../ui/index.ts';

export const kindOf = (thing: Thing): string =>
  thing.is === 'npc' ? 'NPC' : capitalized(thing.is === 'peril' ? thing.peril.kind : thing.is);

const STANDINGS: Record<Arriving['is'], string> = { new: 'New', known: 'Already here', clash: 'Differs from yours' };
const CHOICES: Record<ClashChoice, string> = {
  'keep-mine': 'Keep mine',
  replace: 'Replace mine',
  'keep-both': 'Keep both',
};

interface ArrivalsProps {
  situation: Situation;
  name: string;
  file: PackFile;
  onDone(): void;
}

/** What a file would change, before it does. */
export function Arrivals({ situation, name, file, onDone }: ArrivalsProps): ReactElement {
  const [clashes, setClashes] = useState<ClashChoice>('keep-mine');
  const plan = useMemo(() => planImport(situation.world, file), [situation.world, file]);
  const clashing = plan.filter(({ is }) => is === 'clash');
  return (
    <>
      <h3 className="heading">{name}</h3>
      <ul className="library-list" aria-label="In the file">
        {[...clashing, ...plan.filter(({ is }) => is !== 'clash')].map(({ thing, path, is }) => (
          <li key={path.join()} className="row">
            <b className="grow truncate">{nameOfCopy(thing)}</b>
            <span className="small soft">{kindOf(thing)}</span>
            <span className={clsx('tag', is === 'clash' && 'tag-act')}>{STANDINGS[is]}</span>
          </li>
        ))}
      </ul>
      {clashing.length > 0 && (
        <Segmented
          label="Where yours differs"
          hint="What is already on the table keeps its figures."
          value={clashes}
          options={CLASH_CHOICES.map((value) => ({ value, label: CHOICES[value] }))}
          onChange={setClashes}
        />
      )}
      <DialogActions>
        <Button onClick={onDone}>Cancel</Button>
        <CommandButton situation={situation} look="go" command={{ do: 'import-pack', file, clashes }} onDone={onDone}>
          Import
        </CommandButton>
      </DialogActions>
    </>
  );
}
