import type { Attack } from '../../engine/features/facts.ts';
import type { Bearer } from '../../engine/features/feature.ts';
import { collect, featuresOfItem, hasKnack } from '../../engine/features/hooks.ts';
import {
  bonus,
  disadvantage,
  from,
  hamperedBy,
  lessIgnored,
  type Modifier,
  modeOf,
  termsOf,
  totalOf,
} from '../../engine/modifiers.ts';
import { type Combatant, combatant, isOfParty, isSecret, required } from '../../engine/world.ts';
import { spaceAt } from '../../geometry/grid.ts';
import type { Stance } from '../../geometry/lines-of-fire.ts';
import type { Ability, Id, RollMode, Ruling, Square, Term, Weapon } from '../../model/index.ts';
import { ROCKET_NEEDS, rocketFor } from '../areas/rockets.ts';
import { abilityBonus, betterOf, defenseAgainst, isTrainedIn, proficiencyBonus } from '../creatures/stats.ts';
import { findIn, is, weaponsOf } from '../gear/gear.ts';
import { isFloundering } from '../movement/modes.ts';
import { isOnMovingMount } from '../movement/mounts.ts';
import { underRuling } from '../rolls/d20.ts';
import { isKnown, publicName } from '../sight/party-sight.ts';
import { isUnseenAttacker, sees, seesPlace, visibilityOf } from '../sight/sight.ts';
import { battlefieldOf, hasNoMap } from '../space/battlefield.ts';
import { BLIND, COVER_DEFENSE, type Cover, coverAgainst, isWithinReach } from '../space/cover.ts';
import { occupantsOf, opponentsOf, stanceOf } from '../space/scene.ts';
import { hinderedFrom } from '../turns/economy.ts';
import { joltOn } from '../vehicles/handling.ts';

export interface Declaration {
  target: Id | Square;
  with: Id;
  using?: readonly Id[];
  timing?: Attack['timing'];
  grantedBy?: Id;
  /** Features that are already part of it, and paid for. */
  taken?: Id[];
}

/** An attack, worked out up to the roll. The preview shows this very thing. */
export interface Plan {
  attack: Attack & { weapon: Weapon };
  /** Whoever is really there, if anyone. */
  victim?: Combatant;
  place: Stance;
  /** It is aimed at a square, in hope. */
  isBlind: boolean;
  /** Before the GM's ruling, which the roll itself takes. */
  modifiers: Modifier[];
  mode: RollMode;
  pv: { total?: number; terms: Term[] };
  cover: Cover;
  /** The target's own, and what the roll must meet. Missing when the seat does not know. */
  ownDefense?: number;
  defense?: number;
}

export const BURST = 'burst';
export const NONLETHAL = 'nonlethal';

/** In feet. */
export const farthestOf = ({ isMelee, weapon: { reach = 5, range } }: Plan['attack']): number =>
  isMelee ? reach : (range?.long ?? range?.normal ?? 0);

/** A thrown melee weapon keeps its melee ability. */
export const abilityFor = (who: Combatant, weapon: Weapon): Ability =>
  collect(who, 'aimsWith', { weapon }).reduce<Ability>(
    (best, { ability }) => betterOf(who, best, ability),
    weapon.kind === 'ranged' ? 'dex' : is(weapon, 'finesse') ? betterOf(who, 'str', 'dex') : 'str',
  );

export function attackBonuses(who: Combatant, weapon: Weapon): Modifier[] {
  if (weapon.printed) return [from('Attack', bonus(weapon.printed.toHit))];
  return [abilityBonus(who, abilityFor(who, weapon)), ...proficiencyBonus(who, isTrainedIn(who, weapon.category))];
}

/** What hampers every ranged attack, a thrown grenade included. */
export function rangedCircumstances(attacker: Combatant, feet: number, range: Weapon['range']): Modifier[] {
  const threat = opponentsOf(attacker).find((foe) => isWithinReach(foe, attacker) && !hinderedFrom(foe, 'action'));
  return [
    ...(feet > (range?.normal ?? 0) ? [from('Long range', hamperedBy('long-range'))] : []),
    ...(threat ? [from(`${publicName(threat)} within 5 ft`, hamperedBy('close-foe'))] : []),
    ...(isOnMovingMount(attacker) ? [from('Moving mount', hamperedBy('moving-ride'))] : []),
    ...(feet > 0 ? joltOn(attacker) : []),
  ];
}

function circumstances(
  { attacker, target, isMelee, feet, weapon, using }: Attack,
  place: Stance,
  isBlind: boolean,
): Modifier[] {
  const isDim =
    !isMelee && feet > 5 && visibilityOf(attacker, place) === 'poor' && !hasKnack(attacker, 'aimsInPoorVisibility');
  const isDragged = isMelee && isFloundering(attacker) && weapon.damageType !== 'piercing';
  return [
    ...(isMelee ? (feet > 0 ? joltOn(attacker) : []) : rangedCircumstances(attacker, feet, weapon.range)),
    ...(isDim ? [from('Poor visibility', hamperedBy('poor-visibility'))] : []),
    ...(isDragged ? [from('Underwater', disadvantage())] : []),
    ...(using.includes(BURST) ? [from('Burst fire', disadvantage())] : []),
    ...(isBlind ? [from('Unseen target', hamperedBy('unseen-target'))] : []),
    ...(target && !isBlind && isUnseenAttacker(attacker, target)
      ? [from('Unseen attacker', { is: 'advantage', of: 'unseen-attacker' } as const)]
      : []),
  ];
}

