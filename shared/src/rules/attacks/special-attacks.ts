import type { Check } from '../../engine/features/facts.ts';
import { bearersOf, has, trigger } from '../../engine/features/hooks.ts';
import { type Sentence, tell, words } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import { type Combatant, combatant, isHero } from '../../engine/world.ts';
import type { Condition, Id, Weapon } from '../../model/index.ts';
import { inflict } from '../creatures/effects.ts';
import { endGrapple, grappledBy, grapplersOf } from '../creatures/grapples.ts';
import { sizesLarger } from '../creatures/stats.ts';
import {
  type Carried,
  dropGear,
  freeHands,
  isAtHand,
  isNatural,
  needsFreeHand,
  reachOf,
  weaponsOf,
} from '../gear/gear.ts';
import { takeInHand } from '../gear/handling.ts';
import { push } from '../movement/walking.ts';
import { bestCheck, contest, rollCheck, skillCheck } from '../rolls/checks.ts';
import { type CreatureRule, type CreatureRules, type Refusal, unless } from '../rule.ts';
import { outOfReach } from '../space/cover.ts';
import { cannotPick } from '../space/scene.ts';
import { onlyInCombat } from '../turns/economy.ts';
import { reveal } from '../turns/hiding.ts';
import { cannotOffHand } from './attack-action.ts';
import { bondsOn, cannotSlip, workAtBonds } from './restraints.ts';
import { attackCost, countAttack, grantForSpecial, SPECIAL } from './routines.ts';
import { takeGrant } from './strike.ts';

export const SPECIAL_ATTACKS = ['grapple', 'shove', 'trip', 'disarm'] as const;
export type SpecialAttack = (typeof SPECIAL_ATTACKS)[number];

const CONDITION_FROM: Partial<Record<SpecialAttack, Condition>> = { grapple: 'grappled', trip: 'prone' };

const slipAway = (who: Combatant, is: SpecialAttack): Check =>
  bestCheck(who, ['athletics', 'acrobatics'], { special: { is, resists: true }, against: CONDITION_FROM[is] });

const breakFree = (who: Combatant): Check =>
  bestCheck(who, ['athletics', 'acrobatics'], { special: { is: 'escape' }, against: 'grappled' });

export const overpower = (
  play: Play,
  title: Sentence,
  who: Combatant,
  target: Combatant,
  is: SpecialAttack = 'grapple',
): boolean =>
  contest(
    play,
    title,
    [who, { ...skillCheck('athletics', 'contest'), special: { is } }],
    [target, slipAway(target, is)],
  );

const tooLarge = (who: Combatant, target: Combatant): Refusal =>
  unless(sizesLarger(target, who) <= 1, `${target.name} is too large for that.`);

const wielded = (who: Combatant): Carried<Weapon>[] =>
  weaponsOf(who)
    .filter((weapon) => !isNatural(weapon.item) && isAtHand(who, weapon))
    .sort((a, b) => b.gear.hands - a.gear.hands);

interface Special {
  check(who: Combatant, target: Combatant): Refusal;
  onWin(play: Play, who: Combatant, target: Combatant): void;
}

const SPECIALS: Record<SpecialAttack, Special> = {
  grapple: {
    check: (who, target) =>
      tooLarge(who, target) ??
      needsFreeHand(who, 'Grappling') ??
      unless(!grappledBy(who).includes(target), `${who.name} already holds ${target.name}.`),
    onWin: (play, who, target) => inflict(play, target, { feature: 'grappled', source: who.id }),
  },
  shove: { check: tooLarge, onWin: (play, who, target) => push(play, target, who, 5) },
  trip: {
    check: (who, target) => tooLarge(who, target) ?? unless(!has(target, 'prone'), `${target.name} is already Prone.`),
    onWin: (play, _, target) => inflict(play, target, { feature: 'prone' }),
  },
  disarm: {
    check(who, target) {
      const [weapon] = wielded(target);
      const hasMeleeWeapon = wielded(who).some(({ item }) => item.kind === 'melee');
      if (!weapon) return `${target.name} holds no weapon.`;
      if (weapon.item.damageType === 'slashing')
        return unless(hasMeleeWeapon, `It takes a melee weapon to knock away the ${weapon.item.name}.`);
      return hasMeleeWeapon ? undefined : needsFreeHand(who, 'Disarming');
    },
    onWin(play, who, target) {
      const [weapon] = wielded(target);
      if (!weapon) return;
      const loot = dropGear(play, target, weapon);
      const canGrab = isHero(who) && freeHands(who) > 0 && weapon.item.damageType !== 'slashing';
      tell(
        play,
        canGrab
          ? words`${who} takes the ${takeInHand(play, who, loot)}.`
          : words`${target} drops the ${weapon.item.name}.`,
      );
    },
  },
};

