/** The figures on a sheet, each as the terms that make it up. */

import type { Attack } from '../../engine/features/facts.ts';
import { collect } from '../../engine/features/hooks.ts';
import {
  bonus,
  from,
  type Modifier,
  ofKind,
  type Scaling,
  type Sourced,
  scaled,
  totalOf,
} from '../../engine/modifiers.ts';
import type { Combatant } from '../../engine/world.ts';
import type { Term, Weapon } from '../../model/index.ts';
import { type DamagePlan, planDamage } from '../attacks/damage-plan.ts';
import { attackBonuses } from '../attacks/plan.ts';
import { listedSpeeds } from '../creatures/stats.ts';
import type { Carried } from '../gear/gear.ts';
import { checkModifiers } from '../rolls/checks.ts';
import { type Review, reviewBuild } from './build.ts';
import { heroSheetOf } from './milestones.ts';

/** The terms, and whatever else the sheet's own figure holds. */
function upTo(figure: number, terms: Term[] = []): Term[] {
  const value = figure - totalOf(terms);
  return value ? [...terms, { label: terms.length > 0 ? 'Other' : 'Base', value }] : terms;
}

/** A halving appears as what it takes away. */
function withScalings(terms: Term[], scalings: Sourced<Scaling>[]): Term[] {
  const base = totalOf(terms);
  const ordered = [...ofKind(scalings, 'bonus'), ...scalings.filter(({ is }) => is !== 'bonus')];
  const after = (count: number): number => scaled(base, ordered.slice(0, count));
  return [...terms, ...ordered.map(({ source }, place) => ({ label: source, value: after(place + 1) - after(place) }))];
}

/** The terms that its build gives. A hero whose figures were written in has none. */
export function builtTerms(who: Combatant): Review['terms'] | undefined {
  const { build } = heroSheetOf(who);
  return build && reviewBuild(who.world.content, build).terms;
}

export const defenseSum = (who: Combatant): Term[] =>
  withScalings(upTo(heroSheetOf(who).defense, builtTerms(who)?.defense), ofKind(collect(who, 'defense', {}), 'bonus'));

export const hitPointSum = (who: Combatant): Term[] =>
  withScalings(upTo(heroSheetOf(who).maxHp, builtTerms(who)?.maxHp), collect(who, 'maxHp', {}));

export const speedSum = (who: Combatant): Term[] =>
  withScalings([{ label: 'Base', value: Math.max(0, ...Object.values(listedSpeeds(who))) }], collect(who, 'speed', {}));

export const INITIATIVE = { ability: 'dex', purpose: 'initiative' } as const;

export const initiativeSum = (who: Combatant): Modifier[] => checkModifiers(who, INITIATIVE);

/** A plain attack with a weapon, with nobody in its sights. */
export function attackSums(
  attacker: Combatant,
  { gear, item: weapon }: Carried<Weapon>,
): { toHit: Modifier[]; damage: DamagePlan; pv: Modifier[] } {
  const isMelee = weapon.kind === 'melee';
  const attack = { attacker, gear, weapon, isMelee, feet: 5, using: [], taken: [], timing: 'action' } satisfies Attack;
  return {
    toHit: [...attackBonuses(attacker, weapon), ...collect(attacker, 'attack', { attack }, weapon)],
    damage: planDamage(attack, 'normal'),
    pv:
      weapon.pv === undefined
        ? []
        : [from('Weapon', bonus(weapon.pv)), ...collect(attacker, 'penetration', { attack }, weapon)],
  };
}
