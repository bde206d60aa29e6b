import type { Archetype } from '../../../engine/careers.ts';
import type { Attack } from '../../../engine/features/facts.ts';
import { has } from '../../../engine/features/hooks.ts';
import { advantage, bonus } from '../../../engine/modifiers.ts';
import type { Combatant } from '../../../engine/world.ts';
import type { Explosive, Weapon } from '../../../model/index.ts';
import { startOfNextTurn } from '../../../rules/creatures/durations.ts';
import { addEffect } from '../../../rules/creatures/effects.ts';
import { is } from '../../../rules/gear/gear.ts';
import { type Refusal, unless } from '../../../rules/rule.ts';
import { onlyInCombat } from '../../../rules/turns/economy.ts';
import { isTurnOf } from '../../../rules/turns/encounter.ts';
import { isBonusAttack, isOwnTurn, isUnarmed, withMeleeWeapon } from '../common.ts';
import { type Details, effect, talent } from '../define.ts';
import { harderFists } from '../fighting.ts';

const reckless = effect('Reckless', 'Advantage with melee weapons this turn. Attacks on it have advantage.', {
  obvious: true,
  attack: ({ self, attack }) => isTurnOf(self) && withMeleeWeapon(attack) && advantage(),
  attacked: advantage,
});

export const goingReckless = (tooLate: (who: Combatant) => Refusal): Details => ({
  brings: [reckless],
  uses: { count: 1, per: 'turn' },
  use: {
    cost: 'free',
    check: ({ self }) =>
      onlyInCombat(self) ??
      unless(self.now.spent.attacks.length === 0, `${self.name} has already attacked.`) ??
      tooLate(self),
    run: ({ play, self }) => addEffect(play, self, { feature: reckless.id, ends: startOfNextTurn(self) }),
  },
});

export const recklessAttack = talent(
  'Reckless Attack',
  'As your turn starts: advantage with melee weapons this turn, and attacks on you have advantage until your next.',
  goingReckless(({ now: { spent } }) =>
    unless(
      !spent.action && !spent.bonus && spent.feet === 0 && spent.trail.length === 0,
      'Reckless Attack is declared before moving or acting.',
    ),
  ),
);

export const isBigGun = (weapon: Weapon | Explosive): boolean => weapon.kind === 'ranged' && !is(weapon, 'light');

// These four belong to classes. They are here because Power Attack asks about them.

export const haymaker = talent('Haymaker', 'A reckless unarmed strike can be a Power Attack too.');

export const salvo = talent('Salvo', 'Reckless Attack and Power Attack work with ranged weapons that are not light.', {
  attack: ({ self, attack }) => has(self, reckless.id) && isTurnOf(self) && isBigGun(attack.weapon) && advantage(),
});

export const heavyHands = talent(
  'Heavy Hands',
  'Unarmed strikes go up a die step. An off-hand one can be a Power Attack, for +5 damage.',
  { reshapes: harderFists },
);

export const improvedHeavyHands = talent(
  'Improved Heavy Hands',
  'Unarmed strikes go up another die step, and an off-hand Power Attack deals the full +10.',
  { reshapes: harderFists },
);

export const isPowerAttack = ({ using }: Attack): boolean => using.includes(powerAttack.id);

const powerAttack = talent('Power Attack', '−5 to hit with a melee weapon, for +10 damage. Not while reckless.', {
  declare: ({ self, attack }) =>
    isOwnTurn(self) &&
    !!attack.weapon.damage &&
    (withMeleeWeapon(attack) || (isBigGun(attack.weapon) && has(self, salvo.id))) &&
    (!isBonusAttack(attack) || (attack.timing === 'off-hand' && isUnarmed(attack) && has(self, heavyHands.id))) &&
    (!has(self, reckless.id) || (isUnarmed(attack) && has(self, haymaker.id))),
  attack: ({ attack }) => isPowerAttack(attack) && bonus(-5),
  damage: ({ self, attack }) =>
    isPowerAttack(attack) && bonus(attack.timing === 'off-hand' && !has(self, improvedHeavyHands.id) ? 5 : 10),
});

export const strongHero: Archetype = {
  id: 'strong',
  name: 'Strong Hero',
  summary: 'Hits hardest, from close up.',
  ability: 'str',
  hitDie: 10,
  defendsWith: ['str'],
  defenseBonus: [1, 1, 2, 2, 2, 2, 3, 3, 3, 3],
  talents: { 1: [recklessAttack], 2: [powerAttack] },
};
