import type { ReactElement } from 'react';
import { Battle } from '../battle/Battle.tsx';
import { Builder, HeroesButton } from '../builder/index.tsx';
import { useIsGm, useScene, useSeat, useTable } from '../connection/index.ts';
import { AddMap, EditorButton, EmptyScene, GmTools, Invite, Notes } from '../gm/index.ts';
import { useEditing } from '../map-editor/editing.ts';
import { usePacks } from '../packs/screens.ts';
import { useLookHere } from '../prep/look-here.ts';
import { Received } from '../prep/Received.tsx';
import { SpotPicker } from '../prep/Spot.tsx';
import { Search } from '../search/index.tsx';
import { HeroOffer } from '../seats/HeroOffer.tsx';
import { People } from '../seats/People.tsx';
import { Settings } from '../settings/Settings.tsx';
import { onDemand } from '../ui/index.ts';
import { TableButtons } from './TableButtons.tsx';

const Workbench = onDemand(async () => (await import('../map-editor/Workbench.tsx')).Workbench);
const Effects = onDemand(async () => (await import('../effects/Effects.tsx')).Effects);

/** All of the table that needs the rules. */
export function Play(): ReactElement {
  const [isGm, seat, scene] = [useIsGm(), useSeat(), useScene()];
  const isViewingAs = useTable((table) => !!table.own);
  const isEditing = useEditing(({ editing }) => editing) && isGm;
  usePacks();
  useLookHere();
  return (
    <>
      <TableButtons>
        <Search />
        {isGm ? (
          <>
            <Invite />
            <EditorButton />
            <GmTools />
          </>
        ) : (
          <Received />
        )}
        {!isViewingAs && (
          <>
            <HeroesButton />
            <People />
            <Settings />
          </>
        )}
      </TableButtons>
      {isEditing ? <Workbench /> : <Battle key={seat.id} />}
      {isGm ? (
        <>
          {!isEditing && <Notes key={scene.id} />}
          {!isEditing && <EmptyScene />}
          <SpotPicker />
          <AddMap />
        </>
      ) : (
        <HeroOffer />
      )}
      {!isViewingAs && <Builder />}
      {!isViewingAs && <Effects />}
    </>
  );
}
