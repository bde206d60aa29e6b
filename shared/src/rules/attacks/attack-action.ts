import type { Attack } from '../../engine/features/facts.ts';
import type { Bearer } from '../../engine/features/feature.ts';
import { featuresOf, featuresWith } from '../../engine/features/hooks.ts';
import { type Combatant, isHero } from '../../engine/world.ts';
import { fitsIn, overlap } from '../../geometry/grid.ts';
import { type CommandOf, counted, type Explosive, type Id, type Weapon } from '../../model/index.ts';
import { isRocketLauncher } from '../areas/rockets.ts';
import { outOfUses } from '../creatures/use-counts.ts';
import { type Carried, cannotWield, freeHands, is, isAtHand, isNatural, weaponsOf } from '../gear/gear.ts';
import { isFloundering, isUnderwater } from '../movement/modes.ts';
import { type CreatureRules, type Refusal, unless } from '../rule.ts';
import { hasNoMap } from '../space/battlefield.ts';
import { BLIND } from '../space/cover.ts';
import { sceneOf, spaceOf } from '../space/scene.ts';
import { onlyInCombat } from '../turns/economy.ts';
import { BURST, farthestOf, NONLETHAL, type Plan, planAttack } from './plan.ts';
import { attackCost, countAttack, declarationOf, grantFor, grantsFor } from './routines.ts';
import { roundsFired, strike } from './strike.ts';

export function cannotFire(who: Combatant, { gear, item }: Carried<Weapon>, rounds: number, doing: string): Refusal {
  if (gear.jammed) return `The ${item.name} is jammed. Clear it first.`;
  const left = gear.rounds ?? 0;
  if (!item.rounds || left >= rounds) return undefined;
  const remedy = item.reload ? ' Reload first.' : '';
  return left === 0
    ? `${who.name}’s ${item.name} is empty.${remedy}`
    : `${doing} takes ${counted(rounds, 'round')}, and ${who.name}’s ${item.name} has ${left}.${remedy}`;
}

/** What the target's own features let an attacker declare. */
const openingsIn = ({ target }: Attack): Bearer[] =>
  target ? featuresOf(target).filter(({ feature }) => feature.declareAgainst) : [];

function cannotDeclare({ attack, isBlind, modifiers: all }: Plan, id: Id): Refusal {
  const { attacker, weapon, feet, isMelee } = attack;
  if (id === NONLETHAL) return unless(isMelee, 'Only a melee attack can be nonlethal.');
  if (id === BLIND) {
    const isGun = weapon.kind === 'ranged' && !isRocketLauncher(weapon);
    return unless(isGun && isBlind, 'Firing blind is for a ranged weapon, at a target that is out of sight.');
  }
  if (id === BURST) {
    return (
      unless(is(weapon, 'burst'), `The ${weapon.name} does not fire bursts.`) ??
      unless(feet <= (weapon.range?.normal ?? 0), 'A burst cannot be fired at long range.')
    );
  }
  const opening = openingsIn(attack).find(({ feature }) => feature.id === id);
  if (opening) {
    const modifiers = all.filter(({ feature }) => feature !== id);
    return unless(
      opening.feature.declareAgainst?.({ ...opening, attack, modifiers }),
      `${opening.feature.name} cannot be used with this attack.`,
    );
  }
  const bearer = featuresOf(attacker).find(({ feature }) => feature.id === id);
  const isGranted =
    attack.timing !== 'off-hand' && grantsFor(attacker, attack.gear.id, attack.target).some(({ by }) => by === id);
  if (!bearer || !(isGranted || bearer.feature.declare?.({ ...bearer, attack })))
    return `${bearer?.feature.name ?? 'That'} cannot be used with this attack.`;
  return outOfUses(attacker, bearer.feature);
}

/** What could be declared for this attack. */
export function optionsFor(plan: Plan): { id: Id; name: string; summary: string }[] {
  const features = featuresOf(plan.attack.attacker)
    .map(({ feature }) => feature)
    .filter(({ declare, grantsAttack }) => declare || grantsAttack);
  return [
    { id: BURST, name: 'Burst', summary: 'One more damage die, with disadvantage to hit.' },
    { id: BLIND, name: 'Fire blind', summary: 'Stay behind cover and hold the gun out, with disadvantage to hit.' },
    { id: NONLETHAL, name: 'Nonlethal', summary: 'A finishing blow knocks out instead of killing.' },
    ...features,
    ...openingsIn(plan.attack).map(({ feature }) => feature),
  ].filter(({ id }) => !cannotDeclare(plan, id));
}

