import { clsx } from 'clsx';
import {
  Bomb,
  CarFront,
  Clock,
  CloudFog,
  Dices,
  Eye,
  MousePointer2,
  Radio,
  Ruler,
  Scan,
  Shapes,
  UserPlus,
  ZoomIn,
  ZoomOut,
} from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { takeUp, useTool } from '../battle/store.ts';
import { FRESH_TEMPLATE } from '../battle/tools/templates.ts';
import { IDLE, type Situation } from '../battle/tools/tool.ts';
import { EncounterBuilder } from '../encounters/index.tsx';
import { FogPanel } from '../fog/index.ts';
import { ForecastTool } from '../forecast/index.tsx';
import { useCamera } from '../map/index.ts';
import { PackSlot } from '../packs/PackSlot.tsx';
import { TimePanel, TrapsPanel } from '../perils/index.tsx';
import { IconButton } from '../ui/index.ts';
import { AddVehicles } from '../vehicles/AddVehicles.tsx';
import { AskRoll } from './gm/AskRoll.tsx';
import { RailPopover } from './gm/RailPopover.tsx';
import { Surroundings } from './gm/Surroundings.tsx';
import './gm/gm.css';

const ZOOM_STEP = 1.25;

function GmTools({ situation }: { situation: Situation }): ReactElement {
  const isLaying = useTool(situation).is === 'laying';
  const { prompt } = situation;
  return (
    <>
      <RailPopover
        situation={situation}
        label="Add heroes and NPCs"
        icon={<UserPlus />}
        width={460}
        panel={EncounterBuilder}
      />
      <RailPopover situation={situation} label="Vehicles" icon={<CarFront />} width={420} panel={AddVehicles} />
      <RailPopover situation={situation} label="Ask for a roll" icon={<Dices />} width={390} panel={AskRoll} />
      <IconButton
        label="Area effect"
        tooltipSide="right"
        aria-pressed={isLaying}
        refusal={prompt && `The table is waiting: ${prompt.title}.`}
        onClick={() => takeUp(isLaying ? IDLE : FRESH_TEMPLATE)}
      >
        <Shapes />
      </IconButton>
      <RailPopover situation={situation} label="Visibility, smoke and light" icon={<CloudFog />} panel={Surroundings} />
      {!situation.scene.mapless && (
        <RailPopover situation={situation} label="Fog and doors" icon={<Eye />} panel={FogPanel} />
      )}
      <RailPopover situation={situation} label="Mines and traps" icon={<Bomb />} width={430} panel={TrapsPanel} />
      <ForecastTool />
      <RailPopover situation={situation} label="Time and rest" icon={<Clock />} panel={TimePanel} />
      <PackSlot name="Tools" situation={situation} />
    </>
  );
}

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
          <GmTools situation={situation} />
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
