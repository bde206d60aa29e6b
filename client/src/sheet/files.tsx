import { type Combatant, heroFileOf, idOf, readHeroFile } from '@setpiece/shared';
import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { send } from '../connection/index.ts';
import { Button, notify } from '../ui/index.ts';
import { OpenJson, saveJson } from '../ui/json-files.tsx';

export function ExportHero({ who }: { who: Combatant }): ReactElement {
  const download = (): void => saveJson(idOf(who.name) || 'hero', heroFileOf(who));
  return (
    <Button size="small" tooltip="Save this hero as a file" onClick={download}>
      <Download /> Export
    </Button>
  );
}

/** It makes a new hero, and so never overwrites one. */
export function ImportHero({ size }: { size?: 'small' }): ReactElement {
  async function take(chosen: File): Promise<void> {
    const file = await readHeroFile(chosen);
    if (typeof file === 'string') notify(`${chosen.name} was not imported. ${file}`);
    else if (await send({ do: 'import-hero', file })) notify(`${file.name} has joined the party.`, 'news');
  }
  return (
    <OpenJson size={size} label="Hero’s file" tooltip="Add a hero from a file" onChoose={take}>
      Import a hero
    </OpenJson>
  );
}
