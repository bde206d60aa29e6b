import { parseDice, sum } from '../engine/dice.ts';
import type { Attack } from '../engine/features/facts.ts';
import { collect } from '../engine/features/hooks.ts';
import { modeOf, ofKind, termsOf, totalOf } from '../engine/modifiers.ts';
import type { Combatant } from '../engine/world.ts';
import type { Creature, DamageType, Id, Weapon } from '../model/index.ts';
import { rocketFor } from '../rules/areas/rockets.ts';
import { restrictionOn } from '../rules/attacks/attack-action.ts';
import { type DamagePlan, planDamage } from '../rules/attacks/damage-plan.ts';
import { attackBonuses, BURST } from '../rules/attacks/plan.ts';
import { routinesOf } from '../rules/attacks/routines.ts';
import { defenseAgainst, maxHpOf, speedOf } from '../rules/creatures/stats.ts';
import { type Carried, is, weaponsOf } from '../rules/gear/gear.ts';
import { hinderedFrom } from '../rules/turns/economy.ts';
import { remembered } from './memory.ts';

/** One way for one creature to attack another, apart from where they stand. */
export interface Matchup {
  gear: Id;
  weapon: Weapon;
  isMelee: boolean;
  /** In feet: how far it goes unhampered, and at all. */
  normal: number;
  farthest: number;
  bonus: number;
  isHelped: boolean;
  isHampered: boolean;
  defense: number;
  pv?: number;
  /** On an average hit, after what protects the target. */
  damage: number;
  /** The same for a burst, if it fires them. */
  burst?: number;
  /** How many of them fit in one action. */
  attacks: number;
  /** A feature forbade it when it was sized up. */
  isRestricted: boolean;
}

export function averageOf(dice: string): number {
  const { count, sides, flat } = parseDice(dice);
  return (count * (sides + 1)) / 2 + flat;
}

/** What is left of so much damage of one type, once the target's features have had their say. */
export function afterProtection(target: Combatant, amount: number, type: DamageType, attack?: Attack): number {
  const damage = { parts: [{ amount, type }], attack, source: attack?.attacker, ranged: !attack?.isMelee };
  const protections = collect(target, 'protection', { damage, type });
  if (ofKind(protections, 'immune').length > 0) return 0;
  const factor = 2 ** (Math.min(1, ofKind(protections, 'vulnerable').length) - ofKind(protections, 'resist').length);
  return Math.max(amount / 10, amount * factor - totalOf(ofKind(protections, 'reduce')));
}

export const averageDamage = ({ lots, terms }: DamagePlan, target: Combatant, attack: Attack): number =>
  sum(
    lots.map(({ dice, type }, index) =>
      afterProtection(target, Math.max(0, averageOf(dice) + (index === 0 ? totalOf(terms) : 0)), type, attack),
    ),
  );

function attacksWith(who: Combatant, { gear, item }: Carried<Weapon>): number {
  const fits = (slot: readonly Id[]): boolean => slot.some((option) => [gear.id, item.kind, 'any'].includes(option));
  return Math.max(1, ...routinesOf(who).map((routine) => routine.filter(fits).length));
}

/** What an attack that only stuns, holds or blinds is taken to be worth, in hit points. */
const RIDER_WORTH = 2;

