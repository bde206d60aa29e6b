import { clsx } from 'clsx';
import { MousePointer2, Radio, Ruler, Scan, ZoomIn, ZoomOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { takeUp, useTool } from '../battle/store.ts';
import { IDLE, type Situation } from '../battle/tools/tool.ts';
import { GmRail } from '../gm/index.ts';
import { useCamera } from '../map/index.ts';
import { IconButton } from '../ui/index.ts';
import '../gm/gm.css';

const ZOOM_STEP = 1.25;

export function ToolRail({ situation }: { situation: Situation }): ReactNode {
  const tool = useTool(situation);
  const { zoomBy, fit } = useCamera.getState();
  const [isGm, hasMap] = [situation.seat.role === 'gm', !situation.scene.mapless];
  if (!isGm && !hasMap) return undefined;
  return (
    <div
      className={clsx('panel tool-rail', !isGm && 'tool-rail-players')}
      role="toolbar"
      aria-label="Tools"
      aria-orientation="vertical"
    >
      <IconButton
        label="Select and move"
        tooltipSide="right"
        aria-pressed={!['pinging', 'laying', 'measuring'].includes(tool.is)}
        onClick={() => takeUp(IDLE)}
      >
        <MousePointer2 />
      </IconButton>
      {hasMap && (
        <IconButton
          label="Ping"
          tooltip="Ping (or right-click, or hold)"
          tooltipSide="right"
          aria-pressed={tool.is === 'pinging'}
          onClick={() => takeUp({ is: 'pinging' })}
        >
          <Radio />
        </IconButton>
      )}
      {hasMap && (
        <IconButton
          label="Ruler"
          tooltipSide="right"
          aria-pressed={tool.is === 'measuring'}
          onClick={() => takeUp({ is: 'measuring' })}
        >
          <Ruler />
        </IconButton>
      )}
      {isGm && (
        <>
          <hr className="divider" />
          <GmRail situation={situation} />
        </>
      )}
      {hasMap && (
        <>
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
        </>
      )}
    </div>
  );
}
