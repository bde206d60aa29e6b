import type { Feat } from '../../../engine/careers.ts';
import { has } from '../../../engine/features/hooks.ts';
import { bonus, ignoring } from '../../../engine/modifiers.ts';
import { show, tell, words } from '../../../engine/narration.ts';
import { planDamage } from '../../../rules/attacks/damage-plan.ts';
import { startOfNextTurn } from '../../../rules/creatures/durations.ts';
import { addEffect } from '../../../rules/creatures/effects.ts';
import { defenseOf, isTrainedIn, proficiencyOf } from '../../../rules/creatures/stats.ts';
import { offer } from '../../../rules/creatures/uses.ts';
import { isNatural, weaponsOf } from '../../../rules/gear/gear.ts';
import { rollLots, takeDamage } from '../../../rules/harm/damage.ts';
import { rollSave } from '../../../rules/rolls/checks.ts';
import { sees } from '../../../rules/sight/sight.ts';
import { isFighting } from '../../../rules/turns/encounter.ts';
import { isOpportunity } from '../common.ts';
import { effect } from '../define.ts';
import { inHand, major, minor } from './define.ts';

const artfulDodger = minor('Artful Dodger', 'After you Dodge, you may make an off-hand attack.', {
  opensOffHand: ({ self }) => has(self, 'dodging'),
});

const awesomeReflexes = minor(
  'Awesome Reflexes',
  'When a weapon is thrown at you, a reaction and a Dexterity save against the thrower’s Defense send it back into them.',
  {
    optional: true,
    onTargeted({ play, attack, ...bearer }) {
      const { attacker, weapon, isMelee } = attack;
      if (weapon.is !== 'weapon' || isMelee || isNatural(weapon) || !sees(bearer.self, attacker)) return false;
      const isThrown = weapon.kind === 'melee' || weapon.properties.includes('thrown');
      if (!isThrown || !offer(play, bearer, `Try to send the ${weapon.name} back?`, 'reaction')) return false;
      if (!rollSave(play, bearer.self, { ability: 'dex', dc: defenseOf(attacker), cause: weapon.name }).success)
        return false;
      tell(play, words`${bearer.self} sends the ${weapon.name} back at ${attacker}.`);
      const { lots, terms } = planDamage({ ...attack, weapon }, 'normal');
      if (lots.length === 0) return 'cancel';
      const { parts, card } = rollLots(play, bearer.self, lots, terms);
      show(play, [bearer.self], card);
      takeDamage(play, attacker, { parts, pv: weapon.pv, ranged: true, source: bearer.self });
      return 'cancel';
    },
  },
);

const blindFighting = minor(
  'Blind Fighting',
  'What you cannot see gives your attacks no disadvantage, and attacks on you no advantage. The GM may let another sense stand in for sight.',
  {
    attack: () => [ignoring('unseen-target'), ignoring('poor-visibility')],
    attacked: () => ignoring('unseen-attacker'),
  },
);

const keptAtBay = effect('Kept at Bay', 'Makes no opportunity attack on whoever just hit it.', {
  obvious: true,
  restrict: ({ self, attack, effect: blow }) =>
    isOpportunity(attack) && attack.target?.id === blow?.source && `${self.name} is kept at bay.`,
});

const skirmisher = minor(
  'Skirmisher',
  'A reaction makes an opportunity attack miss you. A foe whom you hit in melee makes none on you until your next turn.',
  {
    optional: true,
    brings: [keptAtBay],
    onAboutToBeHit: ({ play, attack, ...bearer }) =>
      isOpportunity(attack) && offer(play, bearer, 'Slip the opportunity attack?', 'reaction') && 'miss',
    onHit: ({ play, self, attack, target }) =>
      attack.isMelee &&
      isFighting(self) &&
      addEffect(play, target, { feature: keptAtBay.id, source: self.id, ends: startOfNextTurn(self) }),
  },
);

const harrier = major(
  'Harrier',
  'With a melee weapon in hand, a reaction adds your proficiency bonus to Defense against a melee hit. After you Disengage, a bonus action makes a ranged attack.',
  {
    optional: true,
    onAboutToBeHit({ play, attack, total, ...bearer }) {
      const { self } = bearer;
      const canParry = inHand(self).some(({ item }) => item.kind === 'melee' && isTrainedIn(self, item.category));
      const question = `The attack comes to ${total}. Parry, for +${proficiencyOf(self)} Defense?`;
      return attack.isMelee && canParry && offer(play, bearer, question, 'reaction') && 'defend';
    },
    defense: ({ self, feature, attack }) => attack?.taken.includes(feature.id) && bonus(proficiencyOf(self)),
    grantsAttack: ({ self, gear }) =>
      has(self, 'disengaged') && weaponsOf(self).some((it) => it.gear.id === gear && it.item.range) && 'bonus',
    restrict: ({ attack, feature }) =>
      attack.grantedBy === feature.id && attack.isMelee && `${feature.name} gives a ranged attack.`,
  },
);

export const defenseFeats: Feat[] = [artfulDodger, awesomeReflexes, blindFighting, skirmisher, harrier];
