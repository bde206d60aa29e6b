import {
  blockOf,
  type Combatant,
  isHangingOn,
  isVehicle,
  maxHpOf,
  maybeCombatant,
  type Plan,
  pierces,
  TIRES,
  trimAvOf,
  vehicleOf,
} from '@setpiece/shared';
import { CarFront } from 'lucide-react';
import type { ReactNode } from 'react';
import { shortName } from '../battle/appearance.ts';
import { takeUp } from '../battle/store.ts';
import type { ToolOf } from '../battle/tools/tool.ts';
import { Row } from '../hud/aim/rows.tsx';
import { Face } from '../hud/parts.tsx';
import { Pressable } from '../ui/index.ts';
import { crewOf } from './seating.ts';
import './vehicles.css';

/** What a hit would do to a vehicle. */
export function HullRow({ plan: { attack, pv } }: { plan: Plan }): ReactNode {
  const { target, using, weapon } = attack;
  if (!target || !isVehicle(target) || !weapon.damage) return undefined;
  const isTires = using.includes(TIRES);
  const av = isTires ? trimAvOf(target) : blockOf(target).av;
  const getsThrough = pierces(pv.total, av);
  const { hull } = blockOf(target);
  const left = hull && !isTires && `It has ${target.now.hp} of ${maxHpOf(target)} hit points`;
  const harm = isTires
    ? `A hit blows a tire, which ${hull ? 'hampers its driver' : 'risks a crash at any speed'}`
    : left || 'A Constitution save against half the damage, or it is Totaled';
  return (
    <Row
      lead={<CarFront size={22} className={getsThrough ? 'safe' : 'problem'} />}
      title={`PV ${pv.total ?? 0} vs AV ${av}: ${isTires ? 'the tires' : 'the body'} ${getsThrough ? 'will not hold' : 'will hold'}`}
    >
      {getsThrough ? harm : left ? `A hit deals half. ${left}` : `A hit does nothing. It takes PV ${av + 1}`}
    </Row>
  );
}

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
