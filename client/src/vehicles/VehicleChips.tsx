import { blockOf, type Combatant, defenseOf, titleOf, VEHICLE_PROPERTY_SUMMARIES } from '@setpiece/shared';
import { Gauge } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Pressable } from '../ui/index.ts';
import { describeVehicle, gaugeOf, paceName, troublesOf } from './status.ts';
import './vehicles.css';

export function TroubleChips({ vehicle }: { vehicle: Combatant }): ReactNode {
  return troublesOf(vehicle).map(({ name, summary }) => (
    <Pressable key={name} className="chip vehicle-trouble" tooltip={summary}>
      {name}
    </Pressable>
  ));
}

export function VehicleChips({ vehicle }: { vehicle: Combatant }): ReactElement {
  const block = blockOf(vehicle);
  const properties = block.properties.map((one) => `${titleOf(one)}: ${VEHICLE_PROPERTY_SUMMARIES[one]}`);
  const traits = (block.traits ?? []).flatMap((id) => vehicle.world.content.features.get(id) ?? []);
  properties.push(...traits.map(({ name, summary }) => `${name}: ${summary}`));
  return (
    <div className="chips vehicle-chips">
      <span className="chip">
        <Gauge size={14} /> {paceName(vehicle)}
      </span>
      {block.hull && <span className="chip">{gaugeOf(vehicle)} HP</span>}
      <Pressable className="chip" tooltip={[`${block.name}: ${describeVehicle(block)}.`, ...properties].join(' ')}>
        Defense {defenseOf(vehicle) ?? '?'} · AV {block.av}
      </Pressable>
      <TroubleChips vehicle={vehicle} />
    </div>
  );
}
