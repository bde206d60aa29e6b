import { isHero, isVehicle } from '@setpiece/shared';
import { IdCard, Pencil } from 'lucide-react';
import type { ReactElement } from 'react';
import { useBattle } from '../../battle/store.ts';
import { Button, IconButton, onDemand, Popover, usePages } from '../../ui/index.ts';
import { CrewTab, VehicleStateTab } from '../../vehicles/VehicleTabs.tsx';
import type { EditProps } from './editing.ts';
import { GearTab } from './GearTab.tsx';
import { MannerTab } from './MannerTab.tsx';
import { PlaceTab } from './PlaceTab.tsx';
import { StateTab } from './StateTab.tsx';
import { StatsTab } from './StatsTab.tsx';

const AilmentsTab = onDemand(async () => (await import('../../perils/Ailments.tsx')).Ailments);

type Tabs = Record<string, (props: EditProps) => ReactElement>;

const TABS: Tabs = { state: StateTab, 'name-and-place': PlaceTab, gear: GearTab, stats: StatsTab, perils: AilmentsTab };
const NPC_TABS: Tabs = { ...TABS, manner: MannerTab };
const VEHICLE_TABS: Tabs = { state: VehicleStateTab, crew: CrewTab, 'name-and-place': PlaceTab, cargo: GearTab };

/** The tabs are at its foot, which stays put as the pages above it change in height. */
function Editor(props: EditProps): ReactElement {
  const [Tab, tabs] = usePages(isVehicle(props.who) ? VEHICLE_TABS : isHero(props.who) ? TABS : NPC_TABS);
  return (
    <div className="stack compact gm-panel">
      {isHero(props.who) && (
        <Button onClick={() => useBattle.setState({ editing: undefined, reading: props.who.id })}>
          <IdCard /> Sheet
        </Button>
      )}
      <div className="stack editor-page">
        <Tab {...props} />
      </div>
      {tabs}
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
