import { addDice, diceText, parseDice } from '../../engine/dice.ts';
import { collect } from '../../engine/features/hooks.ts';
import { type Modifier, ofKind, termsOf, totalOf } from '../../engine/modifiers.ts';
import type { Combatant } from '../../engine/world.ts';
import type { RollMode, Term, Weapon } from '../../model/index.ts';
import { abilityBonus } from '../creatures/stats.ts';
import { type Carried, is } from '../gear/gear.ts';
import type { DamageDice } from '../harm/damage.ts';
import { abilityFor, attackBonuses, BURST, type Plan } from './plan.ts';

export interface DamagePlan {
  lots: DamageDice[];
  terms: Term[];
  /** How many times a critical hit rolls the dice, if not twice. */
  criticalRolls?: number;
}

/** A weapon's own dice and modifier, which is all that suppressive fire deals. */
export function weaponDamage(who: Combatant, { gear, item }: Carried<Weapon>, isThrown = false): DamagePlan {
  const dice = (gear.hands === 2 && !isThrown && item.versatileDamage) || item.damage;
  if (!dice) return { lots: [], terms: [] };
  const addsAbility = !item.printed && !is(item, 'stunning') && !is(item, 'blinding');
  return {
    lots: [{ dice, type: item.damageType ?? 'bludgeoning' }],
    terms: addsAbility ? termsOf([abilityBonus(who, abilityFor(who, item))]) : [],
  };
}

/** `added` is what features have brought to this one hit. */
export function planDamage(attack: Plan['attack'], mode: RollMode, added: readonly Modifier[] = []): DamagePlan {
  const { attacker, gear, weapon, using, timing } = attack;
  const {
    lots: [own],
    terms,
  } = weaponDamage(attacker, { gear, item: weapon }, weapon.kind === 'melee' && !attack.isMelee);
  if (!own) return { lots: [], terms: [] };
  const extras = [...collect(attacker, 'damage', { attack, mode }, weapon), ...added];
  const exceptions = ofKind(extras, 'ability');
  const addsAbility = exceptions.length > 0 ? exceptions.every(({ adds }) => adds) : timing !== 'off-hand';
  const more = ofKind(extras, 'more-dice').reduce((count, extra) => count + extra.count, using.includes(BURST) ? 1 : 0);
  const usual = parseDice(own.dice);
  // An off-hand attack adds no ability modifier, which in a stat block is the flat part of the dice.
  const dice = addDice(!addsAbility && usual.count > 0 ? { ...usual, flat: 0 } : usual, more);
  return {
    lots: [
      { ...own, dice: diceText(dice) },
      ...ofKind(extras, 'dice').map(({ dice, type, times, source }) => ({
        dice,
        source,
        times,
        type: type ?? own.type,
      })),
    ],
    terms: [...(addsAbility ? terms : []), ...termsOf(extras)],
    criticalRolls: ofKind(extras, 'critical-rolls')[0]?.times,
  };
}

/** "1d10+3", or "1d6+3 + 2d6". */
export function describeDamage({ lots, terms }: DamagePlan): string {
  return lots
    .map(({ dice }, index) => {
      const parsed = parseDice(dice);
      return diceText({ ...parsed, flat: parsed.flat + (index === 0 ? totalOf(terms) : 0) });
    })
    .join(' + ');
}

/** A weapon's line on a sheet, with nobody in its sights. */
export const printedAttack = (who: Combatant, weapon: Carried<Weapon>): { toHit: number; damage: string } => ({
  toHit: totalOf(termsOf(attackBonuses(who, weapon.item))),
  damage: describeDamage(weaponDamage(who, weapon)),
});
