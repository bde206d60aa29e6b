import { type Combatant, isHangingOn, isVehicle, maybeCombatant, type Plan, TIRES, vehicleOf } from '@setpiece/shared';
import type { ReactNode } from 'react';
import { shortName } from '../battle/appearance.ts';
import { takeUp } from '../battle/store.ts';
import type { ToolOf } from '../battle/tools/tool.ts';
import { Face } from '../icons/Face.tsx';
import { Pressable } from '../ui/index.ts';
import { crewOf } from './seating.ts';
import './vehicles.css';

/** Moves the aim between a vehicle and those who are in it. */
export function AimPoints({ tool, plan: { attack } }: { tool: ToolOf<'aiming'>; plan: Plan }): ReactNode {
  const { attacker } = attack;
  const named = typeof tool.target === 'string' ? maybeCombatant(attacker.world, tool.target) : undefined;
  const vehicle = named && (isVehicle(named) ? named : vehicleOf(named));
  const crew = vehicle ? crewOf(vehicle).filter((who) => who !== attacker && who.now.status !== 'dead') : [];
  if (!vehicle || crew.length === 0) return undefined;
  const aimAt = ({ id }: Combatant): void =>
    takeUp({ ...tool, target: id, using: tool.using.filter((one) => one !== TIRES) });
  return (
    <div className="chips aim-points">
      {[vehicle, ...crew].map((who) => (
        <Pressable
          key={who.id}
          className="chip"
          aria-label={`Aim at ${who.name}`}
          aria-pressed={who === named}
          onClick={() => aimAt(who)}
        >
          <Face who={who} size={18} /> {who === vehicle ? 'Vehicle' : shortName(who)}
          {isHangingOn(who) && <span className="soft">outside</span>}
        </Pressable>
      ))}
    </div>
  );
}
