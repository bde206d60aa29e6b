import { campaignOf } from '@setpiece/shared';
import { WifiOff } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Battle } from '../battle/Battle.tsx';
import { useIsGm, useTable } from '../connection/index.ts';
import { LogPanel } from '../log/LogPanel.tsx';
import { AddMap } from '../scenes/AddMap.tsx';
import { DropZone } from '../scenes/DropZone.tsx';
import { EmptyScene } from '../scenes/EmptyScene.tsx';
import { SceneCard } from '../scenes/SceneCard.tsx';
import { HeroOffer } from '../seats/HeroOffer.tsx';
import { Invite } from '../seats/Invite.tsx';
import { People } from '../seats/People.tsx';
import { Settings } from './Settings.tsx';
import './table.css';

export function Table(): ReactElement {
  const isGm = useIsGm();
  const name = useTable((table) => campaignOf(table.view).name);
  return (
    <main className="table">
      <title>{`${name} · Setpiece`}</title>
      <h1 className="visually-hidden">{name}</h1>
      <SceneCard />
      <div className="panel table-buttons">
        {isGm && <Invite />}
        <People />
        <Settings />
      </div>
      <Battle />
      {isGm ? (
        <>
          <EmptyScene />
          <AddMap />
        </>
      ) : (
        <HeroOffer />
      )}
      <LogPanel />
      <DropZone />
      <Reconnecting />
    </main>
  );
}

function Reconnecting(): ReactNode {
  const lost = useTable((table) => table.status === 'reconnecting');
  return (
    lost && (
      <p className="row reconnecting" role="status">
        <WifiOff size={18} />
        <b className="heading-s">Reconnecting…</b>
        What you do is sent once the server is back.
      </p>
    )
  );
}