export function planAttack(attacker: Combatant, declared: Declaration, ruling: Ruling = {}): Plan {
  const { world } = attacker;
  const { gear, item: weapon } = findIn(attacker, weaponsOf(attacker), declared.with);
  const aim = declared.target;
  required(typeof aim === 'string' || !hasNoMap(attacker) || undefined, 'This scene has no map: name a creature.');
  const victim =
    typeof aim === 'string'
      ? combatant(world, aim)
      : occupantsOf(world, attacker.now.scene, spaceAt(aim)).find((other) => other !== attacker && !other.now.aboard);
  required(!victim || victim.now.scene === attacker.now.scene || undefined, 'That creature is not on the table.');
  // Nothing about an NPC that players do not know of may show in the dice, so its square is as good as empty.
  const isGuess = (other: Combatant): boolean => isSecret(other) || (isOfParty(attacker) && !isKnown(other));
  const target = victim && !(typeof aim !== 'string' && isGuess(victim)) ? victim : undefined;
  const place = target ? stanceOf(target) : { ...spaceAt(aim as Square), prone: false };
  const feet = ruling.feet ?? battlefieldOf(attacker).feet(attacker, place);
  const isMelee = weapon.kind === 'melee' && (!weapon.range || feet <= (weapon.reach ?? 5));
  const attack = {
    attacker,
    target,
    gear,
    weapon,
    isMelee,
    feet,
    using: declared.using ?? [],
    taken: declared.taken ?? [],
    grantedBy: declared.grantedBy,
    timing: declared.timing ?? 'action',
  };
  const rocket = rocketFor(attacker, weapon)?.item;
  const isAtSpot = !!rocket && !target;
  const isBlind = isAtSpot
    ? !seesPlace(attacker, place)
    : !target || !sees(attacker, target) || attack.using.includes(BLIND);
  const armed = { ...weapon, properties: [...new Set([...weapon.properties, ...(rocket?.properties ?? [])])] };

  const modifiers = lessIgnored([
    ...attackBonuses(attacker, weapon),
    ...circumstances(attack, place, isBlind),
    ...collect(attacker, 'attack', { attack }, armed),
    ...(target ? collect(target, 'attacked', { attack }) : []),
  ]);
  const terms = termsOf(collect(attacker, 'penetration', { attack }, weapon));
  const pv = { terms, total: weapon.pv === undefined ? undefined : weapon.pv + totalOf(terms) };
  // A rocket at a square is aimed at the ground there, whoever lurks on it.
  const aimedAt = isAtSpot ? undefined : victim;
  const found = coverAgainst({ ...attack, target: aimedAt }, aimedAt ? stanceOf(aimedAt) : place, pv.total);
  // An attack that the GM allows has to be able to hit.
  const ruled = ruling.cover ?? (ruling.allow && found.grade === 'total' ? 'three-quarters' : undefined);
  const cover: Cover = ruled ? { grade: ruled, source: { name: 'The GM’s ruling', grade: ruled, outline: [] } } : found;
  const ownDefense = isAtSpot ? ROCKET_NEEDS : victim && defenseAgainst(victim, attack);
  const defense = ownDefense === undefined ? undefined : Math.max(ownDefense, COVER_DEFENSE[cover.grade]);
  return {
    attack,
    victim: aimedAt,
    place,
    isBlind,
    modifiers,
    mode: modeOf(underRuling(modifiers, ruling)),
    pv,
    cover,
    ownDefense,
    defense,
  };
}

/** The riders that make this weapon's attacks fall on an area. */
export const sweepsOf = (who: Combatant, weapon: Weapon): Bearer[] =>
  featuresOfItem(who, weapon).filter(({ feature }) => feature.sweeps);

/** Whoever else an attack on an area falls on. A roll against an NPC that is still a secret would give it away. */
export const sweptBy = ({ attack, place, victim }: Plan): Combatant[] =>
  sweepsOf(attack.attacker, attack.weapon)
    .flatMap((bearer) => bearer.feature.sweeps?.({ ...bearer, attack, place }) ?? [])
    .filter((other) => other !== victim && other !== attack.attacker && !isSecret(other));

/** After the target has done something about its Defense. */
export function withDefenseAfresh(plan: Plan): Plan {
  const ownDefense = plan.victim && defenseAgainst(plan.victim, plan.attack);
  if (ownDefense === undefined) return plan;
  return { ...plan, ownDefense, defense: Math.max(ownDefense, COVER_DEFENSE[plan.cover.grade]) };
}
