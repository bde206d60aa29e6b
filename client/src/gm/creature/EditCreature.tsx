import { isHero, isVehicle } from '@setpiece/shared';
import { IdCard, Pencil } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useBattle } from '../../battle/store.ts';
import { AilmentsTab } from '../../perils/index.tsx';
import { Button, IconButton, Popover, Segmented, titled } from '../../ui/index.ts';
import { CrewTab, VehicleStateTab } from '../../vehicles/VehicleTabs.tsx';
import type { EditProps } from './editing.ts';
import { GearTab } from './GearTab.tsx';
import { MannerTab } from './MannerTab.tsx';
import { PlaceTab } from './PlaceTab.tsx';
import { StateTab } from './StateTab.tsx';
import { StatsTab } from './StatsTab.tsx';

type Tabs = Record<string, (props: EditProps) => ReactElement>;

const TABS: Tabs = { state: StateTab, 'name-and-place': PlaceTab, gear: GearTab, stats: StatsTab, perils: AilmentsTab };
const NPC_TABS: Tabs = { ...TABS, manner: MannerTab };
const VEHICLE_TABS: Tabs = { state: VehicleStateTab, crew: CrewTab, 'name-and-place': PlaceTab, cargo: GearTab };

/** The tabs are at its foot, which stays put as the pages above it change in height. */
function Editor(props: EditProps): ReactElement {
  const [tab, setTab] = useState('state');
  const tabs = isVehicle(props.who) ? VEHICLE_TABS : isHero(props.who) ? TABS : NPC_TABS;
  const Tab = tabs[tab];
  return (
    <div className="stack compact gm-panel">
      {isHero(props.who) && (
        <Button onClick={() => useBattle.setState({ editing: undefined, reading: props.who.id })}>
          <IdCard /> Sheet
        </Button>
      )}
      <div className="stack editor-page">{Tab && <Tab {...props} />}</div>
      <Segmented label="Page" hideLabel value={tab} options={titled(Object.keys(tabs))} onChange={setTab} />
    </div>
  );
}

export function EditCreature({ situation, who }: EditProps): ReactElement {
  const open = useBattle(({ editing }) => editing === who.id);
  return (
    <Popover
      title={`Edit ${who.name}`}
      side="top"
      width={470}
      open={open}
      onOpenChange={(to) => useBattle.setState({ editing: to ? who.id : undefined })}
      trigger={
        <IconButton label="Edit" size="small">
          <Pencil size={17} />
        </IconButton>
      }
    >
      <Editor situation={situation} who={who} />
    </Popover>
  );
}
