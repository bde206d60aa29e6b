/** The figures on a sheet, each as the terms that make it up. */
import type { Attack } from '../../engine/feature.ts';
import { collect } from '../../engine/hooks.ts';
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
import { type Combatant, required } from '../../engine/world.ts';
import type { HeroSheet, Term, Weapon } from '../../model/index.ts';
import { type DamagePlan, planDamage } from '../attacks/damage-plan.ts';
import { attackBonuses } from '../attacks/plan.ts';
import type { Carried } from '../creatures/gear.ts';
import { checkModifiers } from '../creatures/rolls.ts';
import { listedSpeeds } from '../creatures/stats.ts';
import { classOf, defenseTerms, hitPointTerms } from './classes.ts';

export const heroSheetOf = ({ sheet, name }: Combatant): HeroSheet =>
  required(sheet.is === 'hero' ? sheet : undefined, `${name} has no hero’s sheet.`);

/** The terms that the class gives, and whatever else the sheet's own figure holds. */
function upTo(figure: number, terms: Term[], rest: string): Term[] {
  const value = figure - totalOf(terms);
  return value ? [...terms, { label: terms.length > 0 ? rest : 'Base', value }] : terms;
}

/** A halving appears as what it takes away. */
function withScalings(terms: Term[], scalings: Sourced<Scaling>[]): Term[] {
  const base = totalOf(terms);
  const ordered = [...ofKind(scalings, 'bonus'), ...scalings.filter(({ is }) => is !== 'bonus')];
  const after = (count: number): number => scaled(base, ordered.slice(0, count));
  return [...terms, ...ordered.map(({ source }, place) => ({ label: source, value: after(place + 1) - after(place) }))];
}

export function defenseSum(who: Combatant): Term[] {
  const [{ defense, level, scores }, heroClass] = [heroSheetOf(who), classOf(who)];
  const own = upTo(defense, heroClass ? defenseTerms(heroClass, level, scores) : [], 'Other');
  return withScalings(own, ofKind(collect(who, 'defense', {}), 'bonus'));
}

export function hitPointSum(who: Combatant): Term[] {
  const [{ maxHp, level, scores }, heroClass] = [heroSheetOf(who), classOf(who)];
  const own = upTo(maxHp, heroClass ? hitPointTerms(heroClass, level, scores) : [], 'Rolled Hit Dice');
  return withScalings(own, collect(who, 'maxHp', {}));
}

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
