import { campaignOf } from '@setpiece/shared';
import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { Battle } from '../battle/Battle.tsx';
import { Builder, HeroesButton } from '../builder/index.tsx';
import { useIsGm, useScene, useSeat, useTable } from '../connection/index.ts';
import { Editor, EditorButton, useEditing } from '../editor/index.ts';
import { LogPanel } from '../log/LogPanel.tsx';
import { usePacks } from '../packs/screens.ts';
import { GmTools } from '../prep/GmTools.tsx';
import { useLookHere } from '../prep/look-here.ts';
import { Notes } from '../prep/Notes.tsx';
import { Received } from '../prep/Received.tsx';
import { SpotPicker } from '../prep/Spot.tsx';
import { AddMap } from '../scenes/AddMap.tsx';
import { DropZone } from '../scenes/DropZone.tsx';
import { EmptyScene } from '../scenes/EmptyScene.tsx';
import { SceneCard } from '../scenes/SceneCard.tsx';
import { Search } from '../search/index.tsx';
import { HeroOffer } from '../seats/HeroOffer.tsx';
import { Invite } from '../seats/Invite.tsx';
import { People } from '../seats/People.tsx';
import { Banners } from './Banners.tsx';
import { Settings } from './Settings.tsx';
import './table.css';

export function Table(): ReactElement {
  const [isGm, seat, scene] = [useIsGm(), useSeat(), useScene()];
  const { name, paused } = useTable((table) => campaignOf(table.view));
  const isViewingAs = useTable((table) => !!table.own);
  const isEditing = useEditing(({ editing }) => editing) && isGm;
  usePacks();
  useLookHere();
  return (
    <main className={clsx('table', (paused || isViewingAs) && 'table-framed')}>
      <title>{`${name} · Setpiece`}</title>
      <h1 className="visually-hidden">{name}</h1>
      <SceneCard />
      <div className="panel table-buttons">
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
      </div>
      {isEditing ? <Editor /> : <Battle key={seat.id} />}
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
      {!isViewingAs && <LogPanel />}
      {!isViewingAs && <Builder />}
      <DropZone />
      <Banners />
    </main>
  );
}
