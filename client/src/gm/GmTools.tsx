import { campaignOf, counted, inScene, type Seat, type State, sceneSeenBy, waitingIn, worldOf } from '@setpiece/shared';
import {
  Clapperboard,
  Eye,
  Focus,
  LibraryBig,
  Pause,
  Play,
  ScrollText,
  Search,
  StickyNote,
  Swords,
  VenetianMask,
} from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { select } from '../battle/store.ts';
import { point, send, useView } from '../connection/index.ts';
import { viewAs } from '../connection/view-as.ts';
import { LibraryDialog, openLibrary } from '../library/index.tsx';
import { useEditing } from '../map-editor/editing.ts';
import { Groups } from '../prep/Groups.tsx';
import { Handouts } from '../prep/Handouts.tsx';
import { pinNote } from '../prep/Notes.tsx';
import { askForSpot, useSpot } from '../prep/Spot.tsx';
import { openSearch } from '../search/index.tsx';
import { creaturesOf, playersIn } from '../seats/heroes.ts';
import { Dialog, IconButton, Menu, MenuItem, MenuLabel, MenuSeparator } from '../ui/index.ts';

async function viewAsPlayer(view: State, seat: Seat): Promise<void> {
  const scene = sceneSeenBy(view, seat);
  if (scene && scene !== campaignOf(view).scene && !(await send({ do: 'show-scene', scene }))) return;
  useSpot.setState({ wanted: undefined });
  select(undefined);
  viewAs(seat.id);
}

export function GmTools(): ReactElement {
  const view = useView();
  const { scene, paused } = campaignOf(view);
  const [open, setOpen] = useState<'groups' | 'handouts'>();
  const close = (): void => setOpen(undefined);
  const players = playersIn(view);
  const isWatched = players.some((seat) => sceneSeenBy(view, seat) === scene);
  const trigger = (
    <IconButton label="GM tools">
      <Clapperboard />
    </IconButton>
  );
  return (
    <>
      <Menu trigger={trigger} align="end">
        <MenuLabel>Prepare</MenuLabel>
        <MenuItem icon={<VenetianMask />} onSelect={() => setOpen('groups')}>
          Encounters
        </MenuItem>
        <MenuItem icon={<ScrollText />} onSelect={() => setOpen('handouts')}>
          Handouts
        </MenuItem>
        <MenuItem icon={<LibraryBig />} onSelect={openLibrary}>
          Your content
        </MenuItem>
        <MenuItem
          icon={<StickyNote />}
          onSelect={() => {
            useEditing.setState({ editing: false });
            pinNote(scene);
          }}
        >
          Pin a note
        </MenuItem>
        <MenuSeparator />
        <MenuLabel>Run</MenuLabel>
        <MenuItem icon={<Search />} hint="Ctrl+K" onSelect={openSearch}>
          Search
        </MenuItem>
        {inScene(view.groups, scene).map((group) => {
          const { length } = waitingIn(worldOf(view), group);
          const reveal = (): unknown => send({ do: 'reveal-group', scene, group: group.id });
          return (
            length > 0 && (
              <MenuItem key={group.id} icon={<Swords />} hint={counted(length, 'NPC')} onSelect={reveal}>
                Reveal {group.name}
              </MenuItem>
            )
          );
        })}
        <MenuItem
          icon={<Focus />}
          refusal={isWatched ? undefined : 'No player sees this scene.'}
          onSelect={() =>
            askForSpot({
              scene,
              title: 'Click what everyone should look at',
              onPick: (at) => point({ scene, at, look: true }),
            })
          }
        >
          Look here
        </MenuItem>
        <MenuItem icon={paused ? <Play /> : <Pause />} onSelect={() => send({ do: 'pause', paused: !paused })}>
          {paused ? 'Resume the game' : 'Pause the game'}
        </MenuItem>
        {players.length > 0 && <MenuSeparator />}
        {players.map((seat) => (
          <MenuItem
            key={seat.id}
            icon={<Eye />}
            hint={creaturesOf(view, seat)[0]?.name}
            onSelect={() => viewAsPlayer(view, seat)}
          >
            View as {seat.name}
          </MenuItem>
        ))}
      </Menu>
      <Dialog title="Encounters" width={560} open={open === 'groups'} onOpenChange={close}>
        <Groups onReveal={close} />
      </Dialog>
      <Dialog title="Handouts" width={600} open={open === 'handouts'} onOpenChange={close}>
        <Handouts />
      </Dialog>
      <LibraryDialog />
    </>
  );
}
