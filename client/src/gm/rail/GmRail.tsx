import { Bomb, CarFront, Clock, CloudFog, Dices, Eye, Shapes, UserPlus } from 'lucide-react';
import type { ReactElement } from 'react';
import { takeUp, useTool } from '../../battle/store.ts';
import { FRESH_TEMPLATE } from '../../battle/tools/templates.ts';
import { IDLE, type Situation } from '../../battle/tools/tool.ts';
import { EncounterBuilder } from '../../encounters/index.tsx';
import { FogPanel } from '../../fog/FogPanel.tsx';
import { ForecastTool } from '../../forecast/index.tsx';
import { PackSlot } from '../../packs/PackSlot.tsx';
import { TimePanel, TrapsPanel } from '../../perils/index.tsx';
import { IconButton } from '../../ui/index.ts';
import { AddVehicles } from '../../vehicles/AddVehicles.tsx';
import { AskRoll } from '../rolls/AskRoll.tsx';
import { RailPopover } from './RailPopover.tsx';
import { Surroundings } from './Surroundings.tsx';

export function GmRail({ situation }: { situation: Situation }): ReactElement {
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
