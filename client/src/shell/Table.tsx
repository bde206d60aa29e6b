import { campaignOf } from '@setpiece/shared';
import { clsx } from 'clsx';
import { lazy, type ReactElement, useDeferredValue } from 'react';
import { FirstSight } from '../battle/FirstSight.tsx';
import { useIsGm, useTable } from '../connection/index.ts';
import { TabTitle } from '../effects/TabTitle.tsx';
import { LogPanel } from '../log/LogPanel.tsx';
import { SceneCard } from '../scenes/SceneCard.tsx';
import { DropZone } from '../scenes/upload/DropZone.tsx';
import { Banners } from './Banners.tsx';
import './table.css';

const Play = lazy(async () => ({ default: (await import('./Play.tsx')).Play }));

export function Table(): ReactElement {
  const isGm = useIsGm();
  const { name, paused } = useTable((table) => campaignOf(table.view));
  const isViewingAs = useTable((table) => !!table.own);
  // A player has the map and the log first, and keeps them until the rest is here.
  const isShown = useDeferredValue(true, isGm);
  return (
    <main className={clsx('table', !isGm && 'table-player', (paused || isViewingAs) && 'table-framed')}>
      <TabTitle campaign={name} />
      <h1 className="visually-hidden">{name}</h1>
      <SceneCard />
      {isShown ? <Play /> : <FirstSight />}
      {!isViewingAs && <LogPanel />}
      <DropZone />
      <Banners />
    </main>
  );
}