function sizeUp(attacker: Combatant, carried: Carried<Weapon>, target: Combatant, isMelee: boolean): Matchup {
  const { gear, item: weapon } = carried;
  const normal = isMelee ? (weapon.reach ?? 5) : (weapon.range?.normal ?? 0);
  const feet = isMelee ? 5 : Math.min(normal, 30);
  const attack = { attacker, target, gear, weapon, isMelee, feet, using: [], taken: [], timing: 'action' as const };
  const modifiers = [
    ...attackBonuses(attacker, weapon),
    ...collect(attacker, 'attack', { attack }, weapon),
    ...collect(target, 'attacked', { attack }),
  ];
  const rocket = rocketFor(attacker, weapon)?.item.damage;
  const extra = (weapon.riders?.length || is(weapon, 'stunning') ? RIDER_WORTH : 0) + (rocket ? averageOf(rocket) : 0);
  const damageUsing = (using: Id[]): number =>
    averageDamage(planDamage({ ...attack, using }, modeOf(modifiers)), target, attack) + extra;
  return {
    gear: gear.id,
    weapon,
    isMelee,
    normal,
    farthest: isMelee ? normal : (weapon.range?.long ?? normal),
    bonus: totalOf(termsOf(modifiers)) + sum(ofKind(modifiers, 'dice').map(({ dice }) => averageOf(dice))),
    isHelped: ofKind(modifiers, 'advantage').length > 0,
    isHampered: ofKind(modifiers, 'disadvantage').length > 0,
    defense: defenseAgainst(target, attack) ?? 10,
    pv:
      weapon.pv === undefined
        ? undefined
        : weapon.pv + totalOf(termsOf(collect(attacker, 'penetration', { attack }, weapon))),
    damage: damageUsing([]),
    burst: is(weapon, 'burst') ? damageUsing([BURST]) : undefined,
    attacks: attacksWith(attacker, carried),
    isRestricted: !!restrictionOn(attack),
  };
}

/** `cover` is the Defense that it gives. */
export function chanceOf({ bonus, defense, isHelped, isHampered }: Matchup, cover = 0, hampered = false): number {
  if (cover === Number.POSITIVE_INFINITY) return 0;
  const once = Math.min(19, Math.max(1, 21 - Math.max(defense, cover) + bonus)) / 20;
  if (isHelped === (isHampered || hampered)) return once;
  return isHelped ? 1 - (1 - once) ** 2 : once ** 2;
}

/** What one action of such attacks deals, on average and in the open. */
export const punchOf = (matchup: Matchup): number => chanceOf(matchup) * matchup.damage * matchup.attacks;

/** A creature with one set of effects and weapons. It is the same object whenever they are the same. */
export interface Profile {
  key: number;
  maxHp: number;
  speed: number;
  canAct: boolean;
  against: Map<Profile, Matchup[]>;
}

/** Sizes creatures up against each other, by the rules' own hooks, once for each pair of profiles. */
export class Matchups {
  private readonly profiles = new Map<string, Profile>();
  private readonly latest = new Map<Id, { now: Creature; profile: Profile }>();

  profileOf(who: Combatant): Profile {
    const { now } = who;
    const last = this.latest.get(now.id);
    if (last && last.now.effects === now.effects && last.now.gear === now.gear && last.now.status === now.status)
      return last.profile;
    const effects = now.effects.map(({ feature, level, source, amount }) => `${feature} ${level} ${source} ${amount}`);
    const gear = weaponsOf(who).map(({ gear }) => gear.id);
    const profile = remembered(this.profiles, `${now.id}|${now.status}|${effects}|${gear}`, () => ({
      key: this.profiles.size,
      maxHp: maxHpOf(who),
      speed: speedOf(who),
      canAct: !hinderedFrom(who, 'action'),
      against: new Map(),
    }));
    this.latest.set(now.id, { now, profile });
    return profile;
  }

  /** Hardest hitting first, and of those the longest reaching. */
  between(attacker: Combatant, target: Combatant): Matchup[] {
    return remembered(this.profileOf(attacker).against, this.profileOf(target), () =>
      weaponsOf(attacker)
        .filter(({ item }) => !is(item, 'indirect'))
        .flatMap((carried) => [
          ...(carried.item.kind === 'melee' ? [sizeUp(attacker, carried, target, true)] : []),
          ...(carried.item.range ? [sizeUp(attacker, carried, target, false)] : []),
        ])
        .filter(({ damage }) => damage > 0)
        .sort((a, b) => punchOf(b) - punchOf(a) || b.farthest - a.farthest),
    );
  }

  /** The most that it deals to that target in a turn, on average. */
  punch(attacker: Combatant, target: Combatant): number {
    const best = this.between(attacker, target).find(({ isRestricted }) => !isRestricted);
    return best && this.profileOf(attacker).canAct ? punchOf(best) : 0;
  }
}
