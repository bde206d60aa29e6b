import { Bomb, CarFront, Clock, CloudFog, Dices, Eye, Shapes, UserPlus } from 'lucide-react';
import type { ReactElement } from 'react';
import { takeUp, useTool } from '../../battle/store.ts';
import { heldUp } from '../../battle/tools/situation.ts';
import { FRESH_TEMPLATE } from '../../battle/tools/templates.ts';
import { IDLE, type Situation } from '../../battle/tools/tool.ts';
import { FogPanel } from '../../fog/FogPanel.tsx';
import { ForecastTool } from '../../forecast/index.tsx';
import { IconButton, onDemand } from '../../ui/index.ts';
import { AddVehicles } from '../../vehicles/AddVehicles.tsx';
import { AskRoll } from '../rolls/AskRoll.tsx';
import { RailPopover } from './RailPopover.tsx';
import { Surroundings } from './Surroundings.tsx';

const AddCreatures = onDemand(async () => (await import('../../encounters/AddCreatures.tsx')).AddCreatures);
const Time = onDemand(async () => (await import('../time/Time.tsx')).Time);
const Traps = onDemand(async () => (await import('../../perils/Traps.tsx')).Traps);

export function GmRail({ situation }: { situation: Situation }): ReactElement {
  const isLaying = useTool(situation).is === 'laying';
  return (
    <>
      <RailPopover
        situation={situation}
        label="Add heroes and NPCs"
        icon={<UserPlus />}
        width={460}
        panel={AddCreatures}
      />
      <RailPopover situation={situation} label="Vehicles" icon={<CarFront />} width={420} panel={AddVehicles} />
      <RailPopover situation={situation} label="Mines and traps" icon={<Bomb />} width={430} panel={Traps} />
      <IconButton
        label="Area effect"
        tooltipSide="right"
        aria-pressed={isLaying}
        refusal={heldUp(situation)}
        onClick={() => takeUp(isLaying ? IDLE : FRESH_TEMPLATE)}
      >
        <Shapes />
      </IconButton>
      <hr className="divider" />
      <RailPopover situation={situation} label="Visibility, smoke and light" icon={<CloudFog />} panel={Surroundings} />
      {!situation.scene.mapless && (
        <RailPopover situation={situation} label="Fog and doors" icon={<Eye />} panel={FogPanel} />
      )}
      <hr className="divider" />
      <RailPopover situation={situation} label="Ask for a roll" icon={<Dices />} width={390} panel={AskRoll} />
      <ForecastTool />
      <RailPopover situation={situation} label="Time and rest" icon={<Clock />} panel={Time} />
    </>
  );
}
