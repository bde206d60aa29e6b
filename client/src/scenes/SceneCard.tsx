import { capitalized, FEET_PER_SQUARE, VISIBILITIES } from '@setpiece/shared';
import { ChevronDown, Eye, ImagePlus, Map as MapIcon, Pencil, Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { send, useIsGm, useScene, useTable } from '../connection/index.ts';
import { Clapper } from '../shell/Clapper.tsx';
import { Dialog, Menu, MenuItem, MenuLabel, MenuSeparator, NameForm, Submenu } from '../ui/index.ts';
import { chooseMap } from './map-upload.ts';
import { NewScene } from './NewScene.tsx';
import './scenes.css';

const SIGHT_NOTES = { good: '', poor: 'Poor visibility · ', none: 'No visibility · ' };

export function SceneCard(): ReactElement {
  const { visibility } = useScene();
  if (useIsGm()) return <ScenesMenu />;
  return (
    <div className="panel scene-card">
      <Title note={`${SIGHT_NOTES[visibility]}${FEET_PER_SQUARE} ft squares`} />
    </div>
  );
}

function Title({ note }: { note: string }): ReactElement {
  return (
    <>
      <Clapper size={28} />
      <span className="grow">
        <span className="heading-s truncate">{useScene().name}</span>
        <span className="small soft truncate">{note}</span>
      </span>
    </>
  );
}

function ScenesMenu(): ReactElement {
  const shown = useScene();
  const scenes = useTable((table) => table.view.scenes);
  const [renaming, setRenaming] = useState(false);
  const [adding, setAdding] = useState(false);
  const rename = async (name: string): Promise<undefined> => {
    if (await send({ do: 'edit-scene', scene: shown.id, name })) setRenaming(false);
  };
  const trigger = (
    <button type="button" className="panel scene-card" aria-label={`Scenes: ${shown.name}`}>
      <Title note="Game master's view" />
      <ChevronDown size={16} className="soft" />
    </button>
  );
  return (
    <>
      <Menu trigger={trigger}>
        <MenuLabel>On the table</MenuLabel>
        {Object.values(scenes)
          .sort((a, b) => a.name.localeCompare(b.name))
          .map(({ id, name }) => (
            <MenuItem
              key={id}
              icon={<MapIcon />}
              checked={id === shown.id}
              onSelect={() => id !== shown.id && send({ do: 'show-scene', scene: id })}
            >
              {name}
            </MenuItem>
          ))}
        <MenuSeparator />
        <MenuItem icon={<Pencil />} onSelect={() => setRenaming(true)}>
          Rename
        </MenuItem>
        <Submenu icon={<Eye />} label="Visibility">
          {VISIBILITIES.map((visibility) => (
            <MenuItem
              key={visibility}
              checked={visibility === shown.visibility}
              onSelect={() => send({ do: 'edit-scene', scene: shown.id, visibility })}
            >
              {capitalized(visibility)}
            </MenuItem>
          ))}
        </Submenu>
        <MenuItem icon={<ImagePlus />} onSelect={chooseMap}>
          Add a map
        </MenuItem>
        <MenuItem icon={<Plus />} onSelect={() => setAdding(true)}>
          New scene
        </MenuItem>
      </Menu>
      <Dialog title="New scene" width={420} open={adding} onOpenChange={setAdding}>
        <NewScene onDone={() => setAdding(false)} />
      </Dialog>
      <Dialog title="Rename the scene" width={400} open={renaming} onOpenChange={setRenaming}>
        <NameForm label="Scene name" initial={shown.name} yes="Rename" onSubmit={rename} />
      </Dialog>
    </>
  );
}
