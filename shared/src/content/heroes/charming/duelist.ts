import type { Attack } from '../../../engine/features/facts.ts';
import { bonus, disadvantage, moreDice, reduceBy } from '../../../engine/modifiers.ts';
import { tell, words } from '../../../engine/narration.ts';
import type { Combatant } from '../../../engine/world.ts';
import type { Weapon } from '../../../model/index.ts';
import { cannotStrike } from '../../../rules/attacks/attack-action.ts';
import { type Declaration, planAttack } from '../../../rules/attacks/plan.ts';
import { strike } from '../../../rules/attacks/strike.ts';
import { endOfNextTurn } from '../../../rules/creatures/durations.ts';
import { inflict } from '../../../rules/creatures/effects.ts';
import { spendUse, usesLeft } from '../../../rules/creatures/use-counts.ts';
import { offer } from '../../../rules/creatures/uses.ts';
import { carriedBy, dropGear, is, isAtHand, isNatural, weaponsOf } from '../../../rules/gear/gear.ts';
import { cannot, spend } from '../../../rules/turns/economy.ts';
import { choose, saveOr } from '../../common/steps.ts';
import { advancedCombatTraining, isBonusAttack, isOpportunity } from '../common.ts';
import { heroClass, skills, talent } from '../define.ts';
import { charmingHero, knowing, rollInfluence } from './archetype.ts';
import {
  charisma,
  hasRoomForTrick,
  influenceDamage,
  onAHit,
  panache,
  panacheOf,
  resists,
  trick,
  trickSave,
} from './tricks.ts';

/** An empty hand is no wielded weapon. */
const wields = (who: Combatant, suits: (weapon: Weapon) => boolean): boolean =>
  weaponsOf(who).some(({ gear, item }) => gear.hands > 0 && suits(item));

export const wieldsFinesse = (who: Combatant): boolean => wields(who, (weapon) => is(weapon, 'finesse'));

const isPrecise = (attack: Attack): boolean =>
  attack.isMelee && is(attack.weapon, 'finesse') && !isNatural(attack.weapon) && !isBonusAttack(attack);

const precision = talent(
  'Precision',
  'With a finesse weapon: +1 Defense, and one more damage die in melee, except on a bonus action.',
  {
    damage: ({ attack }) => isPrecise(attack) && moreDice(1),
    defense: ({ self }) => wieldsFinesse(self) && bonus(1),
  },
);

export const enGarde = talent('En Garde', 'Add Charisma to initiative.', {
  check: ({ self, purpose }) => purpose === 'initiative' && charisma(self) > 0 && bonus(charisma(self)),
});

export const fancyFootwork = talent('Fancy Footwork', 'Opportunity attacks on you have disadvantage.', {
  attacked: ({ attack }) => isOpportunity(attack) && disadvantage(),
});

const disarmingStrike = onAHit('Disarming Strike', 'In melee, a Strength save or it drops something of your choice.', {
  when: ({ attack }) => attack.isMelee,
  follows({ play, target, ...bearer }) {
    const held = carriedBy(target)
      .filter(({ gear }) => gear.hands > 0)
      .map((carried) => ({ id: carried.gear.id, label: carried.item.name, carried }));
    if (resists(play, bearer, target, 'str')) return;
    const lost = (held.length > 1 && choose(play, bearer, `What does ${target.name} drop?`, held)) || held[0];
    if (!lost) return;
    dropGear(play, target, lost.carried);
    tell(play, words`${target} drops the ${lost.label}.`);
  },
});

const fleche = trick(
  'Flèche',
  'Add an influence die to a melee weapon’s attack roll. Hit or miss, the target is Distracted.',
  {
    optional: true,
    onRolled: ({ play, attack, total, ...bearer }) =>
      attack?.weapon.kind === 'melee' &&
      hasRoomForTrick(bearer.self, attack) &&
      offer(play, bearer, `The attack comes to ${total}. Add an influence die, and distract the target?`) &&
      bonus(rollInfluence(play, bearer.self)),
    onAttackEnd({ play, self, feature, attack: { taken, target } }) {
      if (target && taken.includes(feature.id))
        inflict(play, target, {
          feature: 'distracted',
          source: self.id,
          cause: feature.name,
          ends: endOfNextTurn(target),
        });
      return undefined;
    },
  },
);

const lunge = trick('Lunge', 'Spend an influence die before a melee attack. A hit adds it twice.', {
  declare: ({ self, feature, attack }) =>
    attack.isMelee && hasRoomForTrick(self, { ...attack, using: attack.using.filter((id) => id !== feature.id) }),
  damage: ({ self, feature, attack }) => attack.using.includes(feature.id) && influenceDamage(self, 2),
});

const parry = trick('Parry', 'With a melee weapon, a reaction takes an influence die plus Charisma off a melee hit.', {
  optional: true,
  onHarmed: ({ play, self, feature, damage: { attack }, amount }) =>
    attack?.isMelee &&
    wields(self, ({ kind }) => kind === 'melee') &&
    offer(play, { self, feature }, `Ward off some of ${amount} damage?`, 'reaction') &&
    reduceBy(rollInfluence(play, self) * panacheOf(self) + charisma(self)),
});

const riposte = trick('Riposte', 'A reaction answers a melee miss with a melee attack, which adds an influence die.', {
  optional: true,
  onMissed({ play, self, feature, attack: { attacker, isMelee } }) {
    if (!isMelee || cannot(self, 'reaction') || usesLeft(self, feature) === 0 || !play.knows(attacker)) return false;
    const answer = (id: string): Declaration => ({
      target: attacker.id,
      with: id,
      timing: 'reaction',
      taken: [feature.id],
    });
    const options = weaponsOf(self)
      .filter((weapon) => isAtHand(self, weapon))
      .map(({ gear }) => planAttack(self, answer(gear.id)))
      .filter((plan) => plan.attack.isMelee && !cannotStrike(plan, true))
      .map(({ attack }) => ({ id: attack.gear.id, label: attack.weapon.name }));
    const chosen = choose(play, { self, feature }, `${attacker.name} has missed. Strike back?`, options);
    if (!chosen) return false;
    spend(play, self, 'reaction');
    spendUse(play, self, feature);
    tell(play, words`${self} uses ${feature.name}.`);
    strike(play, self, answer(chosen.id));
    return 'done';
  },
  damage: ({ self, feature, attack }) => attack.taken.includes(feature.id) && influenceDamage(self),
});

const trippingStrike = onAHit('Tripping Strike', 'In melee, a Strength save or it falls Prone.', {
  when: ({ attack }) => attack.isMelee,
  follows: ({ play, target, ...bearer }) =>
    saveOr(play, bearer, target, trickSave(bearer.self, 'str'), { feature: 'prone' }),
});

export const duelist = heroClass('Duelist', 'Fences with style, and has an answer to every blow.', {
  archetype: charmingHero,
  saves: ['dex', 'cha'],
  equipment: ['basic', 'historical'],
  grants: [skills(2, 'acrobatics', 'athletics', 'deception', 'endurance', 'intimidation', 'performance')],
  talents: { 1: [precision], 3: [enGarde], 5: [advancedCombatTraining], 7: [fancyFootwork], 9: [panache] },
  repertoire: knowing(parry, riposte, trippingStrike, lunge, disarmingStrike, fleche),
  advice: { abilities: ['dex', 'cha', 'con'], packs: ['duelist-pack'], weapons: ['rapier'] },
});
