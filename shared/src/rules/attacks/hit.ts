import type { DamagePart, Hit } from '../../engine/features/facts.ts';
import { featuresOf, featuresWith, trigger } from '../../engine/features/hooks.ts';
import { interruptions } from '../../engine/features/interrupts.ts';
import type { Modifier } from '../../engine/modifiers.ts';
import { disclose, show } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import type { RollMode } from '../../model/index.ts';
import { amountIn, rollLots, takeDamage } from '../harm/damage.ts';
import { isVehicle } from '../vehicles/crew.ts';
import { canHarm, hitTires, TIRES } from '../vehicles/damage.ts';
import { type DamagePlan, planDamage } from './damage-plan.ts';
import { NONLETHAL, type Plan } from './plan.ts';

const rollsFor = ({ criticalRolls = 2 }: DamagePlan, critical: boolean): number => (critical ? criticalRolls : 1);

/** A shot at an unseen target rolls damage even when it misses, so that the dice give nothing away. */
export function rollDamageInVain(play: Play, { attack }: Plan, mode: RollMode, critical: boolean): void {
  const planned = planDamage(attack, mode);
  if (planned.lots.length === 0) return;
  const { card } = rollLots(play, attack.attacker, planned.lots, planned.terms, rollsFor(planned, critical));
  show(play, [attack.attacker], card);
}

function rollHitDamage(play: Play, { attack, isBlind }: Plan, hit: Hit): DamagePart[] {
  const { attacker, taken } = attack;
  // A question would tell the shooter that there is somebody to hit.
  const known = <T>(facts: T): T | undefined => (isBlind && !play.knows(hit.target) ? undefined : facts);
  const added: Modifier[] = [];
  for (const { result, ...source } of interruptions(play, attacker, 'onHitting', () => known(hit), taken))
    if (result !== 'done') added.push(...[result].flat().map((one) => ({ ...one, ...source })));
  const planned = planDamage(attack, hit.mode, added);
  if (planned.lots.length === 0) return [];

  const reread = (first: number[], sides: number, source?: string): number[] =>
    (known(featuresOf(attacker)) ?? []).reduce(
      (faces, bearer) => bearer.feature.rereadsDice?.({ ...bearer, ...hit, play, faces, sides, source }) || faces,
      first,
    );
  const roll = (): DamagePart[] => {
    const { parts, card } = rollLots(
      play,
      attacker,
      planned.lots,
      planned.terms,
      rollsFor(planned, hit.critical),
      reread,
    );
    if (play.knows(hit.target) && !play.knows(attacker) && card.is === 'amount')
      disclose(play, [hit.target], card, { is: 'amount', headline: card.headline, detail: 'From an unseen attacker' });
    else show(play, [attacker], card);
    return parts;
  };
  let parts = roll();
  for (const { result } of interruptions(play, attacker, 'onDamageRolled', () => known({ ...hit, parts }), taken)) {
    const again = roll();
    if (result === 'reroll' || amountIn(again) > amountIn(parts)) parts = again;
  }
  return parts;
}

/** Deals a hit's damage, and all that follows from it. Gives how much got through. */
export function land(play: Play, plan: Plan, hit: Hit): number {
  const { attack, pv } = plan;
  const { attacker, weapon } = attack;
  const blow = { pv: pv.total, ranged: !attack.isMelee, source: attacker };
  if (isVehicle(hit.target)) {
    if (attack.using.includes(TIRES)) hitTires(play, hit.target, pv.total);
    else if (weapon.damage && canHarm(play, hit.target, pv.total))
      return takeDamage(play, hit.target, { ...blow, attack, parts: rollHitDamage(play, plan, hit) });
    return 0;
  }
  const parts = [
    ...rollHitDamage(play, plan, hit),
    ...featuresWith(attacker, weapon).flatMap(
      (bearer) => bearer.feature.addsToHit?.({ ...bearer, ...hit, play }) ?? [],
    ),
  ];
  const nonlethal = attack.isMelee && attack.using.includes(NONLETHAL);
  const dealt =
    parts.length > 0 ? takeDamage(play, hit.target, { ...blow, parts, critical: hit.critical, nonlethal, attack }) : 0;
  trigger(play, attacker, 'onHit', { ...hit, dealt, parts }, weapon);
  return dealt;
}