export function cannotReach(plan: Plan, named: boolean): Refusal {
  const {
    attack: { attacker, target, weapon, feet, using },
    cover,
    place,
    pv,
  } = plan;
  const name = target?.name ?? 'That square';
  const farthest = farthestOf(plan.attack);
  const holds = cover.source?.av === undefined ? '' : ` (AV ${cover.source.av} against PV ${pv.total ?? 0})`;
  return (
    unless(fitsIn(place, sceneOf(attacker)), 'That is off the map.') ??
    unless(
      target ? target !== attacker : !overlap(place, spaceOf(attacker)),
      `${attacker.name} cannot be their own target.`,
    ) ??
    unless(target?.now.status !== 'dead', `${name} is dead.`) ??
    unless(feet <= farthest, `${name} is ${feet} ft away, and the ${weapon.name} reaches ${farthest} ft.`) ??
    unless(
      feet > (weapon.blindWithin ?? -1),
      `The ${weapon.name} cannot hit anything within ${weapon.blindWithin} ft.`,
    ) ??
    unless(cover.grade !== 'total', `${name} has total cover: ${cover.source?.name}${holds}.`) ??
    unless(!plan.isBlind || !isRocketLauncher(weapon), 'A rocket needs a target that is in sight.') ??
    unless(
      !named || !plan.isBlind || using.includes(BLIND) || hasNoMap(attacker) || target?.now.aboard,
      `${attacker.name} cannot see ${name}. Aim at the square instead.`,
    )
  );
}

export function uselessUnderwater(who: Combatant, weapon: Weapon | Explosive, isMelee: boolean): Refusal {
  const isDoused = isUnderwater(who) && weapon.damageType === 'fire';
  const isSlowed = isFloundering(who) && !isMelee && !is(weapon, 'aquatic');
  return unless(!isDoused && !isSlowed, `The ${weapon.name} does not work under water.`);
}

export function restrictionOn(attack: Attack): Refusal {
  const bearers = featuresWith(attack.attacker, attack.weapon);
  return bearers.map((bearer) => bearer.feature.restrict?.({ ...bearer, attack })).find(Boolean) || undefined;
}

export function cannotStrike(plan: Plan, named: boolean, swap = false): Refusal {
  const { attack } = plan;
  const { attacker, gear, weapon, using } = attack;
  const carried = { gear, item: weapon };
  return (
    unless(!is(weapon, 'indirect'), `The ${weapon.name} delivers an explosive: choose the explosive.`) ??
    cannotWield(attacker, carried, swap) ??
    uselessUnderwater(attacker, weapon, attack.isMelee) ??
    using.map((id) => cannotDeclare(plan, id)).find(Boolean) ??
    cannotFire(attacker, carried, roundsFired(plan), 'Burst fire') ??
    cannotReach(plan, named) ??
    restrictionOn(attack)
  );
}

const checkAttack = (who: Combatant, command: CommandOf<'attack' | 'off-hand'>): Refusal =>
  cannotStrike(
    planAttack(who, declarationOf(who, command), command.ruling),
    typeof command.target === 'string',
    command.swap,
  );

/** Why this weapon cannot make the off-hand attack, whatever its target. */
export function cannotOffHand(who: Combatant, id: Id): Refusal {
  const second = weaponsOf(who).find(({ gear, item }) => gear.id === id && is(item, 'light'));
  const { attacks, light = [] } = who.now.spent;
  const firsts = attacks.filter((attack) => light.includes(attack));
  const isOpened = featuresOf(who).some((bearer) => bearer.feature.opensOffHand?.(bearer));
  if (firsts.length === 0 && !isOpened) return 'An off-hand attack follows an attack with a light weapon.';
  if (!second || !isAtHand(who, second)) return 'An off-hand attack takes a light weapon in the other hand.';
  if (isNatural(second.item))
    return unless(freeHands(who) > 0 || !isHero(who), `${who.name} has no hand free to strike with.`);
  return unless(
    isOpened || firsts.some((attack) => attack !== id),
    'The off-hand attack is made with the other weapon.',
  );
}

export const attackRules: CreatureRules<'attack' | 'off-hand'> = {
  attack: {
    cost: (who, command) => grantFor(who, command)?.cost ?? attackCost(who, command.with),
    check: checkAttack,
    // What allows the attack has to be read before its cost is paid.
    prepare(who, command) {
      const declared = declarationOf(who, command);
      return (play) => {
        if (!declared.grantedBy) countAttack(play, who, command.with);
        strike(play, who, declared);
      };
    },
  },

  'off-hand': {
    cost: 'bonus',
    check: (who, command) => onlyInCombat(who) ?? cannotOffHand(who, command.with) ?? checkAttack(who, command),
    run: (play, who, command) => void strike(play, who, { ...command, timing: 'off-hand' }),
  },
};
