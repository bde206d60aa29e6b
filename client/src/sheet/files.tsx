import { type Combatant, heroFileOf, idOf, readHeroFile } from '@setpiece/shared';
import { Download, Upload } from 'lucide-react';
import { type ReactElement, useRef } from 'react';
import { send } from '../connection/index.ts';
import { Button, notify } from '../ui/index.ts';

export function ExportHero({ who }: { who: Combatant }): ReactElement {
  function download(): void {
    const link = document.createElement('a');
    link.href = `data:application/json,${encodeURIComponent(`${JSON.stringify(heroFileOf(who), undefined, 2)}\n`)}`;
    link.download = `${idOf(who.name) || 'hero'}.json`;
    link.click();
  }
  return (
    <Button size="small" tooltip="Save this hero as a file" onClick={download}>
      <Download /> Export
    </Button>
  );
}

/** It makes a new hero, and so never overwrites one. */
export function ImportHero({ size }: { size?: 'small' }): ReactElement {
  const picker = useRef<HTMLInputElement>(null);
  async function take(input: HTMLInputElement): Promise<void> {
    const [chosen] = input.files ?? [];
    if (!chosen) return;
    const file = await readHeroFile(chosen);
    // Or choosing the same file again, once it is mended, would be no change.
    input.value = '';
    if (typeof file === 'string') notify(`${chosen.name} was not imported. ${file}`);
    else if (await send({ do: 'import-hero', file })) notify(`${file.name} has joined the party.`, 'news');
  }
  return (
    <>
      <Button size={size} tooltip="Add a hero from a file" onClick={() => picker.current?.click()}>
        <Upload /> Import a hero
      </Button>
      <input
        ref={picker}
        type="file"
        accept=".json,application/json"
        aria-label="Hero’s file"
        hidden
        onChange={({ target }) => take(target)}
      />
    </>
  );
}
