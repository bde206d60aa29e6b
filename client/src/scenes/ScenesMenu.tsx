import { capitalized, scenesInOrder, VISIBILITIES } from '@setpiece/shared';
import {
  Footprints,
  Grid3x3,
  ImagePlus,
  ListOrdered,
  Map as MapIcon,
  MessagesSquare,
  Pencil,
  Plus,
  SunMoon,
} from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { send, useScene, useView } from '../connection/index.ts';
import { Dialog, Menu, MenuItem, MenuLabel, MenuSeparator, NameForm, Submenu } from '../ui/index.ts';
import { ArrangeScenes } from './ArrangeScenes.tsx';
import { ChooseTravellers, partyOutside } from './BringParty.tsx';
import { NewScene } from './NewScene.tsx';
import { GridDialog } from './upload/GridDialog.tsx';
import { chooseMap } from './upload/map-upload.ts';
import { Whereabouts } from './Whereabouts.tsx';

type Task = 'new' | 'arrange' | 'rename' | 'bring' | 'grid';

export function ScenesMenu({ trigger }: { trigger: ReactElement }): ReactElement {
  const [view, shown] = [useView(), useScene()];
  const [task, setTask] = useState<Task>();
  const close = (): void => setTask(undefined);
  const during = (wanted: Task): { open: boolean; onOpenChange: () => void } => ({
    open: task === wanted,
    onOpenChange: close,
  });
  const rename = async (name: string): Promise<undefined> => {
    if (await send({ do: 'edit-scene', scene: shown.id, name })) close();
  };
  return (
    <>
      <Menu trigger={trigger}>
        <MenuLabel>Scenes</MenuLabel>
        <div className="scenes-to-open">
          {scenesInOrder(view).map(({ id, name, mapless }) => (
            <MenuItem
              key={id}
              icon={mapless ? <MessagesSquare /> : <MapIcon />}
              checked={id === shown.id}
              onSelect={() => id !== shown.id && send({ do: 'show-scene', scene: id })}
            >
              {name}
              <Whereabouts scene={id} />
            </MenuItem>
          ))}
        </div>
        <MenuItem icon={<Plus />} onSelect={() => setTask('new')}>
          New scene
        </MenuItem>
        <MenuItem icon={<ImagePlus />} onSelect={chooseMap}>
          Add a map
        </MenuItem>
        <MenuItem icon={<ListOrdered />} hint="Order, duplicate, delete" onSelect={() => setTask('arrange')}>
          Arrange
        </MenuItem>
        <MenuSeparator />
        <MenuLabel>This scene</MenuLabel>
        {partyOutside(view, shown.id).length > 0 && (
          <MenuItem icon={<Footprints />} onSelect={() => setTask('bring')}>
            Bring the party here
          </MenuItem>
        )}
        <MenuItem icon={<Pencil />} onSelect={() => setTask('rename')}>
          Rename
        </MenuItem>
        {shown.picture && (
          <MenuItem icon={<Grid3x3 />} onSelect={() => setTask('grid')}>
            Fit the grid
          </MenuItem>
        )}
        <Submenu icon={<SunMoon />} label="Visibility">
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
      </Menu>
      <Dialog title="New scene" width={420} {...during('new')}>
        <NewScene onDone={close} />
      </Dialog>
      <Dialog title="Arrange the scenes" width={560} {...during('arrange')}>
        <ArrangeScenes />
      </Dialog>
      <Dialog title="Rename the scene" width={400} {...during('rename')}>
        <NameForm label="Scene name" initial={shown.name} yes="Rename" onSubmit={rename} />
      </Dialog>
      <GridDialog {...during('grid')} />
      <Dialog title="Who comes?" width={440} {...during('bring')}>
        <ChooseTravellers onDone={close} />
      </Dialog>
    </>
  );
}
