import { clsx } from 'clsx';
import { MousePointer2, Radio, Scan, ZoomIn, ZoomOut } from 'lucide-react';
import type { ReactElement } from 'react';
import { takeUp, useTool } from '../battle/store.ts';
import { IDLE, type Situation } from '../battle/tools/tool.ts';
import { useCamera } from '../map/index.ts';
import { IconButton } from '../ui/index.ts';
import { AddCreatures } from './gm/AddCreatures.tsx';

const ZOOM_STEP = 1.25;

export function ToolRail({ situation }: { situation: Situation }): ReactElement {
  const isPinging = useTool(situation).is === 'pinging';
  const { zoomBy, fit } = useCamera.getState();
  return (
    <div
      className={clsx('panel tool-rail', situation.seat.role !== 'gm' && 'tool-rail-players')}
      role="toolbar"
      aria-label="Tools"
      aria-orientation="vertical"
    >
      <IconButton label="Select and move" tooltipSide="right" aria-pressed={!isPinging} onClick={() => takeUp(IDLE)}>
        <MousePointer2 />
      </IconButton>
      <IconButton
        label="Ping"
        tooltip="Ping (or right-click, or hold)"
        tooltipSide="right"
        aria-pressed={isPinging}
        onClick={() => takeUp({ is: 'pinging' })}
      >
        <Radio />
      </IconButton>
      {situation.seat.role === 'gm' && (
        <>
          <hr className="divider" />
          <AddCreatures situation={situation} />
        </>
      )}
      <hr className="divider" />
      <IconButton label="Zoom in" tooltipSide="right" onClick={() => zoomBy(ZOOM_STEP)}>
        <ZoomIn />
      </IconButton>
      <IconButton label="Zoom out" tooltipSide="right" onClick={() => zoomBy(1 / ZOOM_STEP)}>
        <ZoomOut />
      </IconButton>
      <IconButton label="Fit the map" tooltipSide="right" onClick={fit}>
        <Scan />
      </IconButton>
    </div>
  );
}
