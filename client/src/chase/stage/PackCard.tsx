import {
  aboardOf,
  blockOf,
  type Combatant,
  defenseOf,
  hasTires,
  helmOf,
  isTotaled,
  type Side,
  VEHICLE_CONDITION_LEVELS,
  type VehicleCondition,
  vehicleLevel,
} from '@setpiece/shared';
import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { useTool } from '../../battle/store.ts';
import type { Situation } from '../../battle/tools/tool.ts';
import { CreatureCard } from '../../hud/board/CreatureCard.tsx';
import { Cells } from '../../hud/gauges.tsx';
import { Popover } from '../../ui/index.ts';
import { speedName } from '../../vehicles/status.ts';
import type { Pack } from './packs.ts';

const GAUGES: [VehicleCondition, string][] = [
  ['body-damage', 'Body'],
  ['loss-of-control', 'Control'],
  ['loss-of-power', 'Power'],
  ['blown-tires', 'Tires'],
];

function Gauges({ vehicle }: { vehicle: Combatant }): ReactElement {
  return (
    <span className="row chase-gauges">
      {GAUGES.filter(([condition]) => condition !== 'blown-tires' || hasTires(vehicle)).map(([condition, label]) => {
        const [level, levels] = [vehicleLevel(vehicle, condition), VEHICLE_CONDITION_LEVELS[condition]];
        return (
          <span key={condition} className={clsx('small', level > 0 ? 'problem' : 'soft')} style={{ flex: levels + 1 }}>
            {label} {level > 0 && levels > 1 && level}
            <Cells count={levels} isLit={(index) => index < level} />
          </span>
        );
      })}
    </span>
  );
}

function describeRide(vehicle: Combatant): string {
  const pace = isTotaled(vehicle) ? 'Totaled' : speedName(helmOf(vehicle).speed);
  return `${aboardOf(vehicle).length} of ${blockOf(vehicle).seats} seats · ${pace}`;
}

/** It opens on everyone's own cards, where the GM states range and cover. */
export function PackCard({
  situation,
  pack,
  colour,
}: {
  situation: Situation;
  pack: Pack;
  colour: Side;
}): ReactElement {
  const { vehicle, members, side } = pack;
  const tool = useTool(situation);
  const name = vehicle?.name ?? side.name;
  const defense = vehicle && defenseOf(vehicle);
  return (
    <Popover
      title={name}
      width={340}
      side="top"
      trigger={
        <button type="button" className="panel chase-card" aria-label={`Details of ${name}`}>
          <span className="row spread">
            <b className={`heading truncate side-${colour}`}>{name}</b>
            {vehicle && (
              <span className="small soft">
                {defense !== undefined && `Defense ${defense} · `}AV {blockOf(vehicle).av}
              </span>
            )}
          </span>
          <span className="small truncate chase-card-note">
            {vehicle ? describeRide(vehicle) : `${members.length} on foot`}
          </span>
          {vehicle && <Gauges vehicle={vehicle} />}
        </button>
      }
    >
      <ul className="stack board-side chase-list">
        {[...(vehicle ? [vehicle] : []), ...members].map((who) => (
          <CreatureCard key={who.id} {...{ situation, tool, who }} stride={0} />
        ))}
      </ul>
    </Popover>
  );
}
