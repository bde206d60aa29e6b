import type { Handout, Id, State } from '@setpiece/shared';
import { ScrollText } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { useTable, useView } from '../connection/index.ts';
import { smallPictureUrl } from '../pictures/upload.ts';
import { Dialog, IconButton, Menu, MenuItem, MenuLabel } from '../ui/index.ts';

export const handoutsIn = (view: State): Handout[] =>
  Object.values(view.handouts).sort((a, b) => a.title.localeCompare(b.title) || a.id.localeCompare(b.id));

/** By seat, the handouts that this browser has shown. It is kept, so that one given to an absent player greets them once. */
const useShown = create<Record<Id, Id[]>>()(persist(() => ({}), { name: 'setpiece-handouts' }));

/** A player's handouts. A new one opens by itself. */
export function Received(): ReactNode {
  const view = useView();
  const seat = useTable((table) => table.seat);
  const isViewingAs = useTable((table) => !!table.own);
  const shown = useShown((bySeat) => bySeat[seat]);
  const [chosen, setChosen] = useState<Id>();

  // One that was taken back is new again when it returns.
  useEffect(() => {
    if (shown?.some((id) => !view.handouts[id])) useShown.setState({ [seat]: shown.filter((id) => view.handouts[id]) });
  }, [seat, shown, view.handouts]);

  const handouts = handoutsIn(view);
  if (handouts.length === 0) return null;
  const unread = isViewingAs ? undefined : handouts.find(({ id }) => !shown?.includes(id));
  const open = handouts.find(({ id }) => id === chosen) ?? unread;
  const close = (): void => {
    if (open && open === unread) useShown.setState({ [seat]: [...(shown ?? []), open.id] });
    setChosen(undefined);
  };
  const trigger = (
    <IconButton label="Handouts">
      <ScrollText />
    </IconButton>
  );
  return (
    <>
      <Menu trigger={trigger} align="end">
        <MenuLabel>Handouts</MenuLabel>
        {handouts.map(({ id, title }) => (
          <MenuItem key={id} onSelect={() => setChosen(id)}>
            {title}
          </MenuItem>
        ))}
      </Menu>
      {open && (
        <Dialog key={open.id} title={open.title} width={open.picture ? 720 : 520} open onOpenChange={close}>
          {open.picture && (
            <a href={smallPictureUrl(open.picture)} target="_blank" rel="noreferrer" title="Open it at full size">
              <img className="handout-picture" src={smallPictureUrl(open.picture)} alt={open.title} />
            </a>
          )}
          {open.text && <p className="handout-text">{open.text}</p>}
        </Dialog>
      )}
    </>
  );
}