export const cannotTry = (special: SpecialAttack, who: Combatant, target: Combatant): Refusal =>
  cannotPick(who, target) ?? outOfReach(who, target, reachOf(who)) ?? SPECIALS[special].check(who, target);

/** Lets onlookers answer a special attack that has just been made. */
export function afterSpecial(play: Play, who: Combatant, target: Combatant): void {
  for (const other of bearersOf(play, who.now.scene, 'onOtherSpecial'))
    if (other !== who) trigger(play, other, 'onOtherSpecial', { who, target });
}

/** Gives true if it worked. */
export function attempt(play: Play, special: SpecialAttack, who: Combatant, target: Combatant): boolean {
  reveal(play, who);
  const won = overpower(play, words`${who} tries to ${special} ${target}`, who, target, special);
  if (won) SPECIALS[special].onWin(play, who, target);
  if (won) trigger(play, who, 'onOverpowering', { target, special });
  afterSpecial(play, who, target);
  return won;
}

export function cannotWithOffHand(who: Combatant): Refusal {
  const ways = weaponsOf(who).map(({ gear }) => cannotOffHand(who, gear.id));
  return onlyInCombat(who) ?? (ways.every(Boolean) ? (ways.at(-1) ?? `${who.name} has no off hand.`) : undefined);
}

const asAttack = (special: SpecialAttack): CreatureRule<{ target: Id; offHand?: boolean }> => ({
  cost: (who, { target, offHand }) =>
    offHand ? 'bonus' : (grantForSpecial(who, target)?.cost ?? attackCost(who, SPECIAL)),
  check: (who, { target, offHand }) =>
    (offHand ? cannotWithOffHand(who) : undefined) ?? cannotTry(special, who, combatant(who.world, target)),
  prepare(who, { target, offHand }) {
    const grant = offHand ? undefined : grantForSpecial(who, target);
    return (play) => {
      if (grant) takeGrant(play, who, grant.by);
      else if (!offHand) countAttack(play, who, SPECIAL);
      attempt(play, special, who, combatant(play, target));
    };
  },
});

export const specialAttackRules: CreatureRules<SpecialAttack | 'escape' | 'release'> = {
  grapple: asAttack('grapple'),
  shove: asAttack('shove'),
  trip: asAttack('trip'),
  disarm: asAttack('disarm'),

  escape: {
    cost: 'action',
    check: (who, { skill }) =>
      skill || (bondsOn(who) && !has(who, 'grappled'))
        ? cannotSlip(who, skill)
        : unless(has(who, 'grappled'), `${who.name} is neither Grappled nor bound.`),
    run(play, who, { target, skill }) {
      if (bondsOn(who) && (skill || !has(who, 'grappled'))) {
        workAtBonds(play, who, who, skill);
        return;
      }
      const grappler = grapplersOf(who).find(({ id }) => !target || id === target);
      // A grapple that the GM set has nobody behind it, so the GM judges the roll.
      if (!grappler) rollCheck(play, who, breakFree(who), undefined, words`${who} tries to escape`);
      else if (
        contest(
          play,
          words`${who} tries to escape ${grappler}`,
          [who, breakFree(who)],
          [grappler, skillCheck('athletics', 'contest')],
        )
      ) {
        endGrapple(play, grappler, who);
      }
    },
  },

  release: {
    cost: 'free',
    check: (who, { target }) =>
      unless(
        grappledBy(who).some(({ id }) => id === target),
        `${who.name} is not holding them.`,
      ),
    run(play, who, { target }) {
      const held = combatant(play, target);
      tell(play, words`${who} lets go of ${held}.`);
      endGrapple(play, who, held);
    },
  },
};
