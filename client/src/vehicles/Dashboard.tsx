import { chaseIn, drivenBy, hasDriver, isMoving, isUnderWay, rollingUnder, vehicleOf } from '@setpiece/shared';
import { CarFront, ChevronUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { select } from '../battle/store.ts';
import { type Acting, possible } from '../hud/actions/action.ts';
import { ActionChips, Entries } from '../hud/actions/Entries.tsx';
import { PackSlot } from '../packs/PackSlot.tsx';
import { Menu, MenuItem, Pressable } from '../ui/index.ts';
import {
  boardings,
  gearChange,
  gettingOut,
  manoeuvre,
  mountedGuns,
  takingTheWheel,
  vehicleEntries,
} from './actions.ts';
import { gaugeOf } from './status.ts';
import { TroubleChips } from './VehicleChips.tsx';

/** Over the action bar: the actor's vehicle, and what it would most likely do with it now. */
export function Dashboard({ acting }: { acting: Acting }): ReactNode {
  const vehicle = vehicleOf(acting.actor);
  const ofPacks = <PackSlot name="Dashboard" situation={acting} />;
  if (!vehicle)
    return (
      <>
        {!acting.allowed && <ActionChips actions={possible(boardings(acting)).slice(0, 2)} />}
        {ofPacks}
      </>
    );
  const isChasing = isUnderWay(chaseIn(acting.world, acting.scene.id));
  const atTheWheel =
    drivenBy(acting.actor) && !rollingUnder(vehicle)
      ? [
          ...(isChasing ? [] : [...gearChange(acting, vehicle, -1), ...gearChange(acting, vehicle, 1)]),
          manoeuvre(acting, vehicle, 'ram'),
          manoeuvre(acting, vehicle, 'push'),
        ]
      : [];
  const isParked = !isMoving(vehicle);
  // A phone shows only the first few chips, and on a rolling road these are the ones that count.
  const isRolling = !!rollingUnder(vehicle);
  const guns = possible(mountedGuns(acting));
  return (
    <>
      {isRolling && !drivenBy(acting.actor) && <ActionChips actions={guns} />}
      {isRolling && ofPacks}
      <Menu
        side="top"
        trigger={
          <Pressable className="chip" aria-label="Vehicle">
            <CarFront size={15} /> {vehicle.name} <span className="soft">{gaugeOf(vehicle)}</span>
            <ChevronUp size={14} />
          </Pressable>
        }
      >
        <Entries entries={vehicleEntries(acting)} />
        {acting.seat.role === 'gm' && <MenuItem onSelect={() => select(vehicle.id)}>Select the vehicle</MenuItem>}
      </Menu>
      <ActionChips
        className="chip chip-urgent"
        actions={hasDriver(vehicle) ? [] : possible([takingTheWheel(acting, vehicle)])}
      />
      <ActionChips
        actions={possible([
          ...atTheWheel,
          ...(isRolling ? [] : guns),
          ...(isParked ? [gettingOut(acting, vehicle)] : []),
        ])}
      />
      {!isRolling && ofPacks}
      <TroubleChips vehicle={vehicle} />
    </>
  );
}
