import type { Feature } from '../../engine/feature.ts';
import { has } from '../../engine/hooks.ts';
import { advantage, bonus } from '../../engine/modifiers.ts';
import { alliesEngaging } from '../../rules/space/cover.ts';
import { trait } from './stat-block.ts';

/** The book gives this one trait several names. */
export const gangingUp = (name: string): Feature =>
  trait(name, 'Advantage against a target that has one of its able allies within 5 ft.', {
    attack: ({ self, attack: { target } }) =>
      target && alliesEngaging(self, target).some((ally) => !has(ally, 'incapacitated')) && advantage(),
  });

export const powerAttack = trait('Power Attack', '−5 to hit in melee, for +5 damage.', {
  declare: ({ attack }) => attack.isMelee,
  attack: ({ attack, feature }) => attack.using.includes(feature.id) && bonus(-5),
  damage: ({ attack, feature }) => attack.using.includes(feature.id) && bonus(5),
});
