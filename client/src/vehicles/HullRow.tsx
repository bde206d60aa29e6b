import { blockOf, isVehicle, maxHpOf, type Plan, pierces, TIRES, trimAvOf } from '@setpiece/shared';
import { CarFront } from 'lucide-react';
import type { ReactNode } from 'react';
import { Row } from '../hud/aim/rows.tsx';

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
