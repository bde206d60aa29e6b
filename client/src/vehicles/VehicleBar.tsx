import { blockOf, type Combatant, driverOf, isHangingOn, isTotaled } from '@setpiece/shared';
import type { ReactElement } from 'react';
import { shortName } from '../battle/appearance.ts';
import { select } from '../battle/store.ts';
import type { Situation } from '../battle/tools/tool.ts';
import { EditCreature } from '../gm/index.ts';
import { Face } from '../icons/Face.tsx';
import { Pressable } from '../ui/index.ts';
import { crewOf } from './seating.ts';
import { VehicleArt } from './VehicleArt.tsx';
import { VehicleChips } from './VehicleChips.tsx';

interface CrewProps {
  vehicle: Combatant;
  onPick?(who: Combatant): void;
}

function Crew({ vehicle, onPick }: CrewProps): ReactElement {
  const [crew, driver] = [crewOf(vehicle), driverOf(vehicle)];
  return (
    <div className="chips vehicle-chips">
      {crew.map((who) => (
        <Pressable key={who.id} className="chip" onClick={() => onPick?.(who)}>
          <Face who={who} size={18} /> {shortName(who)} {who === driver && <span className="soft">drives</span>}
          {isHangingOn(who) && <span className="soft">{who.now.aboard?.hold}</span>}
        </Pressable>
      ))}
      {crew.length === 0 && <span className="small soft">Nobody is aboard.</span>}
    </div>
  );
}

function VehicleCard({ vehicle, onPick }: CrewProps): ReactElement {
  return (
    <div className="row vehicle-card">
      <VehicleArt block={blockOf(vehicle)} size={84} totaled={isTotaled(vehicle)} />
      <div className="grow">
        <b className="heading truncate">{vehicle.name}</b>
        <VehicleChips vehicle={vehicle} />
        <Crew {...{ vehicle, onPick }} />
      </div>
    </div>
  );
}

/** The GM's bar while a vehicle is selected. It does nothing by itself, so this leads to its crew. */
export function VehicleBar({ situation, vehicle }: { situation: Situation; vehicle: Combatant }): ReactElement {
  return (
    <section className="panel row bar vehicle-bar" aria-label="Actions">
      <VehicleCard vehicle={vehicle} onPick={({ id }) => select(id)} />
      <EditCreature situation={situation} who={vehicle} />
    </section>
  );
}
